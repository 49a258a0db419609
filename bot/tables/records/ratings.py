"""Skill ratings, by openskill's Plackett-Luce model: per game and over all, on each board."""

from itertools import groupby
from sqlite3 import Connection

from openskill.models import PlackettLuce

from db import boards, results
from db.results import Result

_MODEL = PlackettLuce()
START = 1000


def shown(mu: float, sigma: float) -> int:
    """A cautious estimate, on a scale where everybody begins at `START`."""
    return round(START + 40 * (mu - 3 * sigma))


def rate(conn: Connection, game: list[Result]) -> list[Result]:
    """One game's results with the ratings that follow it; none if it does not rank."""
    if len(game) < 2 or not game[0].counted or game[0].board not in boards.RANKED:
        return [r._replace(mu=None, sigma=None, mu_all=None, sigma_all=None) for r in game]
    return [
        result._replace(mu=own[0], sigma=own[1], mu_all=overall[0], sigma_all=overall[1])
        for result, own, overall in zip(
            game, _after(conn, game, game[0].game), _after(conn, game, ""), strict=True
        )
    ]


def _after(conn: Connection, game: list[Result], scope: str) -> list[tuple[float, float]]:
    priors = (results.skill(conn, r.guild_id, r.user_id, r.board, scope, r.number) for r in game)
    teams = [[_MODEL.rating(*prior) if prior else _MODEL.rating()] for prior in priors]
    rated = _MODEL.rate(teams, ranks=[float(result.place) for result in game])
    return [(team[0].mu, team[0].sigma) for team in rated]


def rebuild(conn: Connection, guild_id: int, first: int = 1) -> None:
    """Rate a server's games again from that game number on."""
    for _, game in groupby(results.of_guild(conn, guild_id, first - 1), lambda r: r.number):
        results.put(conn, rate(conn, list(game)), replace=True)
