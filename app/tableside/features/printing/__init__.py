"""A rulebook and character sheets for paper. It is fetched with the editor."""
