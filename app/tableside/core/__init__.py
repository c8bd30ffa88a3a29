"""The rules that every game shares, in plain Python."""
