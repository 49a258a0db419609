"""Spill and Spell."""
