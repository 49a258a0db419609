"""Phrases that several of the game's messages share."""

from bot.games.scatter.messages import Verdict
from bot.games.scatter.state import Dispute, Round, ScatterState
from bot.text import listed
from cogs.table.scene import Scene
from cogs.text import clip

View = Scene[ScatterState]
COLOUR = 0xE8573F

CHOICES: dict[Verdict, tuple[str, str]] = {
    "fit": ("Strike it", "Keep it"),
    "padding": ("It’s padding", "Keep it"),
    "split": ("Different", "The same"),
    "join": ("The same", "Different"),
}
"""The buttons that uphold and reject each charge."""


def round_name(state: ScatterState, number: int) -> str:
    if state.drop_in:
        return "Daily List"
    if state.pace == "sealed":
        return "Sealed game"
    if state.rounds[number - 1].tiebreak:
        return f"Tie-break {number - state.options.rounds}"
    return f"Round {number} of {state.options.rounds}"


def letters(played: Round) -> str:
    return f"Letter{'s' * (len(played.letters) > 1)} {listed(played.letters)}"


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
        return f"Are {text} and {other} the same answer for *{where}*?"
    if dispute.charge == "padding":
        return f"Is {text} just {quoted(scene, answer.core or '')} with padding, for *{where}*?"
    return f"Does {text} fit *{where}*?"


def outcome(scene: View, played: Round, verdict: Verdict, index: int, other: int | None) -> str:
    """What has been decided, as a sentence."""
    answer = played.answers[index]
    text = quoted(scene, answer.text)
    if other is not None:
        relation = "match" if verdict == "join" else "do not match"
        return f"{text} and {quoted(scene, played.answers[other].text)} {relation}."
    if verdict == "padding":
        return f"{text} is scored as {quoted(scene, answer.core or '')}."
    return f"{text} {'is struck' if verdict == 'fit' else 'stands'}."


def decided(scene: View, played: Round, dispute: Dispute) -> str:
    opposite: dict[Verdict, Verdict] = {"join": "split", "split": "join"}
    verdict = dispute.charge if dispute.upheld else opposite.get(dispute.charge, "allow")
    ayes = sum(dispute.votes.values())
    agree = ayes if dispute.upheld else len(dispute.votes) - ayes
    tally = f" ({agree}–{len(dispute.votes) - agree})" if dispute.votes else ""
    return outcome(scene, played, verdict, dispute.answers[0], dispute.other) + tally


def quoted(scene: View, text: str) -> str:
    return f"**{scene.text(clip(scene.masked(text), 50))}**"
