"""Balance on Opifex, which is fetched with the editor."""
