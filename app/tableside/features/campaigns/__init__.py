"""Starting, opening and deleting campaigns."""
