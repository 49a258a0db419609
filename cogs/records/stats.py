"""One player's record in a server."""

from functools import partial
from itertools import groupby
from sqlite3 import Connection
from statistics import mean

import discord
from discord import app_commands

from bot.client import Interaction
from bot.daily.attempt import Visitor
from bot.games.contract import Standing, counted
from bot.tables import settings
from bot.tables.catalogue import games
from bot.tables.records import ratings, results
from bot.text import duration, mark, say, say_plural, spoken
from bot.transport.message import Message, Upload
from bot.words.rude import mask
from cogs.daily import visits
from cogs.records import dailies, pictures
from cogs.records.leaderboard import GAMES, wins_in
from cogs.responder import answering, anywhere
from cogs.table.finale import days_in_a_row, streak
from cogs.text import COLOUR, plain
from db import boards
from db import results as stored
from db.results import Result

CHARTED = 60
"""The most recent ranked games that the chart shows."""
_BOARDS = {
    boards.MAIN: mark("Ranked: {record}"),
    boards.RELAXED: mark("Relaxed: {record}"),
    boards.PRACTICE: mark("Practice: {record}"),
    boards.SOLITAIRE: mark("Solitaire: {record}"),
}


@app_commands.command(description="A player's wins, rating, best words and rivals.")
@anywhere
@app_commands.choices(game=GAMES)
@app_commands.describe(member="Whose; yours if left out.", game="One game; all if left out.")
async def stats(
    interaction: Interaction, member: discord.User | None = None, game: str = ""
) -> None:
    async with answering(interaction, public=True) as responder:
        who = member or interaction.user
        asker, now = visits.visitor(responder), responder.bot.store.now
        read = partial(_draw, asker, who.id, who.display_name, game, now)
        await responder.reply(await responder.read(read), public=True)


def _draw(
    asker: Visitor, user_id: int, name: str, game: str, now: float, conn: Connection
) -> Message:
    guild_id = asker.guild_id or -asker.user_id
    level = settings.house(conn, guild_id).filter

    def text(typed: str) -> str:
        return plain(mask(typed, level, spoken()))

    everything = [row for row in stored.of_person(conn, user_id, guild_id) if not row.void]
    rows = [row for row in everything if game in ("", row.game)]
    embed = discord.Embed(title="📈 " + say("Stats"), description=f"## {text(name)}", colour=COLOUR)
    dailies.add_fields(embed, conn, asker, user_id, game, now)
    if not rows:
        if not embed.fields:
            embed.description = say(
                "{name} has not finished a game here yet. `/help` starts one.", name=text(name)
            )
        return Message(embeds=[embed])
    answered = {row.day for row in everything if row.answered}
    days = streak(answered, results.local_day(conn, guild_id, now))
    played = [say_plural("{count} game", "{count} games", len(rows)), days_in_a_row(days)]
    embed.description = f"## {text(name)}\n{' · '.join(filter(None, played))}"
    for key, rules in games().items():
        if theirs := [row for row in rows if row.game == key]:
            lines = _record(theirs, rules.unit)
            lines += _form(theirs, rules.unit)
            lines += [text(str(line)) for line in rules.highlights([*map(_standing, theirs)])]
            embed.add_field(name=say(rules.title), value="\n".join(lines), inline=False)
    if rivals := stored.rivals(conn, guild_id, user_id, game, 5):
        lines = [
            say(
                "{record} against {name}",
                record=f"{r.ahead}–{r.behind}–{r.level}",
                name=text(r.name),
            )
            for r in rivals
        ]
        embed.add_field(name=say("Head to head (ahead–behind–level)"), value="\n".join(lines))
    if not (history := _rating_history(rows, game)):
        return Message(embeds=[embed])
    alt = say_plural(
        "Rating over {count} ranked game: {first} to {last}.",
        "Rating over {count} ranked games: {first} to {last}.",
        len(history) - 1,
        first=history[0],
        last=history[-1],
    )
    chart = Upload("rating.png", partial(pictures.chart, history), alt)
    embed.set_image(url=chart.url).set_footer(text=alt)
    return Message(embeds=[embed], uploads=[chart])


def _record(rows: list[Result], unit: str) -> list[str]:
    lines = []
    for board, line in _BOARDS.items():
        if theirs := [row for row in rows if row.board == board and row.counted]:
            lines.append(say(line, record=_on_board(theirs, unit)))
    for seconds in sorted({boards.timer_of(row.board) or 0 for row in rows if row.counted} - {0}):
        theirs = [row for row in rows if row.board == boards.of_records(seconds) and row.counted]
        record = _on_board(theirs, unit)
        lines.append(say("Solitaire, {time}: {record}", time=duration(seconds), record=record))
    return lines or [say_plural("{count} game, not ranked", "{count} games, not ranked", len(rows))]


def _on_board(rows: list[Result], unit: str) -> str:
    best, last = counted(max(row.points for row in rows), unit), rows[-1]
    if boards.holds_records(last.board):
        return say_plural(
            "best {score} in {count} game", "best {score} in {count} games", len(rows), score=best
        )
    parts = [wins_in(sum(row.won for row in rows), len(rows)), say("best {score}", score=best)]
    if last.mu and last.sigma:
        parts.append(say("rating {rating}", rating=ratings.shown(last.mu, last.sigma)))
    return " · ".join(parts)


def _form(rows: list[Result], unit: str) -> list[str]:
    """The average and the longest run of wins in ranked games, once there are two."""
    ranked = [row for row in rows if row.counted and row.board in boards.RANKED]
    if len(ranked) < 2:
        return []
    parts = [say("Average: {score}", score=counted(round(mean(r.points for r in ranked)), unit))]
    runs = (len(list(run)) for won, run in groupby(row.won for row in ranked) if won)
    if (longest := max(runs, default=0)) > 1:
        parts.append(say_plural("best run: {count} win", "best run: {count} wins", longest))
    return [" · ".join(parts)]


def _standing(row: Result) -> Standing:
    return Standing(
        seat=0, place=row.place, points=row.points, word=row.word, word_points=row.word_points
    )


def _rating_history(rows: list[Result], game: str) -> list[int]:
    """On the main board, or for somebody who plays only over days, the relaxed one."""
    for board in boards.RANKED:
        skills = [
            (r.mu, r.sigma) if game else (r.mu_all, r.sigma_all) for r in rows if r.board == board
        ]
        if shown := [ratings.shown(mu, sigma) for mu, sigma in skills if mu and sigma]:
            return [ratings.START, *shown][-CHARTED - 1 :]
    return []
