"""Scenes, notes, time, and the clocks and jobs that run with it."""
