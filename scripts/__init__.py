"""Builders of the data that ships with the bot."""
