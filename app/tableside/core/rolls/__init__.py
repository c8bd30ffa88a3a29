"""Rolls in any game: asking for one, its effect, and what it can wait for."""
