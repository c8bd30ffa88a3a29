"""Keeping and carrying campaigns: the store, links and backups, all through one loading path."""
