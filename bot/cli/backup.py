"""`rumpus backup`: a consistent copy of the database, even while the bot runs."""

import argparse
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from bot.cli import CommandError
from bot.cli.environment import load_settings
from db import backup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target",
        nargs="?",
        type=Path,
        help="a new file, or a folder (default: beside the database)",
    )


def run(arguments: argparse.Namespace) -> int:
    database = load_settings().database
    if not database.is_file():
        raise CommandError(f"there is no database at {database}. Check RUMPUS_DATABASE.")
    target: Path = arguments.target or database.parent
    if target.is_dir():
        target /= f"{database.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    if target.exists():
        raise CommandError(f"{target} already exists. Choose a new name.")
    try:
        backup.take(database, target)
    except (sqlite3.Error, OSError) as error:
        raise CommandError(f"cannot copy {database} to {target} ({error}).") from None
    print(target)
    return 0
