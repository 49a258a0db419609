"""Discord in and out: commands, cards and pictures."""
