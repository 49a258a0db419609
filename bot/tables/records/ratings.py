"""Skill ratings, by openskill's Plackett-Luce model: per game and over all, on each board."""

import time
from sqlite3 import Connection

from openskill.models import PlackettLuce

from bot.tables.transaction import Transaction
from db import boards, results
from db.results import Result

_MODEL = PlackettLuce()
START = 1000
SLICE = 0.02
"""Seconds for which rating games again may keep the database from others."""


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


def rate_again(tx: Transaction, guild_id: int, first: int) -> None:
    """Rate a server's games again from that game number on: some now, the rest by `catch_up`."""
    pending = results.stale_from(tx.conn, guild_id)
    _rate_a_slice(tx, guild_id, min(first, pending or first))


def next_catch_up(conn: Connection) -> float | None:
    """At once, while any server's ratings are out of date."""
    return 0.0 if results.stalest(conn) else None


def catch_up(tx: Transaction) -> None:
    """Give one slice to the server that has waited longest."""
    if stale := results.stalest(tx.conn):
        _rate_a_slice(tx, *stale)


def _rate_a_slice(tx: Transaction, guild_id: int, number: int) -> None:
    conn, stop_at = tx.conn, time.perf_counter() + SLICE
    while game := results.game_from(conn, guild_id, number):
        results.set_ratings(conn, rate(conn, game))
        number = game[0].number + 1
        if time.perf_counter() >= stop_at:
            tx.wake(tx.now)
            return results.mark_stale(conn, guild_id, number, tx.now)
    return results.mark_fresh(conn, guild_id)
