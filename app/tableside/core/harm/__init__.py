"""Harm, healing and conditions, from a roll or by hand."""
