"""What a vote needs, and how it came out (S14)."""

import math

from bot.games.scatter.charges import at_stake
from bot.games.scatter.state import Dispute, Reason, ScatterState

SECONDED = 2
"""Joining answers strikes none, so at any size of table it is enough that somebody seconds it."""


def set_terms(state: ScatterState, dispute: Dispute) -> None:
    """Note what it needs from the table as that now stands."""
    voters, authors = set(state.voters), _authors(state, dispute)
    quarter = max(1, math.ceil(len(voters - authors) / 4))
    restores = dispute.charge in ("split", "repeat")
    if restores:
        dispute.needs = 1
    else:
        dispute.needs = min(quarter, SECONDED) if dispute.charge == "join" else quarter
    one_sided = dispute.challenger is not None or authors == voters
    dispute.by_consent = len(voters) == 2 and bool(authors) and one_sided and not restores


def is_settled(state: ScatterState, dispute: Dispute) -> bool:
    """Whether the votes still to come could not change it."""
    voters = state.voters
    cast = [dispute.votes[seat] for seat in voters if seat in dispute.votes]
    return len(cast) == len(voters) or max(sum(cast), len(cast) - sum(cast)) * 2 > len(voters)


def count(state: ScatterState, dispute: Dispute) -> tuple[bool, Reason]:
    """Whether it is upheld, and why. The votes of those who have left are dropped."""
    if state.options.host_rules:
        return any(dispute.votes.values()), "host" if dispute.votes else "no_votes"
    set_terms(state, dispute)
    voters, authors = set(state.voters), _authors(state, dispute)
    votes = dispute.votes = {seat: vote for seat, vote in dispute.votes.items() if seat in voters}
    ayes = {seat for seat, vote in votes.items() if vote}
    if not votes:
        return False, "no_votes"
    if dispute.by_consent:
        return (True, "conceded") if authors <= ayes else (False, "unconceded")
    reason: Reason = "votes"
    if len(ayes) * 2 == len(votes):
        votes, reason = {seat: vote for seat, vote in votes.items() if seat not in authors}, "tie"
    if sum(votes.values()) * 2 <= len(votes):
        return False, reason
    return (True, reason) if len(ayes) >= dispute.needs else (False, "too_few")


def _authors(state: ScatterState, dispute: Dispute) -> set[int]:
    answers = state.round.answers
    return {answers[index].seat for index in at_stake(state.round, dispute)} & set(state.voters)
