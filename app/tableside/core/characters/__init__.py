"""A character, and the parts of a sheet that every game has."""
