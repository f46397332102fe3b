"""One module for each `booty` command, with `configure(parser)` and `run(arguments)`."""
