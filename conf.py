"""Sphinx settings."""
