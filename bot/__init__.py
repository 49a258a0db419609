"""Rumpus: three family word games for Discord."""
