"""The notebook. Its screens are a part, which is loaded only when it is wanted: `opening.py` is the way in."""
