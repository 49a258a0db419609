"""Hunch, a game written against the manual of the first release. Never change its code."""
