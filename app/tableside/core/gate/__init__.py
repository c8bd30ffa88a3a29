"""Who may change what, and who may see what."""
