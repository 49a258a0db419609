"""Ellsworth Elephant."""
