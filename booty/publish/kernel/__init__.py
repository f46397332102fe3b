"""What runs a page's cells in the reader's browser. It keeps to the standard library; cells.js drives it."""
