"""Balance on Tasks, which is fetched with the editor."""
