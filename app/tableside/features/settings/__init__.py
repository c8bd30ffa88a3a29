"""The More screen."""
