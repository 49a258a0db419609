"""Computer players. Easy plays any legal move; hard looks a spin ahead."""

from random import Random

from bot.games.content import Level
from bot.games.ellsworth.board import BONUS_MOVE, SPINS, Board
from bot.games.ellsworth.race import Choice, Race

KNOWS: dict[Level, float] = {"easy": 0.4, "medium": 0.6, "hard": 0.8}
"""How often each level knows the answer to a question. Otherwise it guesses."""
NEXT_TURN = 0.7
"""What a letter next turn is worth beside one now: somebody else may get there first."""
SAFE_LEAD = 5
"""With this many letters more than anyone else, only speed matters."""
LETTER = 12.0
"""What a letter towards that lead is worth, in spaces."""
WIN = 200.0


def choose(race: Race, level: Level, rng: Random) -> int:
    """The index of the choice that a computer of this level makes."""
    choices = race.choices()
    return rng.randrange(len(choices)) if level == "easy" else _best(race, choices)


def obvious(race: Race) -> Choice | None:
    """The best choice, where it is not worth keeping a table waiting.

    That is: entering the house, one plain space or another while the pool has letters, and
    which of a single rival's letters to take once every pawn has passed the colours.
    """
    if not (choices := race.choices()):
        return None
    if not race.gate_open:
        idle = all(choice.gives == "nothing" for choice in choices)
    elif race.phase == "bonus":
        one_rival = len({choice.holder for choice in choices}) == 1
        idle = one_rival and min(race.pawns) >= race.board.home.start
    else:
        idle = choices[0].gives == "win"
    return choices[_best(race, choices)] if idle else None


def is_dilemma(race: Race) -> bool:
    """Whether each way brings a letter of the pool within a spin that the other way does not."""
    reach = [set(race.within_a_spin(choice.space)) for choice in race.choices()]
    return bool(reach) and set[int]().union(*reach) not in reach


def answer(right: int, knows: float, rng: Random, options: int = 3) -> int:
    """The index of the answer given by somebody who knows that share of them."""
    return right if rng.random() < knows else rng.randrange(options)


def _best(race: Race, choices: list[Choice]) -> int:
    if race.gate_open:
        worth = [_part_two(race, choice) for choice in choices]
    else:
        pool = {race.board.part_one[letter] for letter in race.held(None)}
        worth = [_part_one(race.board, choice.space, pool) for choice in choices]
    return worth.index(max(worth))


def _part_one(board: Board, space: int, pool: set[int]) -> float:
    """The letters to expect from landing here: now, by bonus moves and by the next spin."""
    if space in pool:
        if not (rest := pool - {space}):
            return 1.0
        bonus_moves = board.landings(space, BONUS_MOVE, gate_open=False, may_enter=False)
        return 1 + max(_part_one(board, to, rest) for to in bonus_moves)
    distances = {abs(space - colour) for colour in pool}
    hits = len(distances.intersection(SPINS)) / len(SPINS)
    return NEXT_TURN * hits - min(distances) / 1000


def _part_two(race: Race, choice: Choice) -> float:
    """What a choice is worth in spaces, with the best use of the next spin counted in."""
    if choice.gives == "win":
        return 2 * WIN
    board, rivals, space = race.board, race.counts(), choice.space
    letters, rivals[race.seat] = rivals[race.seat], 0
    if choice.gives in ("letter", "choice", "any letter"):  # not shown
        letters += 1
        rivals[rivals.index(max(rivals)) if choice.holder is None else choice.holder] -= 1
    elif choice.gives == "advance":
        space = min(space + BONUS_MOVE, board.home[-1])
    lead = letters - max(rivals)
    after_spin = (
        max(
            _landing(race, to, lead)
            for to in board.landings(space, spin, gate_open=True, may_enter=lead > 0)
        )
        for spin in SPINS
    )
    return sum(after_spin) / len(SPINS) + letters / 100


def _landing(race: Race, space: int, lead: int) -> float:
    board = race.board
    if space == board.house:
        return WIN
    letter = board.colours.get(space)
    if space == board.bonus or (letter is not None and race.holders[letter] != race.seat):
        lead += 1
    # Hurrying helps only a leader. Anyone else wants colours still ahead, or the BONUS SPACE.
    progress = space - board.gate if lead > 0 else -min(space, board.home.start) / 4
    near_bonus = space in board.home and abs(space - board.bonus) in SPINS
    return LETTER * min(lead, SAFE_LEAD) + progress + near_bonus
