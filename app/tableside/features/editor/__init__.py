"""The editor of a game. It is loaded only when it is wanted."""
