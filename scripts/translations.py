"""Checks each language's `messages.po` against the template: `python -m scripts.translations`."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, pofile

from bot.languages import ENGLISH, FOLDER, Language, languages
from bot.translator import COMMAND, NAME

TEMPLATE = FOLDER / "messages.pot"
LIMIT = "At most {} characters."
"""A note in the template, on a text that Discord cuts or refuses beyond that."""
_LIMIT = re.compile(LIMIT.format(r"(\d+)"))
_LONGEST = {NAME: 32, COMMAND: 100}
_NAME = re.compile(r"[-\w']+")
_COMMANDS = re.compile(r"(?<![\w/>])/(?:[a-z]{2,}|\{\w+\})")


def read(path: Path) -> Catalog:
    with path.open("rb") as source:
        return pofile.read_po(source)


def update(language: Language) -> Catalog:
    """Its translations, laid out as the template is. A reworded message is left to translate."""
    path, fresh = language.folder / "messages.po", Catalog(locale=language.locale)
    old = read(path) if path.exists() else fresh
    fresh.mime_headers = old.mime_headers  # For its rule of plurals.
    for entry in filter(_is_message, read(TEMPLATE)):
        known = old.get(_forms(entry.id)[0], entry.context)
        entry.string = known.string if known and known.id == entry.id else entry.string
        fresh.add(entry.id, entry.string, auto_comments=entry.auto_comments, context=entry.context)
    return fresh


def write(language: Language, catalogue: Catalog) -> None:
    """The header says only what gettext needs, so that it never changes."""
    with (language.folder / "messages.po").open("wb") as target:
        target.write(
            f'msgid ""\nmsgstr ""\n"Language: {language.locale}\\n"\n'
            f'"Content-Type: text/plain; charset=utf-8\\n"\n'
            f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'.encode()
        )
        for entry in catalogue:
            entry.flags.clear()
        pofile.write_po(target, catalogue, width=0, omit_header=True, sort_output=True)


def faults(template: Catalog, catalogue: Catalog) -> Iterator[str]:
    for entry in filter(_is_message, template):
        english = _forms(entry.id)[0]
        found = catalogue.get(english, entry.context)
        if found is None or found.id != entry.id or found.fuzzy or not all(_forms(found.string)):
            yield f"not translated: {english!r}"
        else:
            yield from (f"{fault}: {english!r}" for fault in faults_of(entry, found.string))
    for entry in filter(_is_message, catalogue):
        if template.get(_forms(entry.id)[0], entry.context) is None:
            yield f"no longer used: {entry.id!r}"
    names = Counter(entry.string for entry in catalogue if entry.context == NAME and entry.string)
    yield from (f"two commands or options are {name!r}" for name, n in names.items() if n > 1)


def faults_of(entry: Message, translation: object) -> Iterator[str]:
    """What would break, or be cut off, if the translation were used."""
    english, most = _forms(entry.id), limit(entry)
    for number, text in enumerate(_forms(translation)):
        original = english[min(number, len(english) - 1)]
        free = {"count"} if entry.pluralizable else set()
        try:
            if _placeholders(text) - free != _placeholders(original) - free:
                yield "its placeholders differ"
        except ValueError:
            yield "a brace is not closed"
        if set(_COMMANDS.findall(original)) - set(_COMMANDS.findall(text)):
            yield "a slash command is lost"
        if text.count("**") % 2 != original.count("**") % 2 or text.count("`") % 2:
            yield "its markdown is not closed"
        if most and len(text) > max(most, len(original)):
            yield f"it is over {most} characters"
        if entry.context == NAME and not (_NAME.fullmatch(text) and text == text.lower()):
            yield "a name is lower case, with no spaces"


def limit(entry: Message) -> int | None:
    noted = [int(found[1]) for note in entry.auto_comments if (found := _LIMIT.match(note))]
    return min(noted, default=_LONGEST.get(entry.context or ""))


def _placeholders(text: str) -> set[str]:
    parts = Formatter().parse(text)
    return {f"{name}{how or ''}{spec}" for _, name, spec, how in parts if name is not None}


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (str(text or ""),)


def _is_message(entry: Message) -> bool:
    return bool(entry.id)


def translated() -> list[Language]:
    return [language for language in languages().values() if language is not ENGLISH]


if __name__ == "__main__":
    found = [
        f"{language.code}: {fault}"
        for language in translated()
        for fault in faults(read(TEMPLATE), read(language.folder / "messages.po"))
    ]
    print(*found or ["No faults."], sep="\n")
    sys.exit(bool(found))
