"""What only the public rules library needs."""
