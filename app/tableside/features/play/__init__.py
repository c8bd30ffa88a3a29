"""The screen for rolling."""
