"""The turn order, the bestiary and encounters."""
