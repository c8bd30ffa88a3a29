"""The moves of the notebook: writing pages, adding to them, and showing them to the table."""
