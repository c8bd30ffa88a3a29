"""A character's sheet, and the forms that change it."""
