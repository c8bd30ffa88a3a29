"""Designers' games on this device, and bringing campaigns up to their new versions."""
