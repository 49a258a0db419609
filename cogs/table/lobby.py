"""The card before a game starts."""

from typing import Any

from bot.tables import lobby
from bot.tables.table import Table
from bot.text import duration, listed, mark, say, say_plural
from bot.transport.message import Message
from cogs.controls import Style, option
from cogs.table import teams
from cogs.table.game import GameCog
from cogs.table.scene import Scene
from cogs.text import when

LEVELS = {"easy": mark("easy"), "medium": mark("medium"), "hard": mark("hard")}
_ADD = {
    "easy": mark("Add an easy computer"),
    "medium": mark("Add a medium computer"),
    "hard": mark("Add a hard computer"),
}


def pace_in_words(table: Table) -> str:
    if table.pace == "live":
        return say("Live")
    if table.pace == "relaxed":
        return say("Relaxed, {window} to answer", window=duration(table.span))
    return say("Sealed, {window} to answer", window=duration(table.span))


def card(cog: GameCog[Any], scene: Scene[None]) -> Message:
    table, options = scene.table, scene.table.game_options
    summary = [pace_in_words(table), *cog.summary(options)]
    players = [_entry(scene, seat) for seat in range(len(table.seats))]
    heading = say("Players ({count} of {most})", count=len(players), most=table.seat_range[1])
    lines = [
        say(cog.blurb),
        f"-# {' · '.join(summary)}\n",
        f"**{heading}**",
        *_line_up(table, players),
        *_kept(scene),
        f"\n{_how_it_starts(scene)}",
    ]
    if ignored := sorted(table.chosen[1].keys() & table.rules.ignored(table.pace, options)):
        note = say_plural(
            "{options} does not apply to this game, so it was ignored.",
            "{options} do not apply to this game, so they were ignored.",
            len(ignored),
            options=[f"`{name}`" for name in ignored],
        )
        lines.append(f"-# {note}")
    embed = cog.embed(f"{cog.emoji} {table.title}", "\n".join(lines))
    embed.set_footer(
        text=say("Table {number} · Joining lets me DM you about this game", number=table.id)
    )
    return Message(embeds=[embed], rows=_controls(scene))


def _line_up(table: Table, players: list[str]) -> list[str]:
    if table.teams:
        return teams.line_up(table, players)
    return [listed(players, 30) or say("Nobody yet")]


def _kept(scene: Scene[None]) -> list[str]:
    if not scene.table.kept_seats:
        return []
    note = say(
        "💺 Seat kept: just play, or press **Leave**. A seat that is not used is freed, at no loss."
    )
    return [f"-# {note}"]


def _how_it_starts(scene: Scene[None]) -> str:
    table = scene.table
    # Each reader's day ends at another moment, so any time that is not close at hand has its date.
    closes = when(table.lobby_until, "t" if table.pace == "live" else "f")
    if lobby.gathers_until(table, scene.now):
        return say(
            "Game night can start once two have joined. The lobby closes at {time}.", time=closes
        )
    if table.host_id is None or (host := table.seat_of(table.host_id)) is None:
        return say("The first to join starts the game. The lobby closes at {time}.", time=closes)
    return say(
        "{name} starts the game. The lobby closes at {time}.", name=scene.name(host), time=closes
    )


def _controls(scene: Scene[None]) -> list[list[Any]]:
    table, rules = scene.table, scene.table.rules
    fewest, most = table.seat_range
    full, short_handed = len(table.seats) >= most, len(table.seats) < fewest
    shut = full and not table.kept_seats
    start_style = Style.secondary if short_handed else Style.primary
    buttons = [
        scene.button(say("Join"), "join", style=Style.success, disabled=shut),
        scene.button(say("Leave"), "leave"),
        scene.button(say("Start"), "start", style=start_style),
    ]
    rows: list[list[Any]] = [buttons] if table.in_dm else [buttons, *teams.controls(scene)]
    if most > 1 and rules.levels:
        if len(table.seats) < 2:
            buttons.append(scene.button(say("Play now"), "now", style=Style.primary, emoji="🤖"))
        choices = [option(say(_ADD[level]), level) for level in rules.levels if not full]
        if any(seat.level for seat in table.seats):
            choices.append(option(say("Remove the computers"), "none"))
        if choices:
            rows.append([scene.select(say("Computer players"), choices, "computer")])
    if rules.picks:
        choices = [option(say(label), value) for value, label in rules.picks.items()]
        rows.append([scene.select(say("Your own level"), choices, "level")])
    return rows


def _entry(scene: Scene[None], number: int) -> str:
    seat = scene.table.seats[number]
    name = scene.name(number) + "\u00a0💺" * seat.kept
    if note := seat.level or seat.pick:
        return f"{name} ({say(LEVELS.get(note, note))})"
    return name
