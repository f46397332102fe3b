"""What is measured over many games, how sure it is, and the reports of it."""
