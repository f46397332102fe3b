"""The Sphinx extension that makes a page's boards live."""
