"""What can be held against an answer, and what upholding it changes (S13, S15, S17)."""

from typing import Protocol, TypeVar

from bot.games.contract import Refusal
from bot.games.scatter.marks import group_of
from bot.games.scatter.messages import Complaint
from bot.games.scatter.state import Answer, Charge, Dispute, Entry, Round, ScatterState
from bot.languages import language
from bot.words.text import key

T = TypeVar("T", covariant=True)


class _Numbered(Protocol[T]):
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> T: ...


def chosen(items: _Numbered[T], index: int) -> T:
    """What a button or menu refers to by its number."""
    if not 0 <= index < len(items):
        raise Refusal("That is no longer on offer. Open the menu again to see what is.")
    return items[index]


def possible(state: ScatterState, played: Round, index: int) -> list[Charge]:
    """What could be changed about an answer."""
    answer = chosen(played.answers, index)
    rivals = [rival for _, rival in played.in_slot(answer.slot) if not rival.struck]
    applies: dict[Charge, object] = {
        "fit": True,
        "padding": answer.core and not answer.trimmed,
        "split": _unlike_match(state, played, answer) is not None,
        "join": any(group_of(rival) != group_of(answer) for rival in rivals),
        "repeat": answer.twin not in (index, _alone(index)) and not state.options.repeats,
    }
    return [] if answer.struck else [charge for charge in applies if applies[charge]]


def frame(state: ScatterState, played: Round, complaint: Complaint) -> Dispute:
    """The dispute that a complaint amounts to."""
    charge, index = complaint.charge, complaint.answer
    if charge not in possible(state, played, index):
        raise Refusal("That no longer applies to this answer. Choose it again to see what does.")
    answer, answers = played.answers[index], covered(state, played, charge, index)
    if charge != "join":
        other = _unlike_match(state, played, answer) if charge == "split" else None
        return Dispute(charge=charge, answers=answers, other=other)
    others = {group_of(chosen(played.answers, other)): other for other in complaint.others}
    others.pop(group_of(answer), None)
    if not others or any(played.answers[other].slot != answer.slot for other in others.values()):
        raise Refusal("Choose two or more different answers from the same category.")
    *between, last = others.values()
    for other in between:
        answers += covered(state, played, charge, other)
    return Dispute(charge=charge, answers=answers, other=last)


def covered(state: ScatterState, played: Round, charge: Charge, index: int) -> list[int]:
    """The answers that a ruling on this one would change, itself first."""
    if charge == "repeat" or (charge == "fit" and not state.options.shared_rulings):
        return [index]
    answer = played.answers[index]
    matching = _matching(played, answer)
    if charge == "split":
        matching = [
            (n, each) for n, each in matching if _spelt(state, each) == _spelt(state, answer)
        ]
    elif charge == "padding":
        matching = [(n, each) for n, each in matching if each.core]
    return sorted((n for n, _ in matching), key=lambda n: n != index)


def at_stake(played: Round, dispute: Dispute) -> set[int]:
    """Every answer whose score it could change."""
    if dispute.other is None:
        return set(dispute.answers)
    return {*dispute.answers, *(n for n, _ in _matching(played, played.answers[dispute.other]))}


def enforce(played: Round, dispute: Dispute) -> None:
    answers = [played.answers[index] for index in dispute.answers]
    if dispute.charge == "join" and dispute.other is not None:
        old, new = set(map(group_of, answers)), group_of(played.answers[dispute.other])
        for _, answer in played.in_slot(answers[0].slot):
            answer.group = new if answer.group in old else answer.group
            answer.core_group = new if answer.core_group in old else answer.core_group
    elif dispute.charge == "split":
        fresh = min(0, *(answer.group for answer in played.answers)) - 1
        for answer in answers:
            answer.group, answer.by_spelling = fresh, False
    elif dispute.charge == "repeat":
        answers[0].twin = _alone(dispute.answers[0])
    else:
        for answer in answers:
            answer.struck |= dispute.charge == "fit"
            answer.trimmed |= dispute.charge == "padding"


def _spelt(state: ScatterState, answer: Answer) -> str:
    return key(answer.text, language(state.language))


def _alone(index: int) -> int:
    """A `twin` that no other answer has."""
    return -1 - index


def _matching(played: Round, answer: Answer) -> list[Entry]:
    group = group_of(answer)
    return [(n, each) for n, each in played.in_slot(answer.slot) if group_of(each) == group]


def _unlike_match(state: ScatterState, played: Round, answer: Answer) -> int | None:
    """An answer that matches this one but is spelt differently."""
    whole = ((n, each) for n, each in _matching(played, answer) if not each.trimmed)
    unlike = (n for n, each in whole if _spelt(state, each) != _spelt(state, answer))
    return None if answer.trimmed else next(unlike, None)
