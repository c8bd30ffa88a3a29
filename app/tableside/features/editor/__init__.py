"""The editor of a game, and its Markdown. It is loaded only when it is wanted."""
