"""Bots, the solver, puzzles and experiments, written against what both games share."""
