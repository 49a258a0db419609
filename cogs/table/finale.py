"""The end of a game: the winner, the standings, the leaderboard and a result to share."""

from datetime import date, timedelta
from typing import Any

from bot.games.contract import Refusal
from bot.tables.events import Finished
from bot.tables.records import results
from bot.transport.message import Message
from cogs.controls import Style
from cogs.table.game import GameCog
from cogs.table.scene import Scene
from cogs.text import medal, plural
from db import boards

SHOWN = 15


def message(cog: GameCog[Any], scene: Scene[Any], event: Finished) -> Message:
    table = scene.table
    if not event.standings:
        return Message(f"{cog.emoji} Nobody played this {table.rules.daily}.")
    lines = [f"## {_headline(scene, event)}"]
    for standing in event.standings[:SHOWN] if event.played else ():
        left = " (left)" if table.seats[standing.seat].left else ""
        score = plural(standing.points, table.rules.scored_in(scene.state))
        lines.append(f"{medal(standing.place)} **{scene.name(standing.seat)}**{left} · {score}")
    if (more := len(event.standings) - SHOWN) > 0 and event.played:
        lines.append(f"…and {more} more. Press **My result** for yours.")
    if note := _why_unranked(event):
        lines.append(f"-# {note}")
    embed = cog.embed(
        f"{cog.emoji} {table.rules.title}: {'amended result' if event.amended else 'final result'}",
        "\n".join(lines),
    )
    if table.night_games > 1:
        tallies = sorted(table.night.values(), key=lambda tally: (-tally.wins, -tally.points))
        embed.add_field(
            name=f"Tonight, after {table.night_games} games",
            value="\n".join(
                f"{scene.text(t.name)} · {plural(t.wins, 'win')} · {t.points:,}"
                for t in tallies[:8]
            ),
        )
    if event.leaders and event.board != boards.PRACTICE:
        records = event.board == boards.SOLITAIRE
        embed.add_field(
            name="Solitaire records" if records else "Leaderboard",
            value="\n".join(
                f"{medal(line.rank)} {scene.text(line.name)} · "
                + (plural(line.points, "point") if records else plural(line.wins, "win"))
                for line in event.leaders
            ),
        )
    embed.set_footer(text=f"Table {table.id}")
    buttons = [scene.button("My result", "share")]
    if not table.drop_in:
        buttons.insert(0, scene.button("Rematch", "rematch", style=Style.success, emoji="🔁"))
    pings = table.people[:25] if table.pace != "live" and not table.drop_in else []
    mentions = " ".join(f"<@{user_id}>" for user_id in pings)
    return Message(mentions, [embed], [buttons], pings=pings)


def _headline(scene: Scene[Any], event: Finished) -> str:
    winners = [standing.seat for standing in event.standings if standing.place == 1]
    if len(event.standings) == 1:
        return f"{scene.name(winners[0])} scores {event.standings[0].points}"
    if not event.played:
        return "Nobody scored"
    return f"🏆 {scene.names(winners, 5)} {'wins' if len(winners) == 1 else 'share the win'}!"


def _why_unranked(event: Finished) -> str | None:
    if event.board == boards.PRACTICE:
        return "A practice game: only games between two or more people rank."
    if event.counted or not event.played:
        return None
    if event.amended:
        return "This game is not ranked."
    return f"Not ranked: only {results.DAILY_LIMIT} games a day against the same opponents count."


def streak(days: set[str], today: date) -> int:
    """Days in a row with a finished game, up to today or, while today is open, yesterday."""
    day = today if today.isoformat() in days else today - timedelta(days=1)
    count = 0
    while (day - timedelta(days=count)).isoformat() in days:
        count += 1
    return count


def share(scene: Scene[Any], user_id: int, days: int) -> Message:
    """A result that gives away no answer, as text to paste anywhere."""
    table, rules = scene.table, scene.table.rules
    seat = table.seat_of(user_id)
    standings = rules.standings(scene.state) or []
    mine = next((standing for standing in standings if standing.seat == seat), None)
    if mine is None:
        raise Refusal("You did not finish this game, so there is no result to share.")
    lines = [
        f"Rumpus · {rules.daily if table.drop_in else rules.title}",
        mine.share,
        plural(mine.points, rules.scored_in(scene.state))
        + (f" · place {mine.place} of {len(standings)}" if len(standings) > 1 else ""),
        f"🔥 {days} days in a row" if days > 1 else "",
    ]
    return Message("\n".join(filter(None, lines)))
