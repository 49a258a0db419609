"""A private menu that leads from one answer to one verdict on it."""

from typing import Any

from bot.games.contract import Refusal
from bot.games.scatter import charges, marks
from bot.games.scatter.messages import Verdict
from bot.games.scatter.state import Answer
from bot.text import say
from bot.transport.message import Button, Message
from bot.words.text import key
from cogs.controls import Style, option
from cogs.scatter import wording
from cogs.scatter.verdicts import LABELS
from cogs.scatter.wording import View

PAGE = 25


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
        if self._moderator:
            text = say("Which answer do you want to rule on?")
        else:
            text = say("Which answer do you want to challenge?")
        return self._list(text, entries, page, ("answer",), ("answers",))

    def verdicts(self, reference: str) -> Message:
        scene = self._scene
        number, index = parse_reference(reference)
        played = charges.chosen(self._state.rounds, number)
        answer = charges.chosen(played.answers, index)
        possible: list[Verdict] = [*charges.possible(self._state, played, index)]
        if self._moderator:
            possible.append("allow")
        buttons = [
            self._button(say(LABELS[verdict]), "others", reference, 0)
            if verdict == "join"
            else self._button(
                say(LABELS[verdict]), "charge", reference, verdict, style=Style.primary
            )
            for verdict in possible
        ]
        where = scene.text(wording.category(self._state, played, answer.slot))
        text = say(
            "{answer}, from {name}, for *{category}*",
            answer=wording.quoted(scene, answer.text),
            name=scene.name(answer.seat),
            category=where,
        )
        return Message(text, rows=[buttons, [self._button(say("Back"), "answers", 0)]])

    def others(self, reference: str, page: int) -> Message:
        number, index = parse_reference(reference)
        answers = charges.chosen(self._state.rounds, number).answers
        first = charges.chosen(answers, index)
        entries = [
            (number, other)
            for _, other in self._of(number)
            if answers[other].slot == first.slot
            and marks.group_of(answers[other]) != marks.group_of(first)
        ]
        text = say("{answer} is the same as…", answer=wording.quoted(self._scene, first.text))
        return self._list(text, entries, page, ("charge", reference, "join"), ("others", reference))

    def _of(self, number: int) -> list[tuple[int, int]]:
        """One entry for each spelling, unless rulings are made answer by answer."""
        firsts: dict[object, int] = {}
        for index, answer in enumerate(self._state.rounds[number].answers):
            if self._moderator or (not answer.struck and self._is_out(number, answer)):
                shared = self._state.options.shared_rulings
                firsts.setdefault((answer.group, key(answer.text)) if shared else index, index)
        return [(number, index) for index in firsts.values()]

    def _is_out(self, number: int, answer: Answer) -> bool:
        return number < len(self._state.rounds) - 1 or answer.slot in self._state.slots_out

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
        page = max(0, min(page, len(starts) - 1))
        choices = [
            option(
                wording.label(scene, self._state.rounds[n].answers[i].text),
                f"{n}.{i}",
                self._note(n, i),
            )
            for n, i in entries[starts[page] :][:PAGE]
        ]
        rows: list[list[Any]] = [
            [scene.select(say("Choose an answer"), choices, self._prefix + choose[0], *choose[1:])]
        ]
        if len(starts) > 1:
            near = range(max(0, min(page - 12, len(starts) - PAGE)), len(starts))[:PAGE]
            jumps = [
                option(
                    say("Page {number}", number=n + 1),
                    n,
                    say("From {first}", first=self._note(*entries[starts[n]])),
                    chosen=n == page,
                )
                for n in near
            ]
            rows.append(
                [scene.select(say("More answers"), jumps, self._prefix + turn[0], *turn[1:])]
            )
        return Message(text, rows=rows)

    def _note(self, number: int, index: int) -> str:
        played = self._state.rounds[number]
        answer = played.answers[index]
        where = self._scene.masked(wording.category(self._state, played, answer.slot))
        parts = [where, self._scene.label(answer.seat)]
        if self._moderator:
            parts.insert(0, say("Round {number}", number=number + 1))
        if answer.struck:
            parts.append(say("struck"))
        return " · ".join(parts)

    def _button(self, label: str, verb: str, *arguments: object, **style: Any) -> Button:
        return self._scene.button(label, self._prefix + verb, *arguments, **style)


def parse_reference(reference: str) -> tuple[int, int]:
    number, index = reference.split(".")
    return int(number), int(index)
