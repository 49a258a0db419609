"""Computer players, who play as people do: spot a long word, then hang others on it."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.games.content import Level
from bot.games.spill.crossword.board import Board, first_slot, to_layout
from bot.games.spill.crossword.layout import Layout
from bot.games.spill.crossword.pool import Pool
from bot.games.spill.crossword.vocabulary import Vocabulary


class Skill(NamedTuple):
    commonness: int
    longest: int
    spots: float
    """The share of possible words that the player thinks of."""
    most_words: int
    attempts: int


SKILLS: dict[Level, Skill] = {
    "easy": Skill(commonness=20, longest=5, spots=0.5, most_words=3, attempts=1),
    "medium": Skill(commonness=35, longest=7, spots=0.3, most_words=4, attempts=2),
    "hard": Skill(commonness=50, longest=12, spots=0.7, most_words=6, attempts=8),
}


def casual(letters: str, level: Level, seed: int, vocabulary: Vocabulary) -> Layout | None:
    """A computer player's crossword, or None if it knows no word of these letters."""
    skill = SKILLS[level]
    rng = Random(f"{letters} {level} {seed}")
    known = replace(
        vocabulary,
        commonness=min(vocabulary.commonness, skill.commonness),
        longest=min(vocabulary.longest, skill.longest),
    ).offered(letters)
    spotted = [word for word in known if rng.random() < skill.spots] or known
    pool = Pool(letters, spotted)
    openings = sorted(spotted, key=lambda word: (-len(word), rng.random()))[: skill.attempts]
    layouts = [_build(pool, word, skill, rng) for word in openings]
    return max(layouts, key=lambda layout: layout.score, default=None)


def _build(pool: Pool, opening: str, skill: Skill, rng: Random) -> Layout:
    """Add the longest word that crosses cleanly, again and again."""
    board = Board().lay(first_slot(len(opening)), opening)
    spare = pool.all_cubes - pool.handful(opening)
    for _ in range(skill.most_words - 1):
        moves = [
            (slot, word, rest)
            for end in board.loose
            for slot in board.slots(end, len(opening))
            for word, rest in pool.fillings(slot, board.cubes, spare)
        ]
        for slot, word, rest in sorted(moves, key=lambda move: (-len(move[0]), rng.random())):
            if not (grown := board.lay(slot, word)).touching():
                board, spare = grown, rest
                break
    return to_layout(board.cubes, pool.letters)
