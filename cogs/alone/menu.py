"""The buttons that start something, for whoever writes to the bot with no game open."""

from bot.client import Rumpus
from bot.daily.overview import KINDS
from bot.daily.playing import TIMER
from bot.text import duration, say
from bot.transport.message import Message
from cogs.controls import button
from cogs.daily import wording
from cogs.table.game import game_cogs


def message(bot: Rumpus, code: str, *, table_listens: bool = False) -> Message:
    lines = [
        say(
            "**What shall we play?**\nThe first two are today’s dailies: one attempt at each, with "
            "{timer} from your press. The others are against computers.",
            timer=duration(TIMER),
        )
    ]
    if table_listens:
        lines.append(say("-# If that was an answer, send it as a reply to its game’s prompt."))
    games = [
        button(say(cog.game.title), f"alone:play:{cog.game.key}", emoji=cog.emoji)
        for cog in game_cogs(bot)
        if cog.game.levels
    ]
    dailies = [wording.play_button(kind, code) for kind in KINDS]
    more = [
        button(say("Ladder"), "alone:ladder", emoji="🪜"),
        button(say("Spill practice"), "alone:practise", emoji="💡"),
    ]
    return Message("\n".join(lines), rows=[dailies, games[:5], more])
