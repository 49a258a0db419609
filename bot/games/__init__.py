"""The rules: one folder per game, with no Discord, SQL or clock."""
