"""Playing by the rules that a reader has edited in the book."""
