"""Teams: who is on which, and how they stand. A game's rules know nothing of them."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random

from bot.games.contract import Refusal, places
from bot.games.data import Data
from bot.tables.table import Seat, Table

MOST = 4


class TeamStanding(Data):
    """Teams are placed by `average`, so that neither a bigger team nor a latecomer tips it."""

    team: int
    place: int
    points: int
    rounds: int
    """The rounds that its players have played, added up."""

    @property
    def average(self) -> Fraction:
        return Fraction(self.points, self.rounds or 1)


def on_offer(table: Table) -> bool:
    return table.rules.teams and table.seat_range[1] > 2 and not table.in_dm


def form(table: Table, count: int, rng: Random | None) -> None:
    """Start afresh with that many teams: drawn with `rng`, or else left to the players."""
    if not on_offer(table):
        raise Refusal("This game is not played in teams.")
    table.teams, table.teams_drawn, table.night_teams = count, rng is not None, {}
    for seat in table.seats:
        seat.team = None
    if rng:
        for seat in rng.sample(table.seats, len(table.seats)):
            place(table, seat)


def choose(table: Table, seat: Seat, team: int) -> None:
    if table.status != "lobby":
        raise Refusal("This game has already started.")
    if table.teams_drawn or not 0 <= team < table.teams:
        raise Refusal("The host has changed the teams. See the table's card.")
    seat.team = team


def place(table: Table, seat: Seat) -> None:
    """Put a newcomer on the smallest team, unless there is still time to choose one."""
    choosing = table.status == "lobby" and not table.teams_drawn
    if table.teams and seat.team is None and not choosing:
        seat.team = _smallest(table)


def settle(table: Table) -> None:
    """At the start: place the undecided, and even out drawn teams that people have left."""
    if not table.teams:
        return
    for seat in table.seats:
        if seat.team is None:
            seat.team = _smallest(table)
    while table.teams_drawn:
        sides = [members(table, team) for team in range(table.teams)]
        biggest, smallest = max(sides, key=len), min(sides, key=len)
        if len(biggest) - len(smallest) < 2:
            break
        table.seats[biggest[-1]].team = _smallest(table)
    if len({seat.team for seat in table.seats}) < 2:
        raise Refusal("Everybody is on one team. Somebody must change sides, or choose No teams.")


def members(table: Table, team: int | None) -> list[int]:
    """The seats that are on a team, or on none yet."""
    return [n for n, seat in enumerate(table.seats) if seat.team == team and not seat.left]


def standings(
    table: Table, points: Mapping[int, int], rounds: Mapping[int, int]
) -> list[TeamStanding]:
    """Best first, from each seat's points and rounds played.

    What a leaver scored stays with their team, but a team that has all left comes last.
    """
    found: dict[int, TeamStanding] = {}
    for number, scored in points.items():
        seat = table.seats[number]
        if seat.team is not None and not seat.kept:
            blank = TeamStanding(team=seat.team, place=0, points=0, rounds=0)
            standing = found.setdefault(seat.team, blank)
            standing.points += scored
            standing.rounds += rounds.get(number, 1)
    order = places({team: (bool(members(table, team)), s.average) for team, s in found.items()})
    placed = (standing.but(place=order[team]) for team, standing in found.items())
    return sorted(placed, key=lambda standing: (standing.place, standing.team))


def _smallest(table: Table) -> int:
    """Once the game is on, nobody is sent to found a team alone."""
    sizes = {team: len(members(table, team)) for team in range(table.teams)}
    if table.status != "lobby":
        sizes = {team: sizes[team] for team in sizes if any(s.team == team for s in table.seats)}
    return min(sizes, key=sizes.__getitem__)
