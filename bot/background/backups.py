"""Nightly backups."""

import asyncio
import glob
import logging
import sqlite3
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from db import backup

log = logging.getLogger(__name__)

HOUR = 4
"""By the host's own clock."""
LOOK_EVERY = 300


class Nightly(NamedTuple):
    database: Path
    folder: Path
    kept: int

    async def run(self) -> None:
        """A night that the bot was down for is made up soon after it starts."""
        while True:
            await asyncio.sleep(LOOK_EVERY)
            try:
                await asyncio.to_thread(self.make_if_due, datetime.now().astimezone())
            except (sqlite3.Error, OSError) as error:
                log.error("The nightly backup in %s failed: %s", self.folder, error)

    def make_if_due(self, now: datetime) -> None:
        """Old ones go only once a new one is whole. Files with other names are left alone."""
        name = f"{self.database.stem}-nightly"
        target = self.folder / f"{name}-{now - timedelta(hours=HOUR):%Y%m%d}.db"
        if target.exists():
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        backup.take(self.database, target)
        log.info("Backed up to %s", target)
        others = sorted(set(self.folder.glob(f"{glob.escape(name)}-{'[0-9]' * 8}.db")) - {target})
        for old in others[: max(0, len(others) + 1 - self.kept)]:
            old.unlink()
