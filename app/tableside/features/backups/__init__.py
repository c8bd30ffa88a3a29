"""Backups, archives, room and damaged data."""
