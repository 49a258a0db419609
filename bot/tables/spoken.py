"""Which language a place or a person is spoken to in."""

from sqlite3 import Connection

from bot.languages import ENGLISH, Language, languages
from bot.tables import settings
from db import locales


def in_place(
    conn: Connection,
    guild_id: int,
    channel_id: int = settings.SERVER,
    *,
    chosen: str | None = None,
    otherwise: str | None = None,
) -> Language:
    """What was chosen, else the channel's or server's setting, else the server's Discord locale.

    The bot's DM with a person, whose id is theirs with a minus sign, has that person's own.
    """
    if guild_id < 0:
        return _first(chosen, locales.of_person(conn, -guild_id), otherwise)
    set_there = settings.effective(conn, guild_id, channel_id, settings.HOUSE).get("language")
    return _first(chosen, set_there, locales.of_guild(conn, guild_id), otherwise)


def by_person(conn: Connection, user_id: int, otherwise: str | None = None) -> Language:
    """The language of their own Discord, if Rumpus speaks it."""
    return _first(locales.of_person(conn, user_id), otherwise)


def _first(*codes: str | None) -> Language:
    return next((languages()[code] for code in codes if code and code in languages()), ENGLISH)
