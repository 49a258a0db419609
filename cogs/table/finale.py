"""The end of a game: its result in one message, and a result to share."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from bot.games.contract import Refusal, Standing, counted
from bot.tables.events import Finished
from bot.tables.records import results
from bot.text import duration, listed, number, say, say_plural
from bot.transport.message import Button, Message
from cogs.controls import Style
from cogs.table import night, teams
from cogs.table.game import GameCog, LastWord
from cogs.table.night import wins
from cogs.table.scene import Scene
from cogs.text import medal
from db import boards

LISTED, NAMED = 8, 24
"""How many players get a line of their own, and how many are named at all."""
LEADERS = 3


def message(cog: GameCog[Any], scene: Scene[Any], event: Finished) -> Message:
    table = scene.table
    if not event.standings:
        return Message(f"{cog.emoji} " + say("Nobody played this {daily}.", daily=_name(scene)))
    lines = [f"## {_headline(scene, event)}"]
    last_word = LastWord() if event.amended else cog.last_word(scene)
    if event.played:
        if event.teams:
            lines += [*teams.lines(scene, event.teams), ""]
        lines += _players(scene, event.standings, LISTED - len(event.teams) - len(last_word.lines))
    if last_word.lines:
        lines += ["", *last_word.lines]
    notes = (_why_unranked(event), _tonight(scene), _leaderboard(scene, event))
    lines += [f"-# {note}" for note in notes if note]
    if event.amended:
        title = say("{game}: amended result", game=table.title)
    else:
        title = say("{game}: final result", game=table.title)
    embed = cog.embed(f"{cog.emoji} {title}", "\n".join(lines))
    embed.set_footer(text=say("Table {number}", number=table.id))
    pings = table.people[:25] if table.pace != "live" and not table.drop_in else []
    mentions = " ".join(f"<@{user_id}>" for user_id in pings)
    return Message(mentions, [embed], [[*_buttons(scene), *last_word.buttons]], pings=pings)


def _headline(scene: Scene[Any], event: Finished) -> str:
    winners = [scene.name(standing.seat) for standing in event.standings if standing.place == 1]
    if len(event.standings) == 1:
        points = scene.table.rules.score(scene.state, event.standings[0].points)
        return say("{name} scores {points}", name=winners[0], points=points)
    if not event.played:
        return say("Nobody scored")
    if event.teams:
        winners = [teams.name(standing.team) for standing in event.teams if standing.place == 1]
    return "🏆 " + say_plural(
        "{names} wins!", "{names} share the win!", len(winners), names=listed(winners, 5)
    )


def _players(scene: Scene[Any], standings: Sequence[Standing], room: int) -> list[str]:
    """At a large table, those further down share a paragraph. A tie-break always has room."""
    tied = sum(bool(standing.tiebreaks) for standing in standings[:LISTED])
    in_full = len(standings) if len(standings) <= LISTED + 2 else max(room, tied, LEADERS)
    lines = [_line(scene, standing) for standing in standings[:in_full]]
    if rest := standings[in_full:NAMED]:
        lines.append(" · ".join(f"{scene.name(s.seat)}\u00a0**{number(s.points)}**" for s in rest))
    if (more := len(standings) - NAMED) > 0:
        lines.append(say("…and {count} more. Press **My result** for yours.", count=more))
    if (rule := scene.table.rules.tie_rule) and _splits_a_tie(scene, standings):
        lines.append(f"-# {say(rule)}")
    return lines


def _line(scene: Scene[Any], standing: Standing) -> str:
    name = f"**{scene.name(standing.seat)}**"
    if scene.table.seats[standing.seat].left:
        name = say("{name} (left)", name=name)
    score = scene.table.rules.score(scene.state, standing.points)
    line = f"{medal(standing.place)} {name} · {score}"
    if standing.tiebreaks:
        scores = [number(points) for points in standing.tiebreaks]
        line += " · " + say_plural(
            "tie-break: {scores}", "tie-breaks: {scores}", len(scores), scores=[*scores]
        )
    return line


def _splits_a_tie(scene: Scene[Any], standings: Sequence[Standing]) -> bool:
    """Whether players who are level on points have different places."""
    placed = {(s.points, s.place) for s in standings if not scene.table.seats[s.seat].left}
    return any(count > 1 for count in Counter(points for points, _ in placed).values())


def _tonight(scene: Scene[Any]) -> str | None:
    table = scene.table
    ahead = [f"{scene.text(t.name)} ({wins(t.wins)})" for _, t in night.leaders(table)[:LEADERS]]
    if table.night_games < 2 or not ahead:
        return None
    return "🌙 " + say(
        "Tonight, after {count} games: {leaders}",
        count=table.night_games,
        leaders=" · ".join(night.team_wins(table) or ahead),
    )


def _leaderboard(scene: Scene[Any], event: Finished) -> str | None:
    if not event.leaders or event.board == boards.PRACTICE:
        return None
    records = boards.holds_records(event.board)
    leaders = " · ".join(
        f"{scene.text(line.name)} ({counted(line.points) if records else wins(line.wins)})"
        for line in event.leaders[:LEADERS]
    )
    title = records_title(event.board) if records else say("Leaderboard")
    return "📈 " + say("{board}: {leaders}", board=title, leaders=leaders)


def _buttons(scene: Scene[Any]) -> list[Button]:
    buttons = [scene.button(say("My result"), "share")]
    if not scene.table.drop_in:
        buttons.insert(0, scene.button(say("Rematch"), "rematch", style=Style.success, emoji="🔁"))
    if scene.table.podium_at:
        buttons.append(scene.button(say("End the night"), "podium", emoji="🌙"))
    return buttons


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


def share(scene: Scene[Any], user_id: int, days: int, opened: date) -> Message:
    """A result that gives away no answer, as text to paste anywhere. A scheduled round is dated."""
    table, rules = scene.table, scene.table.rules
    if table.void:
        raise Refusal("A moderator has voided this game, so there is no result to share.")
    seat = table.seat_of(user_id)
    standings = results.placed(table, rules.standings(scene.state) or [])
    mine = next((standing for standing in standings if standing.seat == seat), None)
    if mine is None:
        raise Refusal("You did not finish this game, so there is no result to share.")
    score = str(rules.score(scene.state, mine.points))
    if len(standings) > 1:
        score += " · " + say("place {place} of {count}", place=mine.place, count=len(standings))
    name = f"{_name(scene)} · {opened.isoformat()}" if table.drop_in else _name(scene)
    lines = [say("Rumpus · {game}", game=name), str(mine.share), score, days_in_a_row(days)]
    return Message("\n".join(filter(None, lines)))


def _name(scene: Scene[Any]) -> str:
    rules = scene.table.rules
    return say(rules.daily if scene.table.drop_in and rules.daily else rules.title)


def records_title(board: str) -> str:
    if (seconds := boards.timer_of(board)) is None:
        return say("Solitaire records")
    return say("Solitaire records, {time}", time=duration(seconds))


def days_in_a_row(days: int) -> str:
    """Empty until there are two."""
    if days < 2:
        return ""
    return "🔥 " + say_plural("{count} day in a row", "{count} days in a row", days)
