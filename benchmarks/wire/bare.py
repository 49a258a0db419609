"""The yardstick: a discord.py bot that only replies to each DM."""

import os
from collections.abc import Sequence

import discord


def main(argv: Sequence[str]) -> int:
    intents = discord.Intents(guilds=True, dm_messages=True)
    client = discord.AutoShardedClient(intents=intents, max_messages=None)

    @client.event
    async def on_message(message: discord.Message) -> None:
        if not message.author.bot:
            await message.channel.send(f"Got it: {message.content}")

    client.run(os.environ["DISCORD_TOKEN"])
    return 0
