"""Encounters, the bestiary and the turn order."""
