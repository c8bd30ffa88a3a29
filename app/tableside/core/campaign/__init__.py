"""A game's whole state, and what a move on it is."""
