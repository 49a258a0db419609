"""The end of a game: the winner, the standings, the leaderboard and a result to share."""

from datetime import date, timedelta
from typing import Any

from bot.games.contract import Refusal, counted
from bot.tables.events import Finished
from bot.tables.records import results
from bot.text import duration, number, say, say_plural
from bot.transport.message import Message
from cogs.controls import Style
from cogs.table.game import GameCog
from cogs.table.scene import Scene
from cogs.text import medal
from db import boards

SHOWN = 15


def message(cog: GameCog[Any], scene: Scene[Any], event: Finished) -> Message:
    table = scene.table
    if not event.standings:
        return Message(f"{cog.emoji} " + say("Nobody played this {daily}.", daily=_name(scene)))
    lines = [f"## {_headline(scene, event)}"]
    for standing in event.standings[:SHOWN] if event.played else ():
        name = f"**{scene.name(standing.seat)}**"
        if table.seats[standing.seat].left:
            name = say("{name} (left)", name=name)
        score = table.rules.score(scene.state, standing.points)
        lines.append(f"{medal(standing.place)} {name} · {score}")
    if (more := len(event.standings) - SHOWN) > 0 and event.played:
        lines.append(say("…and {count} more. Press **My result** for yours.", count=more))
    if note := _why_unranked(event):
        lines.append(f"-# {note}")
    if event.amended:
        title = say("{game}: amended result", game=table.title)
    else:
        title = say("{game}: final result", game=table.title)
    embed = cog.embed(f"{cog.emoji} {title}", "\n".join(lines))
    if table.night_games > 1:
        tallies = sorted(table.night.values(), key=lambda tally: (-tally.wins, -tally.points))
        embed.add_field(
            name=say("Tonight, after {count} games", count=table.night_games),
            value="\n".join(
                f"{scene.text(t.name)} · {wins(t.wins)} · {number(t.points)}" for t in tallies[:8]
            ),
        )
    if event.leaders and event.board != boards.PRACTICE:
        records = boards.holds_records(event.board)
        embed.add_field(
            name=records_title(event.board) if records else say("Leaderboard"),
            value="\n".join(
                f"{medal(line.rank)} {scene.text(line.name)} · "
                + (str(counted(line.points)) if records else wins(line.wins))
                for line in event.leaders
            ),
        )
    embed.set_footer(text=say("Table {number}", number=table.id))
    buttons = [scene.button(say("My result"), "share")]
    if not table.drop_in:
        buttons.insert(0, scene.button(say("Rematch"), "rematch", style=Style.success, emoji="🔁"))
    pings = table.people[:25] if table.pace != "live" and not table.drop_in else []
    mentions = " ".join(f"<@{user_id}>" for user_id in pings)
    return Message(mentions, [embed], [buttons], pings=pings)


def _headline(scene: Scene[Any], event: Finished) -> str:
    winners = [standing.seat for standing in event.standings if standing.place == 1]
    if len(event.standings) == 1:
        return say(
            "{name} scores {points}", name=scene.name(winners[0]), points=event.standings[0].points
        )
    if not event.played:
        return say("Nobody scored")
    return "🏆 " + say_plural(
        "{names} wins!", "{names} share the win!", len(winners), names=scene.names(winners, 5)
    )


def _why_unranked(event: Finished) -> str | None:
    if event.unranked:
        return str(event.unranked)
    if event.board == boards.PRACTICE:
        return say("A practice game: only games between two or more people rank.")
    if event.counted or not event.played:
        return None
    if event.amended:
        return say("This game is not ranked.")
    return say(
        "Not ranked: only {most} games a day against the same opponents count.",
        most=results.DAILY_LIMIT,
    )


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
    if table.void:
        raise Refusal("A moderator has voided this game, so there is no result to share.")
    seat = table.seat_of(user_id)
    standings = rules.standings(scene.state) or []
    mine = next((standing for standing in standings if standing.seat == seat), None)
    if mine is None:
        raise Refusal("You did not finish this game, so there is no result to share.")
    score = str(rules.score(scene.state, mine.points))
    if len(standings) > 1:
        score += " · " + say("place {place} of {count}", place=mine.place, count=len(standings))
    lines = [say("Rumpus · {game}", game=_name(scene)), str(mine.share), score, days_in_a_row(days)]
    return Message("\n".join(filter(None, lines)))


def _name(scene: Scene[Any]) -> str:
    rules = scene.table.rules
    return say(rules.daily if scene.table.drop_in and rules.daily else rules.title)


def records_title(board: str) -> str:
    if (seconds := boards.timer_of(board)) is None:
        return say("Solitaire records")
    return say("Solitaire records, {time}", time=duration(seconds))


def wins(count: int) -> str:
    return say_plural("{count} win", "{count} wins", count)


def days_in_a_row(days: int) -> str:
    """Empty until there are two."""
    if days < 2:
        return ""
    return "🔥 " + say_plural("{count} day in a row", "{count} days in a row", days)
