"""State in, markup out. A screen reads a campaign only through its view."""
