"""`rumpus pack check FILE`: show a pack as the bot would read it."""

import argparse
import io
import sys
from pathlib import Path

from bot.cli import CommandError
from bot.packs import MAX_BYTES, PackError, read_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    summary = "print each category with its list, or each question with its answers and level"
    check = actions.add_parser("check", help=summary, description=summary)
    check.add_argument(
        "file", type=Path, metavar="FILE", help="a .txt, .csv, .tsv, .json or .xlsx file"
    )


def run(arguments: argparse.Namespace) -> int:
    path: Path = arguments.file
    try:
        with path.open("rb") as file:
            _, pack, skipped = read_file(file.read(MAX_BYTES + 1), path.name)
    except OSError as error:
        raise CommandError(f"cannot open {path}: {error.strerror}") from error
    except PackError as error:
        raise CommandError(f"{path}: {error}") from error
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    for one in pack.lists:
        for category in one.categories:
            print(one.name, category, sep="\t")
    for question in pack.questions:
        # There are always two columns of wrong answers, as a game deals no more.
        first, second, *_ = (*question.wrong, "")
        print(question.text, question.right, first, second, question.level, sep="\t")
    if skipped:
        raise CommandError("\nrumpus: ".join(f"{path}: {error}" for error in skipped))
    return 0
