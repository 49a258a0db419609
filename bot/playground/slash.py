"""Slash commands as typed, `/name option:value`: reading a line and suggesting the rest."""

import re
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from discord import AppCommandOptionType as Kind
from simcord.backend.models import Interaction
from simcord.interactions import command_leaves

from bot.playground.world import Place, Refused, World

Spec = dict[str, Any]
Upload = tuple[str, bytes]


@dataclass(frozen=True)
class Line:
    """A command, and the text given for each option in the order typed."""

    name: str
    options: dict[str, Spec]
    given: dict[str, str]


@dataclass(frozen=True)
class Suggestion:
    """A row of the picker. Taking it makes `text` the whole line."""

    label: str
    hint: str
    text: str
    upload: bool = False


@dataclass(frozen=True)
class Suggestions:
    """`ready` means that Enter should send the line, not take the first row."""

    title: str
    rows: list[Suggestion] = field(default_factory=list)
    ready: bool = False


def commands(world: World, place: Place) -> dict[str, Spec]:
    """The commands that this player sees here, by their full names."""
    roots = world.backend.visible_commands(user_id=place.member.id, channel_id=place.channel.id)
    return {" ".join(path): leaf for root in roots for path, leaf in command_leaves(root)}


def read(text: str, known: dict[str, Spec]) -> Line | None:
    """Split a line. As on Discord, text before any `option:` goes to the first option."""
    for name, spec in known.items():
        words = r"\s+".join(map(re.escape, name.split()))
        if not (start := re.match(rf"\s*/{words}(?!\S)", text, re.IGNORECASE)):
            continue
        options = {option["name"]: option for option in spec.get("options") or []}
        rest = text[start.end() :]
        names = "|".join(map(re.escape, options))
        bare, *parts = re.split(rf"\s({names}):", rest, flags=re.IGNORECASE) if names else [rest]
        given = {k.lower(): v.strip() for k, v in zip(parts[::2], parts[1::2], strict=True)}
        if bare := bare.strip():
            first = next(iter(options), None)
            if first is None or first in given or re.match(r"[a-z_-]+:(?!//)", bare):
                takes = ", ".join(f"{option}:" for option in options) or "no options"
                raise Refused(f"“{bare}” is not an option. /{name} takes {takes}")
            given = {first: bare, **given}
        return Line(name, options, given)
    return None


def _choices(world: World, option: Spec) -> dict[str, Any] | None:
    """What an option may be, by label, if there is a list of it."""
    match Kind(option["type"]):
        case Kind.boolean:
            return {"True": True, "False": False}
        case Kind.user:
            return {f"@{player.name}": player for player in world.members}
        case Kind.role:
            return {f"@{name.lstrip('@')}": role for name, role in world.guild.roles.items()}
        case Kind.channel:
            return {f"#{channel.name}": channel for channel in world.channels}
    return {choice["name"]: choice["value"] for choice in option.get("choices") or []} or None


def _plain(label: object) -> str:
    return str(label).lstrip("@#").casefold()


def _value(world: World, option: Spec, text: str) -> Any:
    if (choices := _choices(world, option)) is not None:
        for label, value in choices.items():
            if _plain(text) in (_plain(label), _plain(value)):
                return value
        raise Refused(f"For {option['name']}, choose one of: {', '.join(choices)}.")
    if (kind := Kind(option["type"])) not in (Kind.integer, Kind.number):
        return text
    try:
        return int(text) if kind is Kind.integer else float(text)
    except ValueError:
        wanted = "a whole number" if kind is Kind.integer else "a number"
        raise Refused(f"For {option['name']}, give {wanted}.") from None


async def run(world: World, place: Place, text: str, upload: Upload | None) -> Interaction | None:
    """Invoke a typed command. The upload, if any, fills its attachment option."""
    line = read(text, commands(world, place))
    if line is None:
        raise Refused(
            f"{place.member.name} has no such command here. Type / to see the ones they have."
        )
    values: dict[str, Any] = {}
    for name, option in line.options.items():
        if Kind(option["type"]) is Kind.attachment:
            if upload:
                values[name], upload = upload, None
            elif option.get("required") or name in line.given:
                raise Refused(f"/{line.name} needs a file. Attach one with the + button.")
        elif line.given.get(name):
            values[name] = _value(world, option, line.given[name])
        elif option.get("required"):
            raise Refused(f"/{line.name} needs {name}: ({option['description']})")
    if upload:
        raise Refused(f"/{line.name} takes no file. Remove it and send again.")
    if place.channel.guild:
        return await world.act(
            place, partial(place.member.slash, place.channel, line.name, **values)
        )
    return await world.act(place, partial(place.member.user.slash, line.name, **values))


async def suggest(world: World, place: Place, text: str) -> Suggestions:
    """What could come next on a line: a command, an option or an option's value."""
    known = commands(world, place)
    head, _, word = text.rpartition(" ")
    if (line := read(head, known) or read(text, known)) is None:
        words = text.lstrip("/").lower().split()
        names = [name for name in known if all(word in name for word in words)]
        names.sort(
            key=lambda name: (not name.startswith(" ".join(words)), not name.endswith(" play"))
        )
        rows = [Suggestion(f"/{n}", known[n]["description"], f"/{n} ") for n in names]
        return Suggestions("Commands" if rows else "No such command here", rows)

    title = f"/{line.name}: {known[line.name]['description']}"
    if read(head, known) is None or word.isspace():
        head, word = text, ""
    last = next(reversed(line.given), None)
    if last is None or _is_finished(world, line.options[last], line.given[last]):
        unused = [o for name, o in line.options.items() if name not in line.given]
        rows = [_option_row(head, o) for o in unused if o["name"].startswith(word.lower())]
        if rows or not word:
            needed = (o.get("required") and Kind(o["type"]) is not Kind.attachment for o in unused)
            return Suggestions(title, rows, ready=not word and not any(needed))

    line = read(text, known) or line
    name = next(reversed(line.given))
    option, typed = line.options[name], line.given[name]
    offered = await _offers(world, place, line, name)
    start = text.rstrip().removesuffix(typed)
    rows = [Suggestion(label, "", f"{start}{value} ") for label, value in offered.items()]
    exact = any(_plain(typed) == _plain(value) for value in offered.values())
    free = bool(typed and option.get("autocomplete"))
    return Suggestions(f"{name}: {option['description']}", rows, exact or free or not rows)


def _is_finished(world: World, option: Spec, text: str) -> bool:
    """Whether a value is typed, and is not just the first words of a choice."""
    begun = (_plain(c).startswith(f"{_plain(text)} ") for c in _choices(world, option) or ())
    return bool(text) and not any(begun)


def _option_row(head: str, option: Spec) -> Suggestion:
    hint = option["description"] + (" (required)" if option.get("required") else "")
    if Kind(option["type"]) is Kind.attachment:
        return Suggestion(f"{option['name']}:", hint, f"{head} ", upload=True)
    return Suggestion(f"{option['name']}:", hint, f"{head} {option['name']}:")


async def _offers(world: World, place: Place, line: Line, name: str) -> dict[str, str]:
    """Values that fit what is typed so far, as label and text."""
    option, typed = line.options[name], line.given[name]
    if not option.get("autocomplete"):
        return {c: c for c in _choices(world, option) or () if _plain(typed) in _plain(c)}
    filled = {
        other: _value(world, line.options[other], text)
        for other, text in line.given.items()
        if other != name and text
    }
    if place.channel.guild:
        ask = partial(place.member.autocomplete, place.channel, line.name, name, typed, **filled)
    else:
        ask = partial(place.member.user.autocomplete, line.name, name, typed, **filled)
    asked = await world.act(place, ask)
    choices = asked.autocomplete_choices if asked else None
    return {choice["name"]: str(choice["value"]) for choice in choices or []}
