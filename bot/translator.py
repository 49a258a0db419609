"""Gives Discord the commands' names and descriptions in every language."""

import hashlib
from functools import cache

import discord
from babel.messages import pofile
from discord.app_commands import TranslationContextLocation as Location
from discord.app_commands import TranslationContextTypes, Translator, locale_str

from bot.languages import ENGLISH, Language, for_locale, languages

NAME, COMMAND = "name", "command"
"""The catalogue's contexts: for the name of a command or option, and for its other texts."""
_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


class CommandTranslator(Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: TranslationContextTypes
    ) -> str | None:
        language = for_locale(locale)
        if language is None or language is ENGLISH:
            return None
        return _texts(language).get((NAME if context.location in _NAMES else COMMAND, str(string)))


def fingerprint() -> str:
    """Changes whenever a translation does, and needs none of them parsed."""
    files = (each.folder / "messages.po" for each in languages().values() if each is not ENGLISH)
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


@cache
def _texts(language: Language) -> dict[tuple[str, str], str]:
    """Only these are kept, so that a host pays for no catalogue that nobody plays in."""
    with (language.folder / "messages.po").open("rb") as source:
        entries = pofile.read_po(source)
    return {(e.context, str(e.id)): str(e.string) for e in entries if e.context and e.string}
