"""The checks: what the database holds, against what crossed the wire."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from sqlite3 import Connection

from benchmarks.chaos.hall import Hall
from benchmarks.chaos.ledger import Answer, Ledger
from benchmarks.wire.model import BOT_ID, Message
from benchmarks.wire.party import offers
from benchmarks.wire.server import StandIn
from bot.tables.replay import replays

_LOGGED_ERROR = re.compile(r" (?:ERROR|CRITICAL) (?!discord\.(?:shard|gateway))(.*)")


def _times_stored(conn: Connection, answer: Answer) -> int:
    rows = conn.execute(
        "SELECT body FROM actions WHERE table_id = ? AND kind = 'games.Said'", (answer.table,)
    )
    said = (json.loads(body) for [body] in rows)
    return sum((it["message"], it["text"]) == (answer.message, answer.text) for it in said)


def after_kill(conn: Connection, ledger: Ledger, hall: Hall) -> Iterator[str]:
    """All that the dead process had told anybody must be on the disk, before any catching up."""
    fresh, ledger.fresh = ledger.fresh, []
    for answer in fresh:
        if not _times_stored(conn, answer):
            yield f"acknowledged answer lost: {answer}"
    for party in hall.in_play:
        query = "SELECT coalesce(json_extract(state, '$.step'), 0) FROM tables WHERE id = ?"
        if (conn.execute(query, (party.table,)).fetchone() or (-1,)) < (party.step,):
            yield f"acknowledged move lost: table {party.table} had shown step {party.step}"


def at_the_end(conn: Connection, ledger: Ledger, hall: Hall, log: str) -> Iterator[str]:
    yield from _answers(conn, ledger)
    yield from _tables(conn, hall)
    yield from _results(conn, ledger, hall)
    for [problem] in conn.execute("PRAGMA integrity_check"):
        if problem != "ok":
            yield f"database damaged: {problem}"
    for [kind] in conn.execute("SELECT kind FROM outbox"):
        yield f"message never sent: {kind}"
    for (_, code, reason), count in hall.discord.refusals.items():
        if code in (0, 50006, 50035):
            yield f"malformed request, {count} times: {reason}"
    for line, count in Counter(_LOGGED_ERROR.findall(log)).items():
        yield f"error in the log, {count} times: {line}"


def _answers(conn: Connection, ledger: Ledger) -> Iterator[str]:
    for answer in ledger.answers:
        stored = _times_stored(conn, answer)
        if stored > 1:
            yield f"answer applied twice: {answer}"
        if answer.owed and not stored:
            yield f"{'acknowledged' if answer.acknowledged else 'timely'} answer lost: {answer}"
        counts = answer.game == "scatter" and answer.owed and not answer.replaced
        if counts and answer.quote not in ledger.revealed:
            yield f"answer missing from its reveal: {answer}"
    for answer in ledger.late_edits:
        if _times_stored(conn, answer):
            yield f"late edit counted: {answer}"


def _tables(conn: Connection, hall: Hall) -> Iterator[str]:
    for table, status, due in conn.execute("SELECT id, status, due FROM tables").fetchall():
        party = hall.parties.by_table.get(table)
        if party and not (status == "over" and party.over):
            yield f"game stuck: {hall.games[table]} table {table} is {status} at step {party.step}"
        if party is None and (status != "lobby" or due is None):
            yield f"game stuck: table {table}, which nobody joined, will never lapse"
        if not replays(conn, table):
            yield f"log does not replay: table {table}"


def _results(conn: Connection, ledger: Ledger, hall: Hall) -> Iterator[str]:
    """One result for each person and game, and totals that count each ranked one once."""
    filed: defaultdict[int, list[int]] = defaultdict(list)
    for table, person in conn.execute("SELECT table_id, user_id FROM results ORDER BY user_id"):
        filed[table].append(person)
    finished = {table: party for table, party in hall.parties.by_table.items() if party.over}
    for table in filed.keys() | finished.keys():
        people = finished[table].people if table in finished else []
        if filed[table] != sorted(person.id for person in people):
            yield f"results do not match the players: table {table}"
    ranked = "SELECT user_id, count(*), sum(won) FROM results WHERE counted GROUP BY 1"
    totals = (
        "SELECT user_id, sum(games), sum(wins) FROM totals"
        " WHERE game = '' AND period = 'all' GROUP BY 1"
    )
    for person, *_ in set(conn.execute(ranked)) ^ set(conn.execute(totals)):
        yield f"result not counted exactly once: person {person}"
    for table, messages in ledger.results.items():
        if len(messages) > 1:
            yield f"result announced twice: table {table}"


def doubles(discord: StandIn) -> Counter[str]:
    """Messages that people can see twice, by cause."""
    found: Counter[str] = Counter()
    for channel in discord.world.channels.values():
        ours = [message for message in channel.messages.values() if message.author == BOT_ID]
        found["sent again after its nonce had lapsed"] += _repeats(m.nonce for m in ours)
        if channel.guild is None:
            continue
        cards = [m for m in ours if any(o.verb in ("leave", "start") for o in offers(m))]
        found.update(_why_it_stands(card, discord) for card in cards)
        posts = {m.nonce: m.text for m in ours if m.nonce and m not in cards and not m.edited}
        found["the same post under two nonces"] += _repeats(posts.values())
    return found


def _why_it_stands(card: Message, discord: StandIn) -> str:
    """Every game is over, so no card should still offer a seat."""
    if card.id in discord.deletions:
        return "old cards: Discord refused to delete them"
    if not card.nonce:
        return "second lobby cards: a kill or fault hid that the command had been answered"
    if not card.edited:
        return "old cards: a kill or fault hid that they had been posted"
    return "old cards: cause unknown"


def _repeats(values: Iterable[str | None]) -> int:
    return sum(count - 1 for value, count in Counter(values).items() if value)
