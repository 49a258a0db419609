"""A dispute in words: what it asks, what its vote needs, and why it went as it did."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from bot.games.scatter.messages import Verdict
from bot.games.scatter.state import Charge, Dispute, Round
from bot.text import listed, mark, say, say_plural
from bot.transport.message import Button
from cogs.controls import Style
from cogs.scatter import wording
from cogs.scatter.wording import View, quoted
from cogs.text import clip

LABELS: dict[Verdict, str] = {
    "fit": mark("Doesn’t fit"),
    "padding": mark("Padding"),
    "split": mark("Not a match"),
    "join": mark("Same as another"),
    "repeat": mark("Not a repeat"),
    "allow": mark("Let it stand"),
}
_CHOICES: dict[Charge, tuple[str, str]] = {
    "fit": (mark("Strike it"), mark("Keep it")),
    "padding": (mark("It’s padding"), mark("Keep it")),
    "split": (mark("Different"), mark("The same")),
    "join": (mark("The same"), mark("Different")),
    "repeat": (mark("Not a repeat"), mark("A repeat")),
}
"""The buttons that uphold and reject each charge."""


def buttons(scene: View, played: Round, number: int, dispute: Dispute) -> list[Button]:
    """The first names the answer, as a message may hold several such rows."""
    uphold, reject = _CHOICES[dispute.charge]
    about = clip(wording.label(scene, played.answers[dispute.answers[0]].text), 16)
    return [
        scene.button(f"{say(uphold)} · {about}", "vote", number, 1, style=Style.danger),
        scene.button(say(reject), "vote", number, 0, style=Style.success),
    ]


def question(scene: View, played: Round, dispute: Dispute) -> str:
    answer = played.answers[dispute.answers[0]]
    text, where = (
        quoted(scene, answer.text),
        scene.text(wording.category(scene.state, played, answer.slot)),
    )
    if dispute.other is not None:
        return say(
            "Are {answers} the same answer for *{category}*?",
            answers=_compared(scene, played, dispute),
            category=where,
        )
    if dispute.charge == "padding":
        return say(
            "Is {answer} just {core} with padding, for *{category}*?",
            answer=text,
            core=quoted(scene, answer.core or ""),
            category=where,
        )
    if dispute.charge == "repeat":
        return say(
            "Is {answer}, for *{category}*, a repeat of another answer on the same sheet?",
            answer=text,
            category=where,
        )
    return say("Does {answer} fit *{category}*?", answer=text, category=where)


def needs(scene: View, dispute: Dispute) -> str:
    if scene.state.options.host_rules:
        return say("The host decides.")
    if dispute.by_consent:
        return say("Between two players, a change needs the author to agree.")
    return say_plural(
        "A change needs a majority, with at least {count} vote.",
        "A change needs a majority, with at least {count} votes.",
        dispute.needs,
    )


def asked(scene: View, played: Round, disputes: Iterable[Dispute], sign: str = "") -> str:
    """Their questions, each after the sign, and what their votes need."""
    lines = []
    for terms, alike in groupby(disputes, partial(needs, scene)):
        lines += [*(sign + question(scene, played, each) for each in alike), f"-# {terms}"]
    return "\n".join(lines)


def outcome(scene: View, played: Round, dispute: Dispute, *, upheld: bool) -> str:
    answer = played.answers[dispute.answers[0]]
    text = quoted(scene, answer.text)
    if dispute.other is not None:
        answers = _compared(scene, played, dispute)
        if upheld == (dispute.charge == "join"):
            return say("{answers} match.", answers=answers)
        return say("{answers} count as different.", answers=answers)
    if dispute.charge == "repeat":
        if upheld:
            return say("{answer} is no repeat.", answer=text)
        return say("{answer} is a repeat.", answer=text)
    if not upheld:
        return say("{answer} stands.", answer=text)
    if dispute.charge == "padding":
        core = quoted(scene, answer.core or "")
        return say("{answer} is scored as {core}.", answer=text, core=core)
    return say("{answer} is struck.", answer=text)


def decided(scene: View, played: Round, dispute: Dispute) -> str:
    return f"⚖️ {outcome(scene, played, dispute, upheld=bool(dispute.upheld))} {_why(dispute)}"


def _why(dispute: Dispute) -> str:
    ayes = sum(dispute.votes.values())
    match dispute.reason:
        case "no_votes":
            return say("Nobody voted.")
        case "host":
            return say("The host ruled.")
        case "moderator":
            return say("A moderator ruled.")
        case "conceded":
            return say("The author agreed.")
        case "unconceded":
            return say("Between two players, a change needs the author to agree.")
        case "tie" if dispute.upheld:
            return say("The vote was tied, so the author's own was dropped.")
        case "tie":
            return say("The vote was tied, so nothing changes.")
        case "too_few":
            return say(
                "A change needed {needed} votes, and had {had}.", needed=dispute.needs, had=ayes
            )
    agreed = ayes if dispute.upheld else len(dispute.votes) - ayes
    return say_plural(
        "{count} voted for that, and {against} against.",
        "{count} voted for that, and {against} against.",
        agreed,
        against=len(dispute.votes) - agreed,
    )


def _compared(scene: View, played: Round, dispute: Dispute) -> str:
    """Each spelling once."""
    texts: dict[str, str] = {}
    for index in (*dispute.answers, dispute.other):
        if index is not None:
            texts.setdefault(played.answers[index].text.casefold(), played.answers[index].text)
    return listed([quoted(scene, text) for text in texts.values()], 5)
