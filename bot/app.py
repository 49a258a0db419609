"""The one way to build the bot. All wiring is here."""

import importlib
import pkgutil
import secrets
from collections.abc import Callable
from functools import partial
from os import PathLike
from pathlib import Path

import cogs
from bot.background import presence
from bot.background.backups import Nightly
from bot.background.closing import Closer
from bot.background.jobs import Jobs
from bot.background.marker import Marker
from bot.background.recovery import Recovery
from bot.background.timer import Timer
from bot.client import Rumpus
from bot.incoming.missed import MissedDms
from bot.incoming.receiver import Receiver
from bot.outgoing.cards import Cards
from bot.outgoing.queue import Queue
from bot.outgoing.sender import Sender
from bot.outgoing.ticks import Ticks
from bot.store import Store
from bot.tasks import Tasks
from bot.transport.clock import Clock, host_time
from bot.transport.gateway import Gateway
from bot.transport.rate_limit import RateLimit
from bot.transport.rest import Rest
from cogs.renderer import Renderer
from db.connection import Database


def create_bot(
    *,
    database: str | PathLike[str],
    seed: int | None = None,
    request_rate: float | None = None,
    shards: int | None = 1,
    referee_process: bool = False,
    referee_model: str | None = None,
    local_time: Callable[[], float] = host_time,
    backups_kept: int = 0,
    backup_folder: Path | None = None,
    status_note: bool = False,
) -> Rumpus:
    """A discord.py bot, ready to log in; by default on one shard, with no limit on its requests.

    `database` is created or migrated at login. With a `seed`, the same play gets the same dice.
    The solver runs in a spawned process, so a script needs the usual `__main__` guard.
    """
    clock = Clock(local_time)
    bot = Rumpus(shards, Gateway(clock))
    bot.seed = secrets.randbits(128) if seed is None else seed
    bot.db, bot.tasks = Database(Path(database)), Tasks()
    bot.store = store = Store(bot.db, bot.gateway)
    bot.renderer = Renderer(bot)
    bot.rest = rest = Rest(bot, RateLimit(request_rate), clock)
    cards = Cards(store, rest, bot.renderer)
    sender = Sender(store, rest, bot.renderer, cards)
    bot.queue = Queue(store, bot.tasks, sender, Ticks(store, bot.tasks, cards), rest.limit)
    missed = MissedDms(store, bot.tasks, rest)
    receiver = Receiver(store, bot.tasks, missed)
    bot.jobs = Jobs(store, bot.tasks)
    recovery = Recovery(rest, store, bot.tasks, missed)
    bot.marker = Marker(store, bot.tasks, bot.jobs, recovery, missed)
    timer = Timer(store, bot.tasks, Closer(store, rest, recovery, missed), bot.seed)

    clock.listeners.append(timer.reset)
    store.listeners += [bot.queue.follow, timer.follow, recovery.follow, bot.jobs.follow]
    store.listeners.append(bot.marker.follow)
    for listener in (
        receiver.on_message,
        receiver.on_raw_message_edit,
        recovery.on_shard_connect,
        recovery.on_shard_resumed,
        recovery.on_shard_disconnect,
    ):
        bot.add_listener(listener)

    bot.starters += [bot.db.open, sender.open, partial(bot.marker.open, bot.seed)]
    bot.starters.append(partial(load_cogs, bot))
    if referee_process:
        bot.starters.append(partial(bot.jobs.start_referee, referee_model))
    if backups_kept:
        folder = backup_folder or bot.db.path.parent / "backups"
        bot.starters.append(bot.tasks.starter(Nightly(bot.db.path, folder, backups_kept).run))
    if status_note:
        note = partial(presence.keep, bot.db.path, bot.is_connected)
        bot.starters.append(bot.tasks.starter(note))
    bot.stoppers += [recovery.stop, timer.stop, bot.tasks.stop, bot.jobs.stop, bot.db.close]
    return bot


async def load_cogs(bot: Rumpus) -> None:
    # Not `load_extension`, which would run each module again for every bot in a process.
    for found in pkgutil.iter_modules(cogs.__path__, "cogs."):
        if setup := getattr(importlib.import_module(found.name), "setup", None):
            await setup(bot)
