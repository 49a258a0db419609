"""`/help`."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.tables import settings
from bot.text import listed, say
from bot.transport.message import Message
from bot.tree import invite_link
from cogs.daily import wording
from cogs.responder import Responder, answering, anywhere
from cogs.table.game import game_cogs
from cogs.text import COLOUR


@app_commands.command(name="help", description="What Rumpus plays, and how to start.")
@anywhere
async def help_command(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        if not (responder.in_bots_server or responder.in_bot_dm):
            await responder.reply(await _without_the_bot(responder))
            return
        house = settings.House()
        if interaction.guild_id:
            venue = responder.venue
            house = await responder.read(
                lambda c: settings.house(c, venue.guild_id, venue.settings_id)
            )
        where = listed([f"<#{channel_id}>" for channel_id in house.channels], 25)
        if where:
            opening = say("Open a table in {channels}.", channels=where)
        elif responder.in_bot_dm:
            opening = say("Open a table here, or in any channel of a server.")
        else:
            opening = say("Open a table in any channel of a server.")
        joining = say(
            "Friends press **Join**; on your own, press **Play now** to take on computers."
        )
        embed = discord.Embed(
            title=say("Rumpus"), description=f"{opening} {joining}", colour=COLOUR
        )
        _add_dailies(embed)
        for cog in game_cogs(responder.bot):
            key = cog.game.key
            if key in house.games or not house.games:
                embed.add_field(
                    name=f"{cog.emoji} {say(cog.game.title)}",
                    value=f"{say(cog.blurb)}\n`/{key} play` · `/{key} rules`",
                    inline=False,
                )
        embed.add_field(
            name=say("Far apart?"),
            value=say(
                "Set `pace` to `relaxed` to play over days, or to `sealed` so that each of you "
                "gets the real timer whenever you choose to open the round (not in Ellsworth)."
            ),
            inline=False,
        )
        embed.add_field(
            name=say("More"),
            value=say(
                "`/games` what is waiting for you\n`/leaderboard` and `/stats` who is winning\n"
                "`/me` your time zone, reminders and data\n`/rumpus` for moderators"
            ),
            inline=False,
        )
        await responder.reply(Message(embeds=[embed]))


def _add_dailies(embed: discord.Embed) -> None:
    text = say(
        "`/daily`: two puzzles a day, the same for everyone, with a streak and this chat’s board. "
        "DM me “play” for games against computers."
    )
    embed.add_field(name="📅 " + say("Dailies"), value=text, inline=False)


async def _without_the_bot(responder: Responder) -> Message:
    """For a group DM, or a server that has only somebody's own install."""
    embed = discord.Embed(title=say("Rumpus"), colour=COLOUR)
    _add_dailies(embed)
    more = say(
        "`/stats` your streaks\n`/me` your time zone and data\n"
        "For games together, [add me to a server]({link}).",
        link=invite_link(responder.interaction.application_id),
    )
    embed.add_field(name=say("More"), value=more, inline=False)
    code = (await responder.public_language()).code
    return Message(embeds=[embed], rows=[[wording.home_button(say("Play"), code)]])
