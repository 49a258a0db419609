"""Kills and faults against the real process, while people play all three games."""
