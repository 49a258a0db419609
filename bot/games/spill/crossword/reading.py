"""Read a try as people type it: a list of words, or a grid."""

import math
import re
import textwrap
from collections.abc import Iterator

from bot.games.spill.crossword.layout import GAP, BadTry, Grid
from bot.words.dictionary import unaccented

MOST_CHARACTERS = 2_000
MOST_LETTERS = 100
LONGEST_SIDE = 15

Reading = Grid | list[str]

_FENCE = re.compile(r"```(?:(?:te?xt|md|plaintext)\n)?")
# Custom emoji, mentions, emoji by name and list numbers.
_MARKUP = re.compile(r"<a?:\w+:\d+>|<[@#][!&]?\d+>|(?<!\w):\w+:(?!\w)|^ *\d+[.):]? +", re.M)
_BULLET = re.compile(r"^ *[-–—•>] +(?=[^\W\d_]{2})", re.M)
_WORD = re.compile(r"[^\W\d_]+(?:(?:'|\d+)[^\W\d_]+)*")
_SIGNS = str.maketrans(
    {
        **dict.fromkeys("-–−_·•#+⬛⬜□■▫▪◻◼", GAP),
        **dict.fromkeys("‘’ʼ", "'"),
        **{chr(0x1F1E6 + n): chr(ord("A") + n) for n in range(26)},  # Discord's letter emoji
    }
)


def readings(text: str) -> list[list[Reading]]:
    """What the text may mean, likeliest first. Readings in one group are equally likely."""
    if len(text) > MOST_CHARACTERS or sum(map(str.isalpha, text)) > MOST_LETTERS:
        raise BadTry("That is far more than the cubes can make. Send the words of one crossword.")
    fenced = "```" in text
    text = "\n".join(unaccented(text).expandtabs().splitlines())
    text = _BULLET.sub("", _MARKUP.sub("", _FENCE.sub("\n", text))).translate(_SIGNS).upper()
    words: list[str] = _WORD.findall(text)
    if not words:
        raise BadTry("There are no words in that. Send your words, like this: jealous jot sip")
    drawing = "".join(sign for sign in text if sign.isalpha() or sign in ". —/\n")
    rows = [row.rstrip() for row in re.split("[\n/]", drawing) if row.strip()]
    if len(rows) == 1:
        spelt_out = len(words) > 1 and all(len(word) == 1 for word in words)
        return [[["".join(words)] if spelt_out else words]]
    if re.search(r"[,;&]|\w['\d]\w", text):
        return [[words]]
    drawn, *others = _grids(rows, fenced)
    if any(len(word) == 1 for word in words) or any(re.search(r"\.\w|\.\.", row) for row in rows):
        return [[drawn], others]
    # Whole words, one above another, can be either. An indent suggests a grid.
    if any(row.startswith("  ") for row in rows) and len(words) == len(rows):
        return [[drawn], [words]]
    return [[words], [drawn]]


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
        # Where gaps are marked, spaces between cells are only there for looks.
        rows = [re.sub(r"(?<=\S) (?=\S)", "", row) for row in rows]
    return {
        (y, x): sign for y, row in enumerate(rows) for x, sign in enumerate(row) if sign.isalpha()
    }
