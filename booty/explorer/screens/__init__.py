"""Turns the state into HTML. Every control is written here, so the front end holds no words of its own."""
