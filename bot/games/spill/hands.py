"""What a seat has sent for one spill: which try counts, and the receipt that shows it."""

from bot.games.spill.messages import Receipt, Shown
from bot.games.spill.state import Hand, Round, SpillState, Try


def ranked(state: SpillState, hand: Hand) -> list[Try]:
    """The legal tries, best first."""

    def merit(sent: Try) -> tuple[int, int]:
        return state.worth(sent.layout), sent.layout.score if sent.layout else 0

    return sorted((t for t in hand.tries if t.layout), key=merit, reverse=True)


def best(state: SpillState, hand: Hand) -> Try | None:
    """The legal try that counts."""
    return next(iter(ranked(state, hand)), None)


def words_of(sent: Try) -> str:
    """What tells one crossword's sum from another's."""
    return " ".join(sorted(sent.layout.words)) if sent.layout else ""


def receipt(state: SpillState, round_: Round, seat: int, latest: Try | None = None) -> Receipt:
    """This seat's whole position, led by the try that it answers."""
    hand = round_.sent_by(seat)
    deadline = round_.window.deadline(state, seat)
    closed = deadline is None or deadline.grace <= 0
    ticking = not closed and not state.untimed
    done = seat in round_.window.done
    # A scheduled spill's reveal may be a day away.
    knows_par = state.mode == "practice" or (state.drop_in and done)
    return Receipt(
        seat=seat,
        step=state.step,
        letters=round_.letters,
        until=deadline.at if deadline and ticking and deadline.held is None else None,
        latest=_shown(state, hand, latest),
        par=round_.par.layout.score if round_.par and knows_par else None,
        best=_shown(state, hand, best(state, hand)),
        checking=any(t.text is not None for t in hand.tries),
        done=done,
        closed=closed,
    )


def _shown(state: SpillState, hand: Hand, sent: Try | None) -> Shown | None:
    if sent is None or sent.layout is None:
        return None
    hidden = state.mode == "classroom" and sent.claimed is None
    return Shown(
        layout=sent.layout,
        points=None if hidden else state.worth(sent.layout),
        claimed=sent.claimed,
        corrected=words_of(sent) in hand.corrected,
    )
