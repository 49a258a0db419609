"""Wording for people, through gettext.

A message is a whole sentence with named placeholders, and its English is its id.

    say("{name} wins!", name=name)                     worded now
    say_plural("{count} cube", "{count} cubes", 3)
    phrase(...), phrase_plural(...)                    a `Phrase`: stored, and worded by `str`
    mark("Timer")                                      a constant, given to `say` later

`make messages` finds the first arguments of these, and of `Refusal`, so they must be literals.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from babel import lists, numbers, units
from msgspec import Struct

from bot.languages import ENGLISH, Language

_LANGUAGE = ContextVar("language", default=ENGLISH)
_UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


class Duration(Struct, frozen=True, tag="duration"):
    """A length of time among a phrase's values."""

    seconds: float

    def __str__(self) -> str:
        return duration(self.seconds)


class Phrase(Struct, frozen=True, omit_defaults=True, tag="phrase"):
    """A message's id and values. If its id has left the catalogue, it is shown in English."""

    id: str
    values: "dict[str, Value]" = {}
    plural: str | None = None
    count: int = 0

    def __str__(self) -> str:
        catalogue = _LANGUAGE.get().catalogue()
        values = {
            name: listed([str(item) for item in value]) if isinstance(value, list) else value
            for name, value in self.values.items()
        }
        if self.plural is not None:
            template = catalogue.ngettext(self.id, self.plural, abs(self.count))
            return template.format(count=number(self.count), **values)
        template = catalogue.gettext(self.id) if self.id else ""
        return template.format(**values) if values else template


Value = str | int | Duration | Phrase | list[str | Phrase]
"""A list is worded by `listed`."""


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Word everything within the block in that language."""
    token = _LANGUAGE.set(language)
    try:
        yield
    finally:
        _LANGUAGE.reset(token)


def spoken() -> Language:
    """The language that things are being worded in."""
    return _LANGUAGE.get()


def mark(message: str) -> str:
    return message


def phrase(message: str, /, **values: Value) -> Phrase:
    return Phrase(message, values)


def phrase_plural(one: str, many: str, count: int, /, **values: Value) -> Phrase:
    return Phrase(one, values, many, count)


def say(message: str, /, **values: Value) -> str:
    return str(Phrase(message, values))


def say_plural(one: str, many: str, count: int, /, **values: Value) -> str:
    return str(Phrase(one, values, many, count))


def number(value: int) -> str:
    """Such as `1,200`."""
    if abs(value) < 1000:
        return str(value)
    return numbers.format_decimal(value, locale=_LANGUAGE.get().locale)


def listed(names: Sequence[str], most: int = 12) -> str:
    """`Ada, Ben and Cleo`, or `Ada, Ben and 30 others`."""
    if len(names) > most:
        others = say_plural("{count} other", "{count} others", len(names) - most + 1)
        names = [*names[: most - 1], others]
    return lists.format_list(names, locale=_LANGUAGE.get().locale)


def either(names: Sequence[str]) -> str:
    """`A, B or C`."""
    return lists.format_list(names, "or", _LANGUAGE.get().locale)


def duration(seconds: float) -> str:
    """Exact to the second, such as `2 minutes` or `1 hour 30 minutes`."""
    counts, rest = {}, round(seconds)
    for unit, size in _UNITS.items():
        counts[unit], rest = divmod(rest, size)
    shown = {unit: count for unit, count in counts.items() if count} or {"second": 0}
    locale = _LANGUAGE.get().locale
    return " ".join(
        units.format_unit(count, f"duration-{unit}", locale=locale) for unit, count in shown.items()
    )
