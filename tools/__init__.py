"""Building, measuring and documenting the site. None of it ships."""
