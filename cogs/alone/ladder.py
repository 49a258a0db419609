"""The ladder on the screen: how far somebody has climbed, and who is next."""

from collections.abc import Mapping

import discord

from bot.client import Rumpus
from bot.tables import ladder
from bot.tables.catalogue import games
from bot.tables.events import Finished
from bot.tables.table import Table
from bot.text import listed, say
from bot.transport.message import Button, Message
from cogs.controls import Style, button
from cogs.daily.wording import alone_button
from cogs.table.game import game_cogs
from cogs.table.lobby import LEVELS
from cogs.text import COLOUR


def message(bot: Rumpus, won: Mapping[str, int]) -> Message:
    rule = say("Finish first, with no tie, to meet the next opponent.")
    embed = discord.Embed(title=_title(), description=rule, colour=COLOUR)
    row = []
    for cog in [cog for cog in game_cogs(bot) if cog.game.levels][:5]:
        key, title = cog.game.key, say(cog.game.title)
        embed.add_field(name=f"{cog.emoji} {title}", value=_progress(won.get(key, 0)), inline=False)
        row.append(_climb_button(title, key, cog.emoji))
    return Message(embeds=[embed], rows=[row])


def add_field(embed: discord.Embed, won: Mapping[str, int], game: str) -> None:
    """Its part of `/stats`; with a `game`, of that one alone."""
    lines = [
        f"{say(rules.title)}\n{_progress(won[key])}"
        for key, rules in games().items()
        if key in won and game in ("", key)
    ]
    if lines:
        embed.add_field(name=_title(), value="\n".join(lines), inline=False)


def follow_on(finale: Message, table: Table, event: Finished) -> None:
    """Have a rung's final result lead on up the ladder, in place of a rematch."""
    won = table.rung - (not ladder.is_won(event.standings))
    finale.embeds[0].add_field(name=_title(), value=_progress(won), inline=False)
    onward = say("Take on {name}", name=ladder.opponents(min(won + 1, ladder.TOP))[0].name)
    finale.rows = [[_climb_button(onward, table.game, "🪜"), alone_button()]]


def _title() -> str:
    return "🪜 " + say("Ladder")


def _progress(won: int) -> str:
    rungs = "🟩" * won + "⬜" * (ladder.TOP - won)
    if won >= ladder.TOP:
        return f"{rungs} 👑 " + say("All beaten")
    seats = ladder.opponents(won + 1)
    names, level = listed([seat.name for seat in seats]), say(LEVELS[str(seats[0].level)])
    return f"{rungs} " + say("Next: {names} ({level})", names=names, level=level)


def _climb_button(label: str, game: str, emoji: str) -> Button:
    return button(label, f"alone:climb:{game}", Style.primary, emoji=emoji)
