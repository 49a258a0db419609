"""`rumpus solve LETTERS`: the best score on the first line, then its crossword."""

import argparse
import re
import sys

from bot.cli import CommandError
from bot.games.spill.crossword import Vocabulary, solve
from bot.games.spill.cubes import COUNT
from bot.languages import ENGLISH, languages
from bot.words.alphabet import alphabet

LONGEST_TEXT = 1_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "letters", nargs="+", metavar="LETTERS", help=f"2 to {COUNT} letters, in any case"
    )
    parser.add_argument(
        "--seconds", type=float, default=8, help="how long to search (default: %(default)s)"
    )
    parser.add_argument(
        "--language",
        choices=list(languages()),
        default=ENGLISH.code,
        help="whose words to use (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    spelling = alphabet(languages()[arguments.language])
    letters = spelling.fold(re.sub(r"[\s,]", "", "".join(arguments.letters))[:LONGEST_TEXT])
    if stray := re.search(f"[^{spelling.letters}]", letters):
        raise CommandError(f"{stray[0]!r} is not on a cube. Give only the letters A to Z.")
    if not 2 <= len(letters) <= COUNT:
        raise CommandError(f"Give 2 to {COUNT} letters, not {len(letters)}.")
    if not arguments.seconds > 0:
        raise CommandError("--seconds must be more than 0.")
    par = solve(letters.upper(), Vocabulary(language=arguments.language), arguments.seconds)
    if par.layout is None:
        print(-(len(letters) ** 2))
        print("These letters make no word, so every cube is left over.", file=sys.stderr)
        return 0
    print(par.layout.score, *par.layout.rows, sep="\n")
    if not par.proven:
        print("Best found, not proven. Raise --seconds to search for longer.", file=sys.stderr)
    return 0
