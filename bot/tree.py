"""The command tree, which also gets commands from servers that have no Rumpus in them."""

from typing import Any

import discord
from discord import app_commands

from bot.languages import ENGLISH, for_locale
from bot.text import say, speaking
from bot.transport import permissions


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=permissions.WANTED)


class Tree(app_commands.CommandTree[Any]):
    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        """The portal's own Add App link installs the commands without the bot."""
        if interaction.guild_id is None or self.client.get_guild(interaction.guild_id):
            return True
        data: dict[str, Any] = dict(interaction.data or {})
        command = self.get_command(data["name"])
        if command and command.allowed_installs and command.allowed_installs.user:
            return True
        if interaction.type is discord.InteractionType.application_command:
            with speaking(for_locale(interaction.locale) or ENGLISH):
                text = say(
                    "This server has my commands but not me, so I can't run a game here. "
                    "Somebody with Manage Server can invite me: {link}",
                    link=invite_link(interaction.application_id),
                )
            await interaction.response.send_message(text, ephemeral=True)
        return False
