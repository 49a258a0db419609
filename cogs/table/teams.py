"""Teams as people see them: in the lobby, and their totals."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from babel import numbers

from bot.tables import lobby, teams
from bot.tables.table import Snapshot, Table
from bot.tables.teams import TeamStanding
from bot.tables.transaction import Transaction
from bot.text import listed, mark, say, spoken
from cogs.controls import option
from cogs.responder import Responder
from cogs.table.scene import DOTS, Scene
from cogs.text import medal

NAMES = (mark("Red team"), mark("Blue team"), mark("Green team"), mark("Yellow team"))
NAMED = 32
"""Players named in a lobby, over all its teams."""


def name(team: int) -> str:
    return f"{DOTS[team]} {say(NAMES[team])}"


def line_up(table: Table, entries: Sequence[str]) -> list[str]:
    """A lobby's players, whose `entries` go by seat, team by team."""
    lines = []
    for team in range(table.teams):
        players = listed(
            [entries[seat] for seat in teams.members(table, team)], NAMED // table.teams
        )
        lines.append(f"**{name(team)}** · {players or say('Nobody yet')}")
    if undecided := [entries[seat] for seat in teams.members(table, None)]:
        lines.append(say("Yet to choose: {names}", names=listed(undecided, 12)))
        lines.append("-# " + say("Whoever does not choose goes to the smallest team."))
    return lines


def controls(scene: Scene[None]) -> list[list[Any]]:
    """The players' buttons, if they choose, and the host's menu."""
    table = scene.table
    if not teams.on_offer(table):
        return []
    counts = range(2, min(teams.MOST, table.seat_range[1] - 1) + 1)
    choices = [option(say("Draw {number} teams", number=n), f"draw {n}") for n in counts]
    choices += [option(say("Pick sides: {number} teams", number=n), f"pick {n}") for n in counts]
    if table.teams:
        choices.append(option(say("No teams"), "pick 0"))  # not shown
    sides = range(0 if table.teams_drawn else table.teams)
    return [
        [scene.button(say(NAMES[team]), "team", team, emoji=DOTS[team]) for team in sides],
        [scene.select(say("Teams"), choices, "sides")],
    ]


def form(table: Table, choice: str, now: float) -> None:
    """Carry out a choice from the host's menu."""
    how, count = choice.split()
    rng = Random(f"{table.seed}:{now}") if how == "draw" else None
    teams.form(table, min(int(count), teams.MOST), rng)


async def choose(responder: Responder, snapshot: Snapshot, team: int) -> None:
    """A team's button also seats whoever presses it."""
    member = responder.member

    def change(tx: Transaction) -> None:
        editor = lobby.edit_open(tx, snapshot.table.id)
        table = editor.table
        seat = table.seat_of(member.id)
        if seat is None or table.seats[seat].kept:
            seat = lobby.join(editor, member)
        teams.choose(table, table.seats[seat], team)
        editor.redraw()

    await responder.write(change)


def totals(scene: Scene[Any], points: Mapping[int, int], rounds: Mapping[int, int]) -> list[str]:
    """Lines to go with a round's scores, from each seat's total and rounds. None without teams."""
    return lines(scene, teams.standings(scene.table, points, rounds))


def lines(scene: Scene[Any], standings: Sequence[TeamStanding]) -> list[str]:
    """Averages are shown only where totals would mislead."""
    uneven = len({standing.rounds for standing in standings}) > 1
    shown = []
    for standing in standings:
        score = scene.table.rules.score(scene.state, standing.points)
        line = f"{medal(standing.place)} **{name(standing.team)}** · {score}"
        if uneven:
            mean = numbers.format_decimal(float(standing.average), "0.##", spoken().locale)
            line += " · " + say("average **{average}**", average=mean)
        shown.append(line)
    if uneven:
        shown.append("-# " + say("The teams are uneven, so a player's average round decides."))
    return shown
