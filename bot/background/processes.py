"""The worker processes: one for the solver, one for the referee. This imports nothing heavy."""

import gc
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def new_process(*, niceness: int) -> ProcessPoolExecutor:
    """It starts with its first job."""
    spawn = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, spawn, _follow_parent, (niceness,))


def _follow_parent(niceness: int) -> None:
    """Leave Ctrl-C to the bot, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def wait() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


def prepare_referee(model: str | None) -> None:
    """Load all that judging needs, so that no reveal waits for it."""
    from bot.tables.catalogue import games
    from bot.words import fit, same

    games()
    same.warm()
    fit.warm()
    fit.use_model(model)
    gc.freeze()
