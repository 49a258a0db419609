"""Small tools that make messages read well, fit Discord's limits and keep users' text as text."""

import re
from collections.abc import Iterable

import discord

COLOUR = 0x7B5EA7
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|^[-#+]|(?<=^\d)\.|(?<=^\d\d)\.")
# A zero-width space stops mentions, links and invites from coming alive.
_LIVE = re.compile(r"(?<=@)|(?<=:)(?=//)|(?<=\w\.)(?=\w+/)")


def one_line(text: str) -> str:
    """Without line breaks, control characters or marks that reverse the text after it."""
    return " ".join(_UNSEEN.sub("", text).split())


def plain(text: str) -> str:
    """Text that shows as typed, on one line. It may double in length."""
    line = one_line(text)
    if line.replace(" ", "").isalpha():
        return line
    return _MARKUP.sub(r"\\\g<0>", _LIVE.sub("\u200b", line))


def size(text: str) -> int:
    """Length in UTF-16 units, the stricter of the ways that Discord may count."""
    return len(text.encode("utf-16-le")) // 2


def clip(text: str, most: int) -> str:
    """Shorten unescaped text to fit a label or option."""
    text = one_line(text)
    if size(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * most - 2].decode("utf-16-le", "ignore").rstrip() + "…"


def when(at: float, style: str = "R") -> str:
    """A timestamp in each reader's own time; `R` counts down."""
    return f"<t:{int(at)}:{style}>"


def medal(place: int) -> str:
    return MEDALS.get(place, f"`{place:>2}`")


def chunks(pieces: Iterable[str], most: int, between: str = "\n") -> list[str]:
    """Join pieces into as few texts of at most that size as keep each piece whole."""
    groups: list[list[str]] = []
    room = 0
    for piece in pieces:
        room -= size(piece) + len(between)
        if room < 0:
            groups.append([])
            room = most - size(piece)
        groups[-1].append(piece)
    return [text for group in groups if (text := between.join(group).strip("\n"))]


def pages(title: str, lines: Iterable[str], colour: int = COLOUR) -> list[list[discord.Embed]]:
    """Lines as embeds, grouped into messages that each fit Discord's 6,000 characters."""
    embeds = [discord.Embed(description=text, colour=colour) for text in chunks(lines, 2800)]
    embeds[0].title = title
    return [embeds[first : first + 2] for first in range(0, len(embeds), 2)]
