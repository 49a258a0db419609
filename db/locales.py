"""The languages that people and servers have set in Discord, as last seen."""

from sqlite3 import Connection


def of_person(conn: Connection, user_id: int) -> str | None:
    rows = conn.execute("SELECT language FROM person_locales WHERE user_id = ?", (user_id,))
    return next((row[0] for row in rows), None)


def of_guild(conn: Connection, guild_id: int) -> str | None:
    rows = conn.execute("SELECT language FROM guild_locales WHERE guild_id = ?", (guild_id,))
    return next((row[0] for row in rows), None)


def set_person(conn: Connection, user_id: int, language: str | None) -> None:
    if of_person(conn, user_id) != language:
        conn.execute("REPLACE INTO person_locales VALUES (?, ?)", (user_id, language))


def set_guild(conn: Connection, guild_id: int, language: str | None) -> None:
    if of_guild(conn, guild_id) != language:
        conn.execute("INSERT OR IGNORE INTO guilds (id) VALUES (?)", (guild_id,))
        conn.execute("REPLACE INTO guild_locales VALUES (?, ?)", (guild_id, language))
