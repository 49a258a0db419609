"""Crosswords from a spill: judging a player's try, finding par, and playing as a computer."""

from bot.games.spill.crossword.computer import casual
from bot.games.spill.crossword.layout import BadTry, Layout
from bot.games.spill.crossword.solver import Par, solve
from bot.games.spill.crossword.spelling import hint
from bot.games.spill.crossword.tries import judge
from bot.games.spill.crossword.vocabulary import Vocabulary

__all__ = ["BadTry", "Layout", "Par", "Vocabulary", "casual", "hint", "judge", "solve"]
