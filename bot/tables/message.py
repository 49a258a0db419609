"""Where the first release had `Message`, `Upload` and `Button`, for games written against it."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name not in ("Button", "Message", "Upload"):  # not shown
        raise AttributeError(name)
    return getattr(import_module("bot.transport.message"), name)
