"""The log, corrections, notes, scenes and the recap."""
