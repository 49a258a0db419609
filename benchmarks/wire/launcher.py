"""Start, stop and kill real bot processes."""

import asyncio
import json
import os
import signal
import sqlite3
import sys
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path

from benchmarks.wire.model import TOKEN

RUMPUS, BARE = "bot.cli:main", "benchmarks.wire.bare:main"
_CHILD = (sys.executable, "-u", "-m", "benchmarks.wire.child")
_ROOT = str(Path(__file__).parents[2])


@dataclass(frozen=True)
class Order:
    """What to run, against which stand-in, and the folder for its database and log."""

    port: int
    folder: Path
    entry: str = RUMPUS
    argv: Sequence[str] = ("run",)
    token: str = TOKEN
    hooks: Sequence[str] = ()
    """Functions to call in the process first, as `module:name`."""
    log_name: str = "bot.log"
    paced: bool = False
    """Keep the bot's own request rate, as for a stand-in whose limits are on."""

    @property
    def database(self) -> Path:
        return self.folder / "rumpus.db"

    @property
    def log(self) -> Path:
        return self.folder / self.log_name

    def peek(self) -> closing[sqlite3.Connection]:
        """The database, read-only: closing this tidies nothing that a crash has left."""
        return closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True, timeout=10))

    def json(self) -> str:
        environment = {"DISCORD_TOKEN": self.token, "RUMPUS_DATABASE": str(self.database)}
        environment |= {} if self.paced else {"RUMPUS_REQUEST_RATE": "0"}
        return json.dumps(vars(self) | {"log": self.log, "environment": environment}, default=str)


class Life:
    """One run of the bot, in a process group of its own with its workers."""

    def __init__(self, pid: int, exit_code: Awaitable[int]) -> None:
        self.pid = pid
        self.ended = asyncio.ensure_future(exit_code)

    def signal(self, number: int) -> None:
        if not self.ended.done():
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    async def wait(self, within: float = 20) -> int:
        """Its exit code."""
        return await asyncio.wait_for(asyncio.shield(self.ended), within)

    async def stop(self) -> int:
        """Send SIGTERM and wait."""
        self.signal(signal.SIGTERM)
        return await self.wait()

    async def kill(self) -> int:
        """Send SIGKILL, to its workers too, and wait."""
        self.signal(signal.SIGKILL)
        code = await self.wait()
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        return code


def _environment() -> dict[str, str]:
    """The operator's own settings never reach a bot under test."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("RUMPUS_", "DISCORD_"))}
    return kept | {"PYTHONPATH": _ROOT}


@asynccontextmanager
async def cold_start(order: Order) -> AsyncIterator[Life]:
    """A bot in a new interpreter, as a host would start it."""
    process = await asyncio.create_subprocess_exec(
        *_CHILD, order.json(), env=_environment(), process_group=0
    )
    life = Life(process.pid, process.wait())
    try:
        yield life
    finally:
        await life.kill()


class Nursery:
    """Forks one life at a time from a parent that has done all the importing."""

    def __init__(self, parent: asyncio.subprocess.Process) -> None:
        self._parent = parent
        self.life: Life | None = None

    async def start(self, order: Order) -> Life:
        assert self._parent.stdin and (self.life is None or self.life.ended.done())
        self._parent.stdin.write(order.json().encode() + b"\n")
        self.life = Life(await self._number(), self._number())
        return self.life

    async def _number(self) -> int:
        assert self._parent.stdout
        if not (line := await self._parent.stdout.readline()):
            raise RuntimeError("the bot could not be imported")
        return int(line)


@asynccontextmanager
async def nursery() -> AsyncIterator[Nursery]:
    pipe = asyncio.subprocess.PIPE
    parent = await asyncio.create_subprocess_exec(
        *_CHILD, stdin=pipe, stdout=pipe, env=_environment(), process_group=0
    )
    forks = Nursery(parent)
    try:
        yield forks
    finally:
        if forks.life:
            await forks.life.kill()
        assert parent.stdin
        parent.stdin.close()
        await parent.wait()
