"""Private menus for challenging and overruling answers, and the ballot."""

from typing import Any

from bot.games.contract import Refusal
from bot.games.scatter import marks, review
from bot.games.scatter.messages import Ballot, Challenged, Verdict
from bot.games.scatter.state import Dispute, Round
from bot.transport.message import Button, Message
from bot.words.text import key
from cogs.controls import Style, option
from cogs.scatter import wording
from cogs.scatter.wording import View
from cogs.text import plural

PAGE = 25
LABELS: dict[Verdict, str] = {
    "fit": "Doesn’t fit",
    "padding": "Padding",
    "split": "Not a match",
    "join": "Same as another",
    "allow": "Let it stand",
}


class Menu:
    """Walks from a list of answers to one verdict. A moderator's covers every revealed round.

    An answer is referred to as `ROUND.INDEX`.
    """

    def __init__(self, scene: View, *, moderator: bool) -> None:
        self._scene, self._state, self._moderator = scene, scene.state, moderator
        self._prefix = "mod" if moderator else ""

    def answers(self, page: int) -> Message:
        rounds = range(len(self._state.rounds))
        entries = [
            e for n in (rounds[::-1] if self._moderator else rounds[-1:]) for e in self._of(n)
        ]
        text = "Which answer do you want to " + ("rule on?" if self._moderator else "challenge?")
        return self._list(text, entries, page, ("answer",), ("answers",))

    def verdicts(self, reference: str) -> Message:
        scene = self._scene
        number, index = parse_reference(reference)
        played = self._state.rounds[number]
        answer = played.answers[index]
        possible: list[Verdict] = [*review.charges(self._state, played, index)]
        possible += ["allow"] if self._moderator else []
        buttons = [
            self._button(LABELS[verdict], "others", reference, 0)
            if verdict == "join"
            else self._button(LABELS[verdict], "charge", reference, verdict, style=Style.primary)
            for verdict in possible
        ]
        where = scene.text(wording.category(self._state, played, answer.slot))
        text = (
            f"{wording.quoted(scene, answer.text)}, from {scene.name(answer.seat)}, for *{where}*"
        )
        return Message(text, rows=[buttons, [self._button("Back", "answers", 0)]])

    def others(self, reference: str, page: int) -> Message:
        number, index = parse_reference(reference)
        answers = self._state.rounds[number].answers
        first = answers[index]
        entries = [
            (number, other)
            for _, other in self._of(number)
            if answers[other].slot == first.slot
            and marks.group_of(answers[other]) != marks.group_of(first)
        ]
        text = f"{wording.quoted(self._scene, first.text)} is the same as…"
        return self._list(text, entries, page, ("charge", reference, "join"), ("others", reference))

    def _of(self, number: int) -> list[tuple[int, int]]:
        """One entry for each spelling, unless rulings are made answer by answer."""
        firsts: dict[object, int] = {}
        for index, answer in enumerate(self._state.rounds[number].answers):
            if self._moderator or not answer.struck:
                shared = self._state.options.shared_rulings
                firsts.setdefault((answer.group, key(answer.text)) if shared else index, index)
        return [(number, index) for index in firsts.values()]

    def _list(
        self,
        text: str,
        entries: list[tuple[int, int]],
        page: int,
        choose: tuple[str, ...],
        turn: tuple[str, ...],
    ) -> Message:
        if not entries:
            raise Refusal("There are no revealed answers to choose from.")
        scene, starts = self._scene, range(0, len(entries), PAGE)
        page = min(page, len(starts) - 1)
        choices = [
            option(
                scene.masked(self._state.rounds[n].answers[i].text), f"{n}.{i}", self._note(n, i)
            )
            for n, i in entries[starts[page] :][:PAGE]
        ]
        rows: list[list[Any]] = [
            [scene.select("Choose an answer", choices, self._prefix + choose[0], *choose[1:])]
        ]
        if len(starts) > 1:
            near = range(max(0, min(page - 12, len(starts) - PAGE)), len(starts))[:PAGE]
            jumps = [
                option(
                    f"Page {n + 1}", n, f"From {self._note(*entries[starts[n]])}", chosen=n == page
                )
                for n in near
            ]
            rows.append([scene.select("More answers", jumps, self._prefix + turn[0], *turn[1:])])
        return Message(text, rows=rows)

    def _note(self, number: int, index: int) -> str:
        played = self._state.rounds[number]
        answer = played.answers[index]
        where = self._scene.masked(wording.category(self._state, played, answer.slot))
        prefix = f"Round {number + 1} · " if self._moderator else ""
        return f"{prefix}{where} · {self._scene.label(answer.seat)}{' · struck' * answer.struck}"

    def _button(self, label: str, verb: str, *arguments: object, **style: Any) -> Button:
        return self._scene.button(label, self._prefix + verb, *arguments, **style)


def parse_reference(reference: str) -> tuple[int, int]:
    number, index = reference.split(".")
    return int(number), int(index)


def notice(scene: View, event: Challenged) -> Message:
    """A challenge, put to the table."""
    assert event.dispute.challenger is not None
    question = wording.question(scene, scene.state.rounds[event.number - 1], event.dispute)
    return Message(
        f"⚖️ {scene.name(event.dispute.challenger)} challenges. {question}",
        rows=[_vote_buttons(scene.but(step=event.step), event.index, event.dispute)],
    )


def ballot(scene: View, event: Ballot) -> Message:
    """What became of this player's vote, then the next question for them."""
    state, seat = scene.state, event.seat
    if state.phase != "review":
        return Message("Everyone is ready. The scores are in the channel.")
    lines = [] if event.dispute is None else [_standing(scene, state.round, event.dispute)]
    ready = scene.button("Ready", "ready", style=Style.success, disabled=seat in state.ready)
    if waiting := review.unvoted(state, seat):
        dispute = state.disputes[waiting[0]]
        asker = "The referee" if dispute.challenger is None else scene.name(dispute.challenger)
        lines.append(f"❓ {asker} asks: {wording.question(scene, state.round, dispute)}")
        lines += [f"-# {len(waiting) - 1} more after this."] if waiting[1:] else []
        lines += ["-# You are ready, and may still vote."] if seat in state.ready else []
        return Message("\n".join(lines), rows=[_vote_buttons(scene, waiting[0], dispute), [ready]])
    left = review.challenges_left(state, seat)
    if seat in state.ready:
        others = [other for other in state.people if other not in state.ready]
        lines.append(f"You are ready. Waiting for {scene.names(others)}.")
    else:
        lines.append(f"Nothing else to vote on. You have {plural(left, 'challenge')} left.")
    again = scene.button("Challenge", "answers", 0, emoji="⚖️", disabled=left <= 0)
    return Message("\n".join(lines), rows=[[again, ready]])


def _standing(scene: View, played: Round, number: int) -> str:
    dispute = scene.state.disputes[number]
    if dispute.upheld is not None:
        return f"⚖️ {wording.decided(scene, played, dispute)}"
    return f"🗳️ Your vote is in ({len(dispute.votes)} of {len(scene.state.people)} so far)."


def _vote_buttons(scene: View, number: int, dispute: Dispute) -> list[Button]:
    uphold, reject = wording.CHOICES[dispute.charge]
    return [
        scene.button(uphold, "vote", number, 1, style=Style.danger),
        scene.button(reject, "vote", number, 0, style=Style.success),
    ]
