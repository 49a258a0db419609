"""Start-up of the solver's process. It imports nothing heavy."""

import multiprocessing
import os
import signal
import threading


def follow_parent() -> None:
    """Yield the processor to the bot, leave Ctrl-C to it, and end when it does, even if killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)

    def wait() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
