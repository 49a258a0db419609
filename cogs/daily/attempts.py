"""An attempt's messages, whichever its kind: its position, its form, and its result."""

from functools import partial

from bot.daily.attempt import Play
from bot.daily.boards import Standings
from bot.daily.results import Outcome
from bot.daily.sheet import ListWork
from bot.daily.spill import SpillWork
from bot.text import duration, number, say
from bot.transport.message import Message
from cogs.controls import Form, Style, button
from cogs.daily import board, sheet, spill, wording
from cogs.table.finale import days_in_a_row
from cogs.text import clip, plain


def position(play: Play) -> Message:
    work = play.attempt.work
    return spill.position(play, work) if isinstance(work, SpillWork) else sheet.position(play, work)


def form(play: Play, now: float) -> Form:
    """A form hides the countdown, so it says how long is left."""
    work, key = play.attempt.work, play.puzzle.key
    hint = say("Submit this within {time}.", time=duration(play.attempt.until - now))
    box = (
        spill.box(play, work, hint) if isinstance(work, SpillWork) else sheet.box(play, work, hint)
    )
    return Form(wording.custom_id("said", *key, now), wording.title(key), [box])


def result(outcome: Outcome) -> Message:
    play, work, key = outcome.play, outcome.play.attempt.work, outcome.play.puzzle.key
    revealed, pictures = (
        spill.revealed(play, work) if isinstance(work, SpillWork) else sheet.revealed(play, work)
    )
    lines = [f"### {wording.score(play)}", _squares(play), *revealed, "", *_standing(outcome)]
    embed = wording.embed(wording.title(key), lines)
    embed.set_image(url=pictures[0].url if pictures else None)
    embed.set_footer(text=wording.dateline(key.number, key.language))
    sharing = [button(say("Share"), wording.custom_id("share", *key), Style.success)]
    if outcome.friends:
        sharing.append(button(say("Friends’ answers"), wording.custom_id("friends", *key)))
    onward = [wording.home_button(say("Dailies"), key.language)]
    if outcome.board:
        onward.insert(0, wording.board_button(key.language))
    if outcome.other_is_open:
        onward.insert(
            0, wording.play_button("list" if key.kind == "spill" else "spill", key.language)
        )
    return Message(embeds=[embed], rows=[sharing, onward], uploads=pictures)


def friends(outcome: Outcome) -> Message:
    """The answers of those at the top of this chat's board, beside one's own."""
    play, key, standings = outcome.play, outcome.play.puzzle.key, outcome.board
    lines = []
    if standings:
        text = partial(_theirs, standings)
        works = [
            (
                board.shown(line.name, standings),
                outcome.friends.get(line.user_id, play.attempt.work),
            )
            for line in standings.lines
        ]
        lines = spill.compared([(n, w) for n, w in works if isinstance(w, SpillWork)], text)
        if sheets := [(n, w) for n, w in works if isinstance(w, ListWork)]:
            lines = sheet.compared(play, sheets, text)
    back = button(say("Back"), wording.custom_id("see", *key))
    return Message(embeds=[wording.embed(wording.title(key), lines)], rows=[[back]])


def share_text(outcome: Outcome) -> str:
    """It gives away no answer, nor the letters."""
    play, key = outcome.play, outcome.play.puzzle.key
    heading = say("Rumpus · {game}", game=f"{wording.name(key.kind)} #{key.number}")
    lines = [
        f"{heading} · {wording.dateline(key.number, key.language)}",
        _squares(play),
        wording.score(play),
        days_in_a_row(outcome.streak),
    ]
    return "\n".join(filter(None, lines))


def _squares(play: Play) -> str:
    work = play.attempt.work
    return spill.squares(play, work) if isinstance(work, SpillWork) else sheet.squares(play, work)


def _theirs(standings: Standings, text: str) -> str:
    return plain(clip(standings.masked(text), 50))


def _standing(outcome: Outcome) -> list[str]:
    """The streak, and the place among friends or else among everybody."""
    lines = [days_in_a_row(outcome.streak)]
    if not outcome.play.attempt.work.answered:
        lines.append(say("-# A streak needs a real answer."))
    place, count = outcome.among_all or (0, 0)
    if outcome.board and outcome.friends:
        lines += board.lines(outcome.board)
    elif count > 1:
        lines.append(
            say(
                "Place {place} of the {count} who have played so far, everywhere.",
                place=number(place),
                count=number(count),
            )
        )
    return list(filter(None, lines))
