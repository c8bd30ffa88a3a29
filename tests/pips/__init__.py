"""Pips: a toy base game, written only against the contract. One d6 against a number, and one counter."""
