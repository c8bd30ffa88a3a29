"""Previewing and bringing in a link, a shared file or a backup."""
