"""Read a try as people type it: a list of words, or a grid."""

import math
import re
import textwrap
import unicodedata
from collections.abc import Iterator

from bot.games.spill.crossword.layout import GAP, BadTry, Grid
from bot.words.dictionary import unaccented

MOST_CHARACTERS = 2_000
MOST_LETTERS = 100
LONGEST_SIDE = 15

Reading = Grid | list[str]

_FENCE = re.compile(r"```(?:(?:te?xt|md|plaintext)\n)?")
_ALL_BOLD = re.compile(r"\A\s*\*\*([^*]*)\*\*\s*\Z")
# Custom emoji, mentions, emoji by name, list numbers, bullets and quoted lines.
_MARKUP = re.compile(
    r"<a?:\w+:\d+>|<[@#][!&]?\d+>|(?<!\w):\w+:(?!\w)|^ *\d+[.):] *|^ *[-–—•*] +(?=\w\w)|^>+ ",
    re.MULTILINE,
)
_WORD = re.compile(r"[^\W\d_]+(?:(?:'|\d+)[^\W\d_]+)*")
_SIGNS = str.maketrans(
    {
        **dict.fromkeys("-–−_·•*#+⬛⬜□■▫▪◻◼", GAP),
        **dict.fromkeys("‘’ʼ", "'"),
        **{chr(0x1F1E6 + n): chr(ord("A") + n) for n in range(26)},  # Discord's letter emoji
    }
)


def readings(text: str) -> list[list[Reading]]:
    """What the text may mean, in groups. A later group matters only if all before it fail."""
    if len(text) > MOST_CHARACTERS or sum(map(str.isalpha, text)) > MOST_LETTERS:
        raise BadTry("That is far more than the cubes can make. Send the words of one crossword.")
    plain = _plain(text)
    words: list[str] = _WORD.findall(plain)
    if not words:
        raise BadTry("There are no words in that. Send your words, like this: jealous jot sip")
    drawing = "".join(sign for sign in plain if sign.isalpha() or sign in ". —/\n")
    rows = [row.rstrip() for row in re.split("[\n/]", drawing) if row.strip()]
    lone_letters = sum(len(word) == 1 for word in words)
    if len(rows) == 1 or len(words) == 1:
        return [[["".join(words)]] if lone_letters == len(words) else _lists(words)]
    if re.search(r"[,;&]|\w['\d]\w", plain):
        return [_lists(words)]
    drawn, *mended = _grids(rows, fenced="```" in text)
    margins = {len(row) - len(row.lstrip(GAP + "—")) for row in rows}
    if lone_letters or len(margins) > 1:
        return [[drawn], mended]
    # Whole words, one above another, can be either. The first reading explains a refusal.
    indented = any(row.startswith("  ") for row in rows)
    return [[drawn, *_lists(words)] if indented else [*_lists(words), drawn]]


def _lists(words: list[str]) -> list[Reading]:
    """The list without the talk in "jealous across, jot and sip down. Done", then as typed."""
    meant = words[:-1] if words[-1] == "DONE" else words
    if {"ACROSS", "DOWN"} <= set(meant):
        meant = [word for word in meant if word not in ("ACROSS", "DOWN")]
    meant = [word for n, word in enumerate(meant, 1) if word != "AND" or n in (1, len(meant))]
    return [meant, words] if meant and meant != words else [words]


def _plain(text: str) -> str:
    """Upper case, without accents or markup, and with a dot for each sign that marks a gap."""
    text = "\n".join(unaccented(text).expandtabs().splitlines())
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    text = _ALL_BOLD.sub(r"\1", _FENCE.sub("\n", text))
    return _MARKUP.sub("", text).translate(_SIGNS).upper()


def _grids(rows: list[str], fenced: bool) -> Iterator[Reading]:
    """The grid as it arrived, then as it may have been before a phone or Discord changed it."""
    # Phones turn two dashes into a long one.
    yield _grid([row.replace("—", GAP * 2) for row in rows])
    if any("—" in row for row in rows):
        yield _grid([row.replace("—", GAP) for row in rows])
    elif not fenced and not any(GAP in row for row in rows):
        # Discord drops the spaces at the start of a message.
        for indent in range(1, 2 * LONGEST_SIDE):
            yield _grid([" " * indent + rows[0], *rows[1:]])


def _grid(rows: list[str]) -> Grid:
    rows = textwrap.dedent("\n".join(rows)).split("\n")
    pitch = math.gcd(*(x for row in rows for x, sign in enumerate(row) if sign != " "))
    if pitch > 1:
        rows = [row[::pitch] for row in rows]
    elif any(GAP in row for row in rows):
        # Where gaps are marked, a space or two between cells is only there for looks.
        rows = [re.sub(r"(?<=\S) {1,2}(?=\S)", "", row) for row in rows]
    return {
        (y, x): sign for y, row in enumerate(rows) for x, sign in enumerate(row) if sign.isalpha()
    }
