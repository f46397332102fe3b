"""The kinds of thing that a game's part of the book is made of, and their check against the engine."""
