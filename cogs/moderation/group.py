"""The `/rumpus` group, which each module here adds its commands to.

It has no default permission, which would hide it from a server's chosen moderator role; every
command and press checks for itself.
"""

from discord import app_commands

rumpus = app_commands.Group(
    name="rumpus",
    description="For moderators.",
    guild_only=True,
    allowed_contexts=app_commands.AppCommandContext(guild=True),
)
