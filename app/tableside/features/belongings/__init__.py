"""Belongings on a sheet, the party’s stash, and loot."""
