"""Challenges, votes and moderators' rulings (S14 to S17)."""

from collections.abc import Sequence
from typing import TypeVar

from bot.games.contract import Refusal, Turn
from bot.games.scatter import precedents
from bot.games.scatter.marks import group_of
from bot.games.scatter.messages import (
    Accused,
    Ballot,
    Challenge,
    Challenged,
    Overrule,
    Overruled,
    Vote,
)
from bot.games.scatter.state import Charge, Dispute, Round, ScatterState
from bot.words.text import key

T = TypeVar("T")

REVIEW = "review"
TIME_TO_VOTE = 20
"""A challenge leaves at least this many seconds; in a long game, a whole review period."""
MOST_ANNOUNCED = 10
"""Further challenges are found under Vote, and do not flood the channel."""


def chosen(items: Sequence[T], index: int) -> T:
    """What a button or menu refers to by its number."""
    if not 0 <= index < len(items):
        raise Refusal("That is no longer on offer. Open the menu again to see what is.")
    return items[index]


def challenges_left(state: ScatterState, seat: int) -> int:
    """One that is upheld is given back."""
    spent = sum(d.challenger == seat and not d.upheld for d in state.disputes)
    return state.options.challenges - spent


def unvoted(state: ScatterState, seat: int) -> list[int]:
    """The open disputes on which a seat has not voted."""
    return [n for n, d in enumerate(state.disputes) if d.upheld is None and seat not in d.votes]


def charges(state: ScatterState, played: Round, index: int) -> list[Charge]:
    """What could be changed about an answer."""
    answer = chosen(played.answers, index)
    rivals = [a for a in played.answers if a.slot == answer.slot and not a.struck]
    possible: dict[Charge, object] = {
        "fit": True,
        "padding": answer.core and not answer.trimmed,
        "split": _unlike_match(played, index) is not None,
        "join": any(group_of(a) != group_of(answer) for a in rivals),
    }
    return [] if answer.struck else [charge for charge, applies in possible.items() if applies]


def challenge(state: ScatterState, action: Challenge, turn: Turn) -> None:
    """Open a dispute; or, if the same one is open, vote for it at no cost."""
    dispute = _frame(state, state.round, action.charge, action.answer, action.other)
    if action.charge in state.round.answers[action.answer].settled:
        raise Refusal("That has been settled before. Only a moderator can reopen it.")
    for number, earlier in enumerate(state.disputes):
        if earlier.charge == dispute.charge and _about(state, earlier) == _about(state, dispute):
            return vote(state, Vote(seat=action.seat, dispute=number, uphold=True), turn)
    if challenges_left(state, action.seat) <= 0:
        raise Refusal("You have no challenges left in this review. You can still vote.")
    dispute.challenger, number = action.seat, len(state.disputes)
    state.disputes.append(dispute)
    state.ready = [seat for seat in state.ready if seat == action.seat]
    deadline = state.deadlines[REVIEW]
    left = deadline.at - turn.now if deadline.held is None else deadline.held
    needed = TIME_TO_VOTE if deadline.short else min(state.options.long_review, state.span)
    deadline.extend(max(0, needed - left))
    vote(state, Vote(seat=action.seat, dispute=number, uphold=True), turn)
    announced = sum(each.challenger is not None for each in state.disputes)
    news = Challenged(number=len(state.rounds), index=number, dispute=dispute, step=state.step)
    if dispute.upheld is None and announced <= MOST_ANNOUNCED:
        turn.events.append(news)
    if dispute.upheld is None and not deadline.short:
        authors = {state.round.answers[index].seat for index in _about(state, dispute)}
        turn.events += [
            Accused(seat=seat, challenge=news) for seat in sorted(authors - {action.seat})
        ]
    return None


def vote(state: ScatterState, action: Vote, turn: Turn) -> None:
    """Cast or change a vote. A dispute is decided as soon as the rest could not change it."""
    dispute = chosen(state.disputes, action.dispute)
    if dispute.upheld is None:
        dispute.votes[action.seat] = action.uphold
        people = state.people
        cast = [dispute.votes[seat] for seat in people if seat in dispute.votes]
        if len(cast) == len(people) or max(sum(cast), len(cast) - sum(cast)) * 2 > len(people):
            decide(state, dispute, turn)
    turn.events.append(Ballot(seat=action.seat, dispute=action.dispute))


def decide(state: ScatterState, dispute: Dispute, turn: Turn) -> None:
    """Count the votes and act on them. A clear verdict of two or more people is remembered."""
    dispute.upheld = _carried(state, dispute)
    winners = sum(choice == dispute.upheld for choice in dispute.votes.values())
    if winners >= 2 and winners * 2 > len(dispute.votes):
        _remember(
            state, state.round, dispute, turn, upheld=dispute.upheld, firm=len(state.people) > 2
        )
    if dispute.upheld:
        _enforce(state.round, dispute)


def overrule(state: ScatterState, action: Overrule, turn: Turn) -> None:
    """A moderator's word is final, and closes any open dispute about the same answers."""
    played = chosen(state.rounds, action.round)
    chosen(played.answers, action.answer)
    if action.verdict == "allow":
        dispute = Dispute(charge="fit", answers=_covered(state, played, "fit", action.answer))
        for index in dispute.answers:
            played.answers[index].struck = played.answers[index].trimmed = False
        if played.answers[action.answer].core:
            _remember(state, played, dispute.but(charge="padding"), turn, upheld=False)
    else:
        dispute = _frame(state, played, action.verdict, action.answer, action.other)
        _enforce(played, dispute)
    upheld = action.verdict != "allow"
    _remember(state, played, dispute, turn, upheld=upheld)
    ruled: list[Charge] = ["fit", "padding"] if not upheld else [dispute.charge]
    for index in dispute.answers:
        played.answers[index].settled += ["split", "join"] if dispute.other is not None else ruled
    for open_one in state.disputes if played is state.round else ():
        overlaps = set(open_one.answers) & {*dispute.answers, dispute.other}
        if open_one.upheld is None and open_one.charge in ruled and overlaps:
            open_one.upheld = upheld
    ruling = action.but(other=dispute.other)
    turn.events.append(Overruled(ruling=ruling, answers=dispute.answers))


def _carried(state: ScatterState, dispute: Dispute) -> bool:
    people = set(state.people)
    votes = {seat: choice for seat, choice in dispute.votes.items() if seat in people}
    authors = {state.round.answers[index].seat for index in _about(state, dispute)} & people
    ayes = {seat for seat, choice in votes.items() if choice}
    striking = dispute.charge != "split"
    if len(people) == 2 and authors and striking:
        if authors <= ayes:
            return True
        if dispute.challenger is not None or authors == people:
            return False
    if len(ayes) * 2 == len(votes):
        votes = {seat: choice for seat, choice in votes.items() if seat not in authors}
    enough = not striking or len(ayes) * 4 >= len(people - authors)
    return enough and sum(votes.values()) * 2 > len(votes)


def _about(state: ScatterState, dispute: Dispute) -> set[int]:
    """Every answer whose score is at stake."""
    answers = state.round.answers
    if dispute.other is None:
        return set(dispute.answers)
    group = group_of(answers[dispute.other])
    return {*dispute.answers, *(n for n, a in enumerate(answers) if group_of(a) == group)}


def _frame(
    state: ScatterState, played: Round, charge: Charge, index: int, other: int | None
) -> Dispute:
    if charge not in charges(state, played, index):
        raise Refusal("That no longer applies to this answer. Choose it again to see what does.")
    if charge == "split":
        other = _unlike_match(played, index)
    elif charge == "join":
        first = played.answers[index]
        second = first if other is None else chosen(played.answers, other)
        if first.slot != second.slot or group_of(first) == group_of(second):
            raise Refusal("Choose a different answer from the same category.")
    else:
        other = None
    return Dispute(charge=charge, answers=_covered(state, played, charge, index), other=other)


def _covered(state: ScatterState, played: Round, charge: Charge, index: int) -> list[int]:
    answer = played.answers[index]
    if charge == "fit" and not state.options.shared_rulings:
        return [index]
    matching = [n for n, a in enumerate(played.answers) if group_of(a) == group_of(answer)]
    if charge == "split":
        matching = [n for n in matching if key(played.answers[n].text) == key(answer.text)]
    elif charge == "padding":
        matching = [n for n in matching if played.answers[n].core]
    return sorted(matching, key=lambda n: n != index)


def _unlike_match(played: Round, index: int) -> int | None:
    """An answer that matches this one but is spelt differently."""
    answer = played.answers[index]
    matching = ((n, a) for n, a in enumerate(played.answers) if group_of(a) == group_of(answer))
    unlike = (n for n, a in matching if not a.trimmed and key(a.text) != key(answer.text))
    return None if answer.trimmed else next(unlike, None)


def _enforce(played: Round, dispute: Dispute) -> None:
    answers = [played.answers[index] for index in dispute.answers]
    fresh = min(0, *(answer.group for answer in played.answers)) - 1
    for answer in answers:
        if dispute.charge == "fit":
            answer.struck = True
        elif dispute.charge == "padding":
            answer.trimmed = True
        elif dispute.charge == "split":
            answer.group, answer.by_spelling = fresh, False
    if dispute.charge == "join" and dispute.other is not None:
        old, new = group_of(answers[0]), group_of(played.answers[dispute.other])
        for answer in played.answers:
            answer.group = new if answer.group == old else answer.group
            answer.core_group = new if answer.core_group == old else answer.core_group


def _remember(
    state: ScatterState,
    played: Round,
    dispute: Dispute,
    turn: Turn,
    *,
    upheld: bool,
    firm: bool = True,
) -> None:
    indexes = (dispute.answers[0], dispute.other)
    answers = [played.answers[index] for index in indexes if index is not None]
    category = state.slots(played)[answers[0].slot].category
    turn.events.append(
        precedents.record(
            dispute.charge, category, *(a.text for a in answers), upheld=upheld, firm=firm
        )
    )
