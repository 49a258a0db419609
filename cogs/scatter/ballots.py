"""Putting a challenge to the table, and each player's private ballot."""

from bot.games.scatter import pacing, review
from bot.games.scatter.messages import Ballot, Challenged
from bot.games.scatter.state import Dispute
from bot.text import say, say_plural
from bot.transport.message import Button, Message
from cogs.scatter import card, verdicts
from cogs.scatter.wording import View

MOST_NAMED = 5


def notice(scene: View, event: Challenged) -> Message:
    scene, played = scene.but(step=event.step), scene.state.rounds[event.number - 1]
    disputes = {event.index: event.dispute, **event.more}
    challenger = event.dispute.challenger if event.by is None else event.by
    assert challenger is not None
    asked = verdicts.asked(scene, played, disputes.values())
    text = say("⚖️ {name} challenges. {question}", name=scene.name(challenger), question=asked)
    rows = [verdicts.buttons(scene, played, number, each) for number, each in disputes.items()]
    return Message(text, rows=rows)


def ballot(scene: View, event: Ballot) -> Message:
    """What became of this player's vote, then the next question for them."""
    state, seat = scene.state, event.seat
    if state.phase != "review":
        return Message(say("Everyone is ready, so the scores are in."))
    numbers = [] if event.dispute is None else [event.dispute, *event.more]
    lines = list(dict.fromkeys(_standing(scene, state.disputes[number]) for number in numbers))
    ready: list[Button] = []
    if pacing.all_out(state):
        ready = [card.ready_button(scene, disabled=seat in state.ready)]
    has_a_vote = not state.options.host_rules or seat == card.host(scene)
    if has_a_vote and (waiting := review.unvoted(state, seat)):
        dispute = state.disputes[waiting[0]]
        lines.append(_asking(scene, dispute))
        if more := len(waiting) - 1:
            lines.append(
                say_plural("-# {count} more after this.", "-# {count} more after this.", more)
            )
        if seat in state.ready:
            lines.append(say("-# You are ready, and may still vote."))
        rows = [verdicts.buttons(scene, state.round, waiting[0], dispute), ready]
        return Message("\n".join(lines), rows=[row for row in rows if row])
    left = review.challenges_left(state, seat)
    if seat in state.ready:
        lines.append(_waiting_for(scene))
    else:
        lines.append(
            say_plural(
                "Nothing else to vote on. You have {count} challenge left.",
                "Nothing else to vote on. You have {count} challenges left.",
                max(0, left),
            )
        )
    return Message("\n".join(lines), rows=[[card.challenge_button(scene), *ready]])


def _asking(scene: View, dispute: Dispute) -> str:
    question = verdicts.asked(scene, scene.state.round, [dispute])
    if dispute.challenger is None:
        return say("❓ The referee asks: {question}", question=question)
    return say("❓ {name} asks: {question}", name=scene.name(dispute.challenger), question=question)


def _standing(scene: View, dispute: Dispute) -> str:
    if dispute.upheld is not None:
        return verdicts.decided(scene, scene.state.round, dispute)
    if scene.state.options.host_rules:
        return say("The host decides.")
    return say(
        "🗳️ Your vote is in ({some} of {all} so far).",
        some=len(dispute.votes),
        all=len(scene.state.voters),
    )


def _waiting_for(scene: View) -> str:
    others = sorted(set(scene.state.voters) - set(scene.state.ready))
    if 0 < len(others) <= MOST_NAMED:
        return say("You are ready. Waiting for {names}.", names=scene.names(others))
    return say_plural(
        "You are ready; {count} other to go.", "You are ready; {count} others to go.", len(others)
    )
