"""`rumpus status`: whether a bot is running on the database and connected, and what it has on."""

import argparse
import json
import sqlite3
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from bot.background import presence
from bot.cli.environment import load_settings
from bot.cli.lock import is_in_use
from bot.text import duration
from db import backup, outbox, restoring


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object, for monitors")


def run(arguments: argparse.Namespace) -> int:
    """Exits 1 unless a bot is running and connected."""
    found = facts(load_settings().database)
    print(json.dumps(found) if arguments.json else _in_words(found))
    return int(not found["connected"])


def facts(database: Path) -> dict[str, Any]:
    now, last_backup = time.time(), backup.last_taken(database)
    noted = presence.read(database) if is_in_use(database) else None
    open_tables = queue = None
    try:
        with backup.connect(database, mode="ro") as conn:
            open_tables, queue = len(restoring.open_tables(conn)), outbox.count(conn)
    except sqlite3.Error:
        pass  # There is none yet, or it is for `doctor` to say what is wrong.
    return {
        "running": noted is not None,
        "connected": bool(noted and noted.connected and now - noted.written < presence.STALE),
        "uptime_seconds": max(0, round(now - noted.started)) if noted else None,
        "open_tables": open_tables,
        "queue": queue,
        "last_backup": last_backup
        and datetime.fromtimestamp(last_backup, UTC).isoformat(timespec="seconds"),
    }


def _in_words(found: dict[str, Any]) -> str:
    if not found["running"]:
        lines = ["Rumpus is not running."]
    else:
        state = "connected" if found["connected"] else "not connected"
        lines = [f"Rumpus is running and {state}.", f"Uptime: {duration(found['uptime_seconds'])}"]
    if found["open_tables"] is None:
        lines.append("The database is missing or cannot be read: see `rumpus doctor`.")
    else:
        lines += [f"Open tables: {found['open_tables']}", f"Queue: {found['queue']} to send"]
    lines.append(f"Last backup: {found['last_backup'] or 'none'}")
    return "\n".join(lines)
