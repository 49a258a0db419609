"""The bot's side of the launcher.

Given an order as its argument, this process becomes the bot. Given none, it imports everything
once and forks a bot for each order on standard input, printing its pid and then its exit code.
"""

import gc
import importlib
import json
import os
import pkgutil
import sys
from pathlib import Path

from benchmarks.wire.model import Json


def live(order: Json) -> int:
    """Be the bot: `entry` is called with `argv`, after any `hooks`."""
    # The bot's workers import this module too. Under `rumpus` they load no discord.py; nor here.
    from benchmarks.wire.guard import confine

    os.chdir(order["folder"])
    os.environ.update(order["environment"])
    with Path(order["log"]).open("ab") as log, Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    confine(order["port"])
    for hook in order["hooks"]:
        pkgutil.resolve_name(hook)()
    return int(pkgutil.resolve_name(order["entry"])(order["argv"]))


def fork_on_demand() -> int:
    importlib.import_module("bot.cli.run")
    for package in ("cogs", "bot.daily", "bot.tables", "bot.games", "db"):
        path = importlib.import_module(package).__path__
        for module in pkgutil.walk_packages(path, f"{package}."):
            importlib.import_module(module.name)
    for load in ("bot.words.same:warm", "bot.words.fit:warm", "bot.words.dictionary:words"):
        pkgutil.resolve_name(load)()
    gc.freeze()
    for line in sys.stdin:
        if (pid := os.fork()) == 0:
            os.setpgid(0, 0)
            return live(json.loads(line))
        print(pid, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(live(json.loads(sys.argv[1])) if sys.argv[1:] else fork_on_demand())
