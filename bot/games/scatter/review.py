"""Challenges, votes and moderators' rulings (S14 to S17)."""

from bot.games.contract import Refusal, Turn
from bot.games.scatter import charges, marks, pacing, precedents, tally
from bot.games.scatter.charges import at_stake, chosen
from bot.games.scatter.messages import (
    Accused,
    Ballot,
    Challenged,
    ChallengeSeveral,
    Complaint,
    Overrule,
    Overruled,
    Vote,
)
from bot.games.scatter.state import Charge, Dispute, Round, ScatterState
from bot.languages import language
from bot.text import phrase_plural

MOST_AT_ONCE = 5
"""Each gets a row of buttons, and a message holds five."""
MOST_ANNOUNCED, MOST_ANNOUNCED_IN_CATEGORY = 10, 3
"""Further challenges are found under Vote, and do not flood the channel."""


def challenges_left(state: ScatterState, seat: int) -> int:
    """One that is upheld is given back."""
    spent = sum(d.challenger == seat and not d.upheld for d in state.disputes)
    return state.options.challenges - spent


def unvoted(state: ScatterState, seat: int) -> list[int]:
    """The open disputes on which a seat has not voted."""
    return [n for n, d in enumerate(state.disputes) if d.upheld is None and seat not in d.votes]


def challenge(state: ScatterState, action: ChallengeSeveral, turn: Turn) -> None:
    """Open a dispute for each complaint. Where the same one is open, vote for it at no cost."""
    seat, before = action.seat, len(state.disputes)
    if not 0 < len(action.complaints) <= MOST_AT_ONCE:
        raise Refusal("Choose up to {most} at a time.", most=MOST_AT_ONCE)
    left = challenges_left(state, seat)
    numbers = list(dict.fromkeys(_open(state, seat, each) for each in action.complaints))
    rules_alone = state.options.host_rules and action.hosts
    if challenges_left(state, seat) < 0 and not rules_alone:
        if left <= 0:
            raise Refusal("You have no challenges left in this review. You can still vote.")
        raise Refusal(
            phrase_plural(
                "You have {count} challenge left, so none of those was made. Choose fewer.",
                "You have {count} challenges left, so none of those was made. Choose fewer.",
                left,
            )
        )
    if rules_alone or not state.options.host_rules:
        for number in numbers:
            _cast(state, Vote(seat=seat, dispute=number, uphold=True), turn)
    if opened := [number for number in numbers if number >= before]:
        state.ready = [each for each in state.ready if each == seat]
        _announce(state, seat, opened, turn)
    turn.events.append(Ballot(seat=seat, dispute=numbers[0], more=numbers[1:]))


def vote(state: ScatterState, action: Vote, turn: Turn) -> None:
    """Cast or change a vote."""
    if state.options.host_rules and not action.hosts:
        raise Refusal("At this table the host rules alone.")
    _cast(state, action, turn)
    turn.events.append(Ballot(seat=action.seat, dispute=action.dispute))


def decide(state: ScatterState, dispute: Dispute, turn: Turn) -> None:
    """Count the votes and act on them. A clear verdict of two or more people is remembered."""
    dispute.upheld, dispute.reason = tally.count(state, dispute)
    winners = sum(choice == dispute.upheld for choice in dispute.votes.values())
    if winners >= 2 and winners * 2 > len(dispute.votes):
        firm = len(state.voters) > 2
        _remember(state, state.round, dispute, turn, upheld=dispute.upheld, firm=firm)
    if dispute.upheld:
        charges.enforce(state.round, dispute)


def overrule(state: ScatterState, action: Overrule, turn: Turn) -> None:
    """A moderator's word is final, and closes any open dispute about the same answers."""
    played = chosen(state.rounds, action.round)
    chosen(played.answers, action.answer)
    if action.verdict == "allow":
        covered = charges.covered(state, played, "fit", action.answer)
        dispute = Dispute(charge="fit", answers=covered)
        for index in dispute.answers:
            played.answers[index].struck = played.answers[index].trimmed = False
        if played.answers[action.answer].core:
            _remember(state, played, dispute.but(charge="padding"), turn, upheld=False)
    else:
        complaint = single(action.verdict, action.answer, action.other)
        dispute = charges.frame(state, played, complaint)
    upheld = action.verdict != "allow"
    _remember(state, played, dispute, turn, upheld=upheld)
    if upheld:
        charges.enforce(played, dispute)
    if played.points:
        played.points = marks.count(state, played)
    ruled: list[Charge] = ["fit", "padding"] if not upheld else [dispute.charge]
    settled: list[Charge] = ruled if dispute.other is None else ["split", "join"]
    for index in dispute.answers:
        played.answers[index].settled += settled
    for open_one in [*state.disputes, *state.doubts_to_come] if played is state.round else ():
        overlaps = set(open_one.answers) & {*dispute.answers, dispute.other}
        if open_one.upheld is None and open_one.charge in ruled and overlaps:
            open_one.upheld, open_one.reason = upheld, "moderator"
    ruling = action.but(other=dispute.other)
    turn.events.append(Overruled(ruling=ruling, answers=dispute.answers))


def single(charge: Charge, answer: int, other: int | None) -> Complaint:
    return Complaint(charge=charge, answer=answer, others=[] if other is None else [other])


def _open(state: ScatterState, seat: int, complaint: Complaint) -> int:
    """The number of its dispute. Taking up a doubt of the referee's costs no challenge (S16)."""
    played = state.round
    answer = chosen(played.answers, complaint.answer)
    if answer.slot not in state.slots_out:
        raise Refusal("That is no longer on offer. Open the menu again to see what is.")
    dispute = charges.frame(state, played, complaint)
    if complaint.charge in answer.settled:
        raise Refusal("That has been settled before. Only a moderator can reopen it.")
    stakes = at_stake(played, dispute)
    for number, earlier in enumerate(state.disputes):
        alike = earlier.charge == dispute.charge and earlier.answers[0] in stakes
        if alike and at_stake(played, earlier) == stakes:
            return number
    if answer.doubted != complaint.charge or complaint.charge == "join":
        dispute.challenger = seat
    tally.set_terms(state, dispute)
    state.disputes.append(dispute)
    return len(state.disputes) - 1


def _cast(state: ScatterState, action: Vote, turn: Turn) -> None:
    dispute = chosen(state.disputes, action.dispute)
    if dispute.upheld is None:
        dispute.votes[action.seat] = action.uphold
        if state.options.host_rules or tally.is_settled(state, dispute):
            decide(state, dispute, turn)


def _announce(state: ScatterState, seat: int, opened: list[int], turn: Turn) -> None:
    """Put new disputes to the table, with time to vote on them."""
    undecided = {n: state.disputes[n] for n in opened if state.disputes[n].upheld is None}
    if not undecided:
        return
    pacing.leave_time_to_vote(state, turn.now)
    first, *rest = undecided
    news = Challenged(
        number=len(state.rounds),
        index=first,
        dispute=undecided[first],
        more={number: undecided[number] for number in rest},
        step=state.step,
        by=seat,
    )
    if _room_to_announce(state, first):
        turn.events.append(news)
    if state.pace != "live":
        stakes = (index for each in undecided.values() for index in at_stake(state.round, each))
        authors = {state.round.answers[index].seat for index in stakes} - {seat}
        turn.events += [Accused(seat=author, challenge=news) for author in sorted(authors)]


def _room_to_announce(state: ScatterState, number: int) -> bool:
    earlier = [each for each in state.disputes[:number] if each.challenger is not None]
    if state.shown is None:
        return len(earlier) < MOST_ANNOUNCED
    answers = state.round.answers
    slot = answers[state.disputes[number].answers[0]].slot
    in_category = sum(answers[each.answers[0]].slot == slot for each in earlier)
    return in_category < MOST_ANNOUNCED_IN_CATEGORY


def _remember(
    state: ScatterState,
    played: Round,
    dispute: Dispute,
    turn: Turn,
    *,
    upheld: bool,
    firm: bool = True,
) -> None:
    """A repeat is about one sheet, and a failed join of three says nothing of any two of them."""
    first = played.answers[dispute.answers[0]]
    questions: list[tuple[str, ...]] = [(first.text,)]
    if dispute.other is not None:
        questions = _pairs(played, dispute, dispute.other)
    if dispute.charge == "repeat" or (questions[1:] and not upheld):
        return
    category, spoken = state.slots(played)[first.slot].category, language(state.language)
    turn.events += [
        precedents.record(
            dispute.charge, category, *texts, language=spoken, upheld=upheld, firm=firm
        )
        for texts in questions
    ]


def _pairs(played: Round, dispute: Dispute, other: int) -> list[tuple[str, ...]]:
    texts = {played.answers[n].group: played.answers[n].text for n in reversed(dispute.answers)}
    return [(text, played.answers[other].text) for text in texts.values()]
