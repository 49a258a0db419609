"""`rumpus judge`: the Scattergories referee on tab-separated lines, one verdict a line."""

import argparse
import io
import sys

from bot.cli import CommandError
from bot.cli.environment import load_settings
from bot.games.scatter.content import is_party, known_answers
from bot.languages import ENGLISH, Language, languages
from bot.words.fit import ModelError, doubts, use_model
from bot.words.same import same

COLUMNS = {"same": ("category", "a", "b"), "fit": ("category", "answer")}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "question",
        choices=COLUMNS,
        help="same: reads category, a, b and prints 1 if they match, else 0; "
        "fit: reads category, answer and prints 1, or 0 if it is doubtful. "
        "Lines come from standard input, with tabs between the columns.",
    )
    parser.add_argument(
        "--language", choices=languages(), default="en", help="of the categories and answers"
    )


def run(arguments: argparse.Namespace) -> int:
    columns, language = COLUMNS[arguments.question], languages()[arguments.language]
    if arguments.question == "fit":
        try:
            use_model(load_settings().referee_model)
        except ModelError as error:
            raise CommandError(str(error)) from error
    try:
        for number, line in enumerate(io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig"), 1):
            if not line.rstrip("\n"):
                continue
            row = line.rstrip("\n").split("\t")
            if len(row) != len(columns):
                raise CommandError(
                    f"Line {number} should have {len(columns)} columns with tabs between them "
                    f"({', '.join(columns)}), but has {len(row)}."
                )
            print(int(verdict(*row, language=language)), flush=True)
    except UnicodeDecodeError as error:
        raise CommandError("The input is not UTF-8 text. Save it as UTF-8.") from error
    return 0


def verdict(
    category: str, answer: str, other: str | None = None, *, language: Language = ENGLISH
) -> bool:
    """Whether two answers match or, given one, whether it passes without a doubt."""
    known = known_answers(category, language)
    if other is None:
        party = is_party(category, language)
        found = doubts(category, [answer], known=known, gibberish_only=party, language=language)
        return found == [None]
    return same(category, answer, other, known, language)
