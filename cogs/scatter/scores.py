"""The end of a round: its verdicts, its favourite answer and its scores."""

from bot.games.contract import places
from bot.games.scatter.marks import group_of
from bot.games.scatter.messages import Scored
from bot.games.scatter.state import Dispute, Round
from bot.text import listed, say, say_plural
from bot.transport.message import Message
from cogs.scatter import card, verdicts, wording
from cogs.scatter.wording import View
from cogs.table import teams
from cogs.table.game import LastWord
from cogs.text import chunks, medal, pages, when

MOST_LINES = 22
VERDICTS_TO_A_MESSAGE = 10
"""Each takes two lines on a phone."""
VERDICTS_IN_RESULT = 2
LISTED = 10
"""At a larger table, those below this place share a paragraph."""


def messages(scene: View, event: Scored) -> list[Message]:
    """One message, unless the verdicts need their own. The game's result has the last round."""
    if event.final:
        return []
    played = scene.state.rounds[event.number - 1]
    name = wording.round_name(scene.state, event.number)
    decided = _decided(scene, played, event.disputes)
    table = _table(scene, played, event)
    blocks = [decided, favourite(scene, played), table]
    sent = []
    if 2 * len(decided) + len(table) > MOST_LINES:
        title, blocks = say("{round}: the votes", round=name), blocks[1:]
        for start in range(0, len(decided), VERDICTS_TO_A_MESSAGE):
            sent += _post(title, decided[start : start + VERDICTS_TO_A_MESSAGE])
    lines = [line for block in blocks if block for line in (*block, "")]
    sent += _post(say("{round}: scores", round=name), lines)
    if event.breather_until and scene.state.step == event.step:
        sent[-1].rows = [card.breather_buttons(scene)]
    return sent


def last_word(scene: View) -> LastWord:
    """The last round's favourite and verdicts. A button has them all, if there are many."""
    state = scene.state
    if state.last_disputes is None:
        return LastWord()
    changes_first = sorted(state.last_disputes, key=lambda dispute: not dispute.upheld)
    decided = _decided(scene, state.round, changes_first)
    small = [f"-# {line}" for line in decided[:VERDICTS_IN_RESULT]]
    more = [scene.button(_last_title(scene), "verdicts")] if decided[VERDICTS_IN_RESULT:] else []
    return LastWord([*favourite(scene, state.round), *small], more)


def last_votes(scene: View) -> Message:
    """All of the last round's verdicts, as far as one message holds them."""
    decided = _decided(scene, scene.state.round, scene.state.last_disputes or [])
    return _post(_last_title(scene), decided)[0]


def _last_title(scene: View) -> str:
    name = wording.round_name(scene.state, len(scene.state.rounds))
    return say("{round}: the votes", round=name)


def _decided(scene: View, played: Round, disputes: list[Dispute]) -> list[str]:
    return [verdicts.decided(scene, played, d) for d in disputes if d.votes or d.upheld]


def favourite(scene: View, played: Round) -> list[str]:
    """The mention of a round's favourite answer, if it has one."""
    mentions = []
    for index in played.favourites:
        answer = played.answers[index]
        authors = [
            a.seat for _, a in played.in_slot(answer.slot) if group_of(a) == group_of(answer)
        ]
        mentions.append(f"{wording.quoted(scene, answer.text)} ({scene.names(authors, 3)})")
    if not mentions:
        return []
    return [
        say_plural(
            "⭐ The round's favourite, with {count} vote: {answers}",
            "⭐ The round's favourite, with {count} votes: {answers}",
            played.fans,
            answers=listed(mentions, 4),
        )
    ]


def _table(scene: View, played: Round, event: Scored) -> list[str]:
    order = event.points if played.tiebreak else event.totals
    order = {seat: points for seat, points in order.items() if not scene.table.seats[seat].kept}
    ranked = sorted(places(order).items(), key=lambda item: item[1])
    lines = [] if played.tiebreak else _teams(scene, event)
    room = LISTED - len(lines)
    listed_in_full = len(ranked) if len(ranked) <= room + 2 else room
    for seat, place in ranked[:listed_in_full]:
        score = f"**{order[seat]}**"
        if not played.tiebreak and event.number > 1:
            score += f" (+{event.points.get(seat, 0)})"
        lines.append(f"{medal(place)} {scene.name(seat)} · {score}")
    rest = [f"{scene.name(seat)}\u00a0**{order[seat]}**" for seat, _ in ranked[listed_in_full:]]
    lines += chunks(rest, 1500, " · ")
    if event.tied:
        lines += ["", say("**A tie!** {names} play one more round.", names=scene.names(event.tied))]
    if event.breather_until:
        lines += ["", say("☕ The next round starts {when}.", when=when(event.breather_until))]
    return lines


def _teams(scene: View, event: Scored) -> list[str]:
    if not scene.table.teams:
        return []
    so_far = scene.state.but(rounds=scene.state.rounds[: event.number])
    return [*teams.totals(scene, event.totals, scene.table.rules.rounds_played(so_far)), ""]


def _post(title: str, lines: list[str]) -> list[Message]:
    return [Message(embeds=embeds) for embeds in pages(title, lines, wording.COLOUR)]
