"""Schismata: Opifex, by Hilltown Studio."""
