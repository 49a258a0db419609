"""What `/scatter play` lets a table choose: a preset, themes, a list or its own categories."""

import json
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any, Literal

from discord import app_commands

from bot.client import Interaction
from bot.games.content import CategoryList
from bot.games.contract import Refusal
from bot.games.scatter import deal, lists
from bot.games.scatter.options import PRESETS, THEMES, ScatterOptions
from bot.games.scatter.rules import GAME
from bot.languages import Language, language
from bot.tables import settings
from bot.text import Phrase, say
from cogs.responder import Responder
from cogs.text import clip
from db import packs

TablePreset = Literal["Junior", "Grown-up", "Stop"]
MOST_SUGGESTED = 25
_SET_BY_PRESETS = {"scoring", "categories", "rounds", "fresh"}


def of_preset(preset: TablePreset | None) -> dict[str, Any]:
    """It also undoes whichever of the others the server has set."""
    if preset is None:
        return {}
    junior = ScatterOptions().model_dump(include=_SET_BY_PRESETS)
    return junior if preset == "Junior" else junior | dict(PRESETS[preset])  # not shown


async def of_content(
    interaction: Interaction,
    theme: str | None,
    name: str | None,
    typed: str | None,
    code: str | None,
) -> dict[str, Any]:
    options: dict[str, Any] = {}
    if typed and (theme or name):
        raise Refusal("Typed categories are the whole list, so leave out the theme and the list.")
    if typed:
        categories = lists.read_typed(typed)
        options |= {"typed": categories, "categories": len(categories)}
    if theme:
        options["themes"] = _read_themes(theme)
    if name:
        wanted = name.casefold().split()
        names = await _list_names(interaction, code)
        found = next((each for each in names if each.casefold().split() == wanted), None)
        if found is None:
            raise Refusal("No list here has that name. Pick one of those suggested as you type.")
        options["list_name"] = found
    elif theme:
        options["lists"] = "ours"
    return options


async def suggest_themes(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """After a comma, each suggestion adds one more theme."""
    *earlier, last = typed.split(",")
    chosen = [theme for piece in earlier if (theme := _theme(piece))]
    return [
        app_commands.Choice(
            name=clip(", ".join(say(THEMES[each]) for each in (*chosen, theme)), 100),
            value=",".join((*chosen, theme)),
        )
        for theme, label in THEMES.items()
        if theme not in chosen and _holds((theme, say(label)), last) and len(chosen) < len(THEMES)
    ]


async def suggest_lists(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    names = await _list_names(interaction, interaction.namespace.language)
    found = [name for name in dict.fromkeys(names) if _holds([name], typed)]
    return [
        app_commands.Choice(name=name[:100], value=name[:100]) for name in found[:MOST_SUGGESTED]
    ]


def _holds(names: Iterable[str], typed: str) -> bool:
    return any(typed.strip().casefold() in name.casefold() for name in names)


def _theme(typed: str) -> str | None:
    wanted = typed.strip().casefold()
    names = {
        name.casefold(): key for key, label in THEMES.items() for name in (key, label, say(label))
    }
    return names.get(wanted)


def _read_themes(typed: str) -> list[str]:
    themes = [_theme(piece) for piece in typed.split(",") if piece.strip()]
    if None in themes or not themes:
        raise Refusal(
            "The themes are {themes}. Put commas between several.",
            themes=[Phrase(label) for label in THEMES.values()],
        )
    return [theme for theme in THEMES if theme in themes]


async def _list_names(interaction: Interaction, code: str | None) -> list[str]:
    responder = Responder(interaction, public=False)
    spoken: Language = language(code) if code else await responder.public_language()
    venue = responder.venue

    def read(conn: Connection) -> list[CategoryList]:
        values = settings.effective(conn, venue.guild_id, venue.settings_id, GAME.key)
        bodies = map(json.loads, packs.packs(conn, venue.guild_id).values())
        theirs = [CategoryList(**item) for body in bodies for item in body.get("lists", [])]
        return deal.named_lists(theirs, ScatterOptions.model_construct(**values), spoken)

    return [item.name for item in await responder.read(read)]
