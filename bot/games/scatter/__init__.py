"""Scattergories Junior."""
