"""The course of a game: roll, answer, reveal, review, score, and again until someone has won."""

from string import ascii_uppercase

from bot.games.contract import Refusal, Turn
from bot.games.deadlines import Deadline
from bot.games.scatter import answering, deal, marks, review
from bot.games.scatter.messages import Judged, Noted, Revealed, ReviewOpened, Scored, StarRolled
from bot.games.scatter.phrasing import phrasing
from bot.games.scatter.state import Round, ScatterState
from bot.languages import language
from bot.text import phrase

STAR = "star"
TIME_TO_PICK = 30
MOST_TIEBREAKS = 3
MOST_SLOTS = 24
"""The longest sealed sheet; Discord's selects hold 25."""


def used_letters(state: ScatterState) -> list[str]:
    return [letter for played in state.rounds for letter in played.letters]


def begin(state: ScatterState, seats: list[int], turn: Turn, *, tiebreak: bool = False) -> None:
    """Roll for a round. A sealed game rolls all its letters now, and rerolls the star."""
    played = Round(letters=[], seats=seats[:], tiebreak=tiebreak, seed=turn.rng.getrandbits(32))
    state.rounds.append(played)
    state.disputes, state.ready = [], []
    if state.pace == "sealed":
        count = 1 if state.drop_in else state.options.rounds
        if count > (most := MOST_SLOTS // len(state.categories)):
            raise Refusal(
                "A sealed sheet holds {size} answers. Open a table with rounds:{most}.",
                size=MOST_SLOTS,
                most=most,
            )
        for _ in range(count):
            played.letters.append(deal.roll(state.options, played.letters, turn.rng, star=False))
        return answering.begin(state, turn)
    state.roller = next((seat for seat in seats if seat > state.roller), seats[0])
    face = deal.roll(state.options, used_letters(state), turn.rng, star=True)
    if face != deal.STAR or state.levels[state.roller]:
        return set_letter(state, None if face == deal.STAR else face, turn)
    state.phase, state.step = "star", state.step + 1
    state.deadlines[STAR] = (
        Deadline.after_prompts(turn.now, TIME_TO_PICK)
        if state.pace == "live"
        else Deadline(at=turn.now + state.span / 2)
    )
    return turn.events.append(StarRolled(seat=state.roller))


def pick(state: ScatterState, seat: int, typed: str, stamp: float, turn: Turn) -> None:
    """The roller of the Wild Star names any unused letter (S3)."""
    typed = typed.strip(" .!|*\"'“”‘’\n")
    letter = phrasing(language(state.language)).letter.sub("", typed).upper()
    if seat != state.roller:
        raise Refusal("Only the player who rolled the Wild Star picks the letter.")
    if not state.deadlines[STAR].allows(stamp):
        raise Refusal("Time was up, so the die picks the letter.")
    if len(letter) != 1 or letter not in ascii_uppercase:
        raise Refusal("You rolled the Wild Star. Send just one letter, A to Z, for this round.")
    if letter in used_letters(state):
        raise Refusal("{letter} has been played in this game. Pick another letter.", letter=letter)
    turn.events.append(Noted(seat=seat, text=phrase("The key letter is {letter}.", letter=letter)))
    set_letter(state, letter, turn)


def set_letter(state: ScatterState, letter: str | None, turn: Turn) -> None:
    """Start the round on a letter, or on a random unused one."""
    state.deadlines.pop(STAR, None)
    letter = letter or deal.roll(state.options, used_letters(state), turn.rng, star=False)
    state.round.letters.append(letter)
    answering.begin(state, turn)


def reveal(state: ScatterState, judged: Judged, turn: Turn) -> None:
    """Show the answers, and open the review if there is anything to review."""
    options, live = state.options, state.pace == "live"
    state.rounds[-1] = judged.round
    state.sheets, state.window = {}, None
    state.phase, state.step = "review", state.step + 1
    seconds = options.review if live else min(options.long_review, state.span)
    reviewing = seconds and _worth_reviewing(state) and (options.challenges or judged.doubts)
    state.disputes = list(judged.doubts) if reviewing else []
    turn.events.append(
        Revealed(
            number=len(state.rounds),
            round=judged.round,
            doubts=judged.doubts if reviewing else [],
            step=state.step,
            review_until=turn.now + seconds if reviewing else None,
        )
    )
    if not reviewing:
        return score(state, turn)
    state.deadlines[review.REVIEW] = Deadline(at=turn.now + seconds, short=live, grace=0)
    if not live:
        turn.events += [ReviewOpened(seat=seat) for seat in state.people]
    return None


def score(state: ScatterState, turn: Turn) -> None:
    """Close the review, then play the next round or tie-break, or end the game."""
    state.deadlines.clear()
    for dispute in state.disputes:
        if dispute.upheld is None:
            review.decide(state, dispute, turn)
    tiebreaks = sum(played.tiebreak for played in state.rounds)
    goes_on = state.pace != "sealed" and len(state.active) > 1
    more_rounds = goes_on and len(state.rounds) < state.options.rounds
    leaders = [seat for seat, place in marks.ranking(state).items() if place == 1]
    contested = len(leaders) > 1 and tiebreaks < MOST_TIEBREAKS and bool(state.round.answers)
    tied = leaders if goes_on and contested and not more_rounds else []
    if state.round.seats:
        turn.events.append(
            Scored(
                number=len(state.rounds),
                points=marks.points(state, state.round),
                totals=marks.totals(state),
                disputes=state.disputes,
                tied=tied,
            )
        )
    if more_rounds or tied:
        begin(state, tied or state.active, turn, tiebreak=bool(tied))
    else:
        state.phase, state.step, state.disputes = "over", state.step + 1, []


def end_early(state: ScatterState, turn: Turn) -> None:
    """One player is left, and wins. What they have written is still revealed."""
    state.deadlines.clear()
    if state.phase == "review":
        score(state, turn)
    elif state.phase == "star":
        state.rounds.pop()
        state.phase, state.step = "over", state.step + 1
    else:
        state.phase = "judging"


def _worth_reviewing(state: ScatterState) -> bool:
    return bool(state.people and state.round.answers and len(state.active) > 1)
