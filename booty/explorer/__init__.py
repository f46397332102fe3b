"""The explorer: a plain Python object, the widget around it, and its front end."""
