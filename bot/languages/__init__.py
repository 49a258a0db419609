"""All that is particular to a language is data, in a folder named by its code."""

import gettext
import io
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel import Locale
from babel.messages import mofile, pofile

FOLDER = Path(__file__).parent


@dataclass(frozen=True, eq=False)
class Language:
    """Each of its files is read on first use."""

    code: str
    name: str
    locale: Locale

    @property
    def folder(self) -> Path:
        return FOLDER / self.code

    def has(self, filename: str) -> bool:
        return (self.folder / filename).exists()

    def lines(self, filename: str) -> list[str]:
        """The lines of one of its files, without comments and empty ones."""
        lines = (self.folder / filename).read_text(encoding="utf-8").splitlines()
        return [line for line in lines if line.strip() and not line.startswith("#")]

    @cache  # noqa: B019 - a language lives as long as the process
    def words(self, filename: str) -> frozenset[str]:
        """The words in one of its files, such as `articles.txt`."""
        return frozenset(word for line in self.lines(filename) for word in line.split())

    @cache  # noqa: B019
    def catalogue(self) -> gettext.NullTranslations:
        """Its `messages.po`. English has none, as a message's id is its English."""
        if self is ENGLISH:
            return gettext.NullTranslations()
        compiled = io.BytesIO()
        with (self.folder / "messages.po").open("rb") as source:
            mofile.write_mo(compiled, pofile.read_po(source))
        compiled.seek(0)
        return gettext.GNUTranslations(compiled)


@cache
def language(code: str) -> Language:
    described = tomllib.loads((FOLDER / code / "language.toml").read_text(encoding="utf-8"))
    return Language(code, described["name"], Locale.parse(described["locale"]))


@cache
def languages() -> dict[str, Language]:
    """Every language that has a folder, by code, with English first."""
    codes = sorted(described.parent.name for described in FOLDER.glob("*/language.toml"))
    return {code: language(code) for code in ["en", *codes]}


def for_locale(locale: object) -> Language | None:
    """The language of a Discord locale, such as `pt-BR` or `es-419`, if Rumpus has it."""
    return languages().get(str(locale).partition("-")[0])


ENGLISH = language("en")
