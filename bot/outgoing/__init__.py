"""Committed events on their way out to Discord."""
