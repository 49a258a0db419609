"""Ellsworth Elephant on Discord."""
