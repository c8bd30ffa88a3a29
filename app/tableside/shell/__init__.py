"""The app as a whole: it wires the features together, and picks the screen or the form for a route."""
