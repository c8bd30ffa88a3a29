"""The log, undo and corrections."""
