"""Logging that carries no token and no answers."""

import logging
import sqlite3
import traceback
from types import TracebackType

import aiohttp
import discord

_SPEAK_FREELY = (discord.HTTPException, discord.ConnectionClosed, sqlite3.Error, OSError)


class Discreet(logging.Formatter):
    """Tracebacks keep their frames but lose messages that could quote what a player typed."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")

    def formatException(
        self,
        ei: tuple[type[BaseException], BaseException, TracebackType | None]
        | tuple[None, None, None],
    ) -> str:
        lines: list[str] = []
        error = ei[1]
        while error is not None and len(lines) < 5:
            safe = isinstance(error, _SPEAK_FREELY) and not isinstance(error, aiohttp.ClientError)
            frames = "".join(traceback.format_tb(error.__traceback__))
            lines.append(f"{frames}{type(error).__name__}{f': {error}' if safe else ''}")
            error = error.__cause__
        return "\nwhich caused\n".join(reversed(lines))


def configure(level: str, token: str) -> None:
    """Log to standard error. Libraries stay at INFO or above: their debug lines hold messages."""
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    number = logging.getLevelNamesMapping()[level]
    logging.basicConfig(level=max(number, logging.INFO), handlers=[handler], force=True)
    for package in ("bot", "cogs", "db"):
        logging.getLogger(package).setLevel(number)
