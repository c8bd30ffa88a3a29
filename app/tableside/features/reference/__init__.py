"""The rules, and a designer's chapters, to read and search."""
