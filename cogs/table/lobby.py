"""The card before a game starts."""

from typing import Any

from bot.tables.table import Table
from bot.text import duration, listed
from bot.transport.message import Message
from cogs.controls import Style, option
from cogs.table.game import GameCog
from cogs.table.scene import Scene
from cogs.text import when


def pace_in_words(table: Table) -> str:
    if table.pace == "live":
        return "Live"
    return f"{table.pace.title()}, {duration(table.span)} to answer"


def card(cog: GameCog[Any], scene: Scene[None]) -> Message:
    table, rules = scene.table, scene.table.rules
    fewest, most = table.seat_range
    summary = [pace_in_words(table), *cog.summary(table.game_options)]
    host = table.seat_of(table.host_id) if table.host_id else None
    starter = "The first to join" if host is None else scene.name(host)
    players = [_entry(scene, seat) for seat in range(len(table.seats))]
    embed = cog.embed(
        f"{cog.emoji} {rules.title}",
        f"{cog.blurb}\n-# {' · '.join(summary)}\n\n"
        f"**Players ({len(players)} of {most})**\n{listed(players, 30) or 'Nobody yet'}\n\n"
        f"{starter} starts the game. The lobby closes at {when(table.lobby_until, 't')}.",
    )
    embed.set_footer(text=f"Table {table.id} · Joining lets me DM you about this game")
    full, short_handed = len(players) >= most, len(players) < fewest
    buttons = [
        scene.button("Join", "join", style=Style.success, disabled=full),
        scene.button("Leave", "leave"),
        scene.button("Start", "start", style=Style.secondary if short_handed else Style.primary),
    ]
    rows: list[list[Any]] = [buttons]
    if most > 1 and rules.levels:
        if len(players) < 2:
            buttons.append(scene.button("Play now", "now", style=Style.primary, emoji="🤖"))
        choices = [] if full else [option(f"Add {_a(lv)} computer", lv) for lv in rules.levels]
        if any(seat.level for seat in table.seats):
            choices.append(option("Remove the computers", "none"))
        rows += [[scene.select("Computer players", choices, "computer")]] if choices else []
    if rules.picks:
        choices = [option(label, value) for value, label in rules.picks.items()]
        rows.append([scene.select("Your own level", choices, "level")])
    return Message(embeds=[embed], rows=rows)


def _a(word: str) -> str:
    return f"{'an' if word[0] in 'aeiou' else 'a'} {word}"


def _entry(scene: Scene[None], number: int) -> str:
    seat = scene.table.seats[number]
    note = seat.level or seat.pick
    return scene.name(number) + (f" ({note})" if note else "")
