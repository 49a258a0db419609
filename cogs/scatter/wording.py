"""Phrases that several of the game's messages share."""

from bot.games.scatter.messages import Verdict
from bot.games.scatter.state import Dispute, Round, ScatterState
from bot.text import mark, say, say_plural
from cogs.table.scene import Scene
from cogs.text import clip

View = Scene[ScatterState]
COLOUR = 0xE8573F

CHOICES: dict[Verdict, tuple[str, str]] = {
    "fit": (mark("Strike it"), mark("Keep it")),
    "padding": (mark("It’s padding"), mark("Keep it")),
    "split": (mark("Different"), mark("The same")),
    "join": (mark("The same"), mark("Different")),
}
"""The buttons that uphold and reject each charge."""


def round_name(state: ScatterState, number: int) -> str:
    if state.drop_in:
        return say("Daily List")
    if state.pace == "sealed":
        return say("Sealed game")
    if state.rounds[number - 1].tiebreak:
        return say("Tie-break {number}", number=number - state.options.rounds)
    return say("Round {number} of {rounds}", number=number, rounds=state.options.rounds)


def letters(played: Round) -> str:
    return say_plural(
        "Letter {letters}", "Letters {letters}", len(played.letters), letters=[*played.letters]
    )


def category(state: ScatterState, played: Round, slot: int) -> str:
    """Unescaped; with its letter on a sheet that has several."""
    sheet, line = divmod(slot, len(state.categories))
    name, letter = state.categories[line], played.letters[sheet]
    return f"{name} ({letter})" if len(played.letters) > 1 else name


def question(scene: View, played: Round, dispute: Dispute) -> str:
    """What a dispute asks the table."""
    answer = played.answers[dispute.answers[0]]
    text, where = quoted(scene, answer.text), scene.text(category(scene.state, played, answer.slot))
    if dispute.other is not None:
        other = quoted(scene, played.answers[dispute.other].text)
        return say(
            "Are {answer} and {other} the same answer for *{category}*?",
            answer=text,
            other=other,
            category=where,
        )
    if dispute.charge == "padding":
        core = quoted(scene, answer.core or "")
        return say(
            "Is {answer} just {core} with padding, for *{category}*?",
            answer=text,
            core=core,
            category=where,
        )
    return say("Does {answer} fit *{category}*?", answer=text, category=where)


def outcome(scene: View, played: Round, verdict: Verdict, index: int, other: int | None) -> str:
    """What has been decided, as a sentence."""
    answer = played.answers[index]
    text = quoted(scene, answer.text)
    if other is not None:
        second = quoted(scene, played.answers[other].text)
        if verdict == "join":
            return say("{answer} and {other} match.", answer=text, other=second)
        return say("{answer} and {other} do not match.", answer=text, other=second)
    if verdict == "padding":
        return say(
            "{answer} is scored as {core}.", answer=text, core=quoted(scene, answer.core or "")
        )
    if verdict == "fit":
        return say("{answer} is struck.", answer=text)
    return say("{answer} stands.", answer=text)


def decided(scene: View, played: Round, dispute: Dispute) -> str:
    opposite: dict[Verdict, Verdict] = {"join": "split", "split": "join"}
    verdict = dispute.charge if dispute.upheld else opposite.get(dispute.charge, "allow")
    ayes = sum(dispute.votes.values())
    agree = ayes if dispute.upheld else len(dispute.votes) - ayes
    tally = f" ({agree}–{len(dispute.votes) - agree})" if dispute.votes else ""
    return outcome(scene, played, verdict, dispute.answers[0], dispute.other) + tally


def quoted(scene: View, text: str) -> str:
    return f"**{scene.text(clip(scene.masked(text), 50))}**"
