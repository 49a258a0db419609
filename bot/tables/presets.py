"""Presets: named sets of options. A general one sets every game; any other, those that name it."""

from sqlite3 import Connection

from bot.tables import settings
from bot.tables.catalogue import AnyGame, games
from bot.text import mark
from db import guilds

GENERAL = {
    mark("Classic"): mark("The games as printed, with our usual rulings"),
    mark("Quick"): mark("Short timers and short games"),
    mark("Easy"): mark("More time and simpler play"),
    mark("Classroom"): mark("For a teacher and a class"),
}


def names() -> list[str]:
    return list(dict.fromkeys([*GENERAL, *(n for game in games().values() for n in game.presets)]))


def games_of(preset: str) -> list[AnyGame]:
    return [game for game in games().values() if preset in GENERAL or preset in game.presets]


def apply(conn: Connection, guild_id: int, channel_id: int, preset: str) -> None:
    """Replace its games' options, storing only what differs from what would apply anyway."""
    for game in games_of(preset):
        changes = {str(name): values for name, values in game.presets.items()}.get(preset, {})
        wanted = game.options_type(**changes).model_dump(mode="json")
        guilds.clear_settings(conn, guild_id, channel_id, [f"{game.key}.{n}" for n in wanted])
        beneath = game.options_type().model_dump(mode="json")
        beneath |= settings.effective(conn, guild_id, channel_id, game.key)
        for name, value in wanted.items():
            if value != beneath[name]:
                guilds.set_setting(conn, guild_id, channel_id, f"{game.key}.{name}", value)
