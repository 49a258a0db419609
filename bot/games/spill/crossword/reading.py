"""Read a try as people type it: a list of words, or a grid."""

import math
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from functools import cache

from bot.games import talk
from bot.games.spill.crossword.board import take
from bot.games.spill.crossword.layout import GAP, BadTry, Grid
from bot.languages import ENGLISH, Language
from bot.text import mark, phrase
from bot.words.alphabet import alphabet, spill_data

MOST_CHARACTERS = 2_000
MOST_LETTERS = 100
LONGEST_SIDE = 15
LONGEST_ASIDE = 6
"""Words of talk at either end of a list."""
TOO_MUCH = mark("That is more than 15 cubes can spell. Send just the words of one crossword.")

Reading = Grid | list[str]

_FENCE = re.compile(r"```(?:(?:te?xt|md|plaintext)\n)?")
_ALL_BOLD = re.compile(r"\A\s*+\*\*([^*]*+)\*\*\s*+\Z")
# Custom emoji, mentions, emoji by name, list numbers, bullets and quoted lines.
_MARKUP = re.compile(
    r"<a?:\w++:\d++>|<[@#][!&]?\d++>|(?<!\w):\w++:(?!\w)"
    r"|^ *+\d++[.):] *+|^ *+[-–—•*] ++(?=\w\w)|^>++ ",
    re.MULTILINE,
)
_WORD = re.compile(r"[^\W\d_]++(?:(?:'|\d++)[^\W\d_]++)*+")
_SIGNS = str.maketrans(
    {
        **dict.fromkeys("-–−_·•*#+=~⬛⬜□■▫▪◻◼◽◾🟦🟩🟨🟥🟪🟧🟫", GAP),
        **dict.fromkeys("‘’ʼ", "'"),
        **{chr(0x1F1E6 + n): chr(ord("A") + n) for n in range(26)},  # Discord's letter emoji
    }
)
_ROW_BREAK = re.compile(r"[/\\|;,]")


def readings(text: str, letters: str, language: Language = ENGLISH) -> list[list[Reading]]:
    """What the text may mean, in groups. A later group matters only if all before it fail."""
    if len(text) > MOST_CHARACTERS or sum(map(str.isalpha, text)) > MOST_LETTERS:
        raise BadTry(phrase(TOO_MUCH))
    whole = _readings(text, letters, language)
    rest = talk.hear(text, language, ["done"]).rest
    if rest == text or not words_in(rest, language):
        return whole
    # DONE may be one of the words, so the text as typed is weighed too.
    first, *later = _readings(rest, letters, language)
    return [first + whole[0], *later]


def words_in(text: str, language: Language) -> list[str]:
    """In upper case, as cubes spell them."""
    return _WORD.findall(_plain(text, language))


def share_on_cubes(text: str, letters: str, language: Language) -> float:
    """The share of a text's letters that stand in words which these cubes could spell."""
    words = words_in(text[:MOST_CHARACTERS], language)
    spelt = [word for word in words if take(letters, word) is not None]
    return sum(map(len, spelt)) / sum(map(len, words)) if words else 0.0


@cache
def typed_words(language: Language, kind: str) -> frozenset[str]:
    """One of the lists under `[typing]` in the language's data, in upper case."""
    return frozenset(spill_data(language)["typing"][kind].upper().split())


def _readings(text: str, letters: str, language: Language) -> list[list[Reading]]:
    plain = _plain(text, language)
    words: list[str] = _WORD.findall(plain)
    if not words:
        example = spill_data(language)["example"]
        reason = phrase(
            "There are no words in that. Send your words, like this: {example}", example=example
        )
        raise BadTry(reason)
    rows = _rows(plain)
    lone_letters = sum(len(word) == 1 for word in words)
    lists = _lists(words, letters, language)
    if len(rows) == 1 or len(words) == 1:
        if lone_letters == len(words):
            return [[["".join(words)]]]
        # Phones and forms may run the rows of a grid together, with spaces between them.
        line = " ".join(rows)
        pieces = line.split()
        even = len(pieces) > 1 and len(set(map(len, pieces))) == 1 and GAP in line.rstrip(GAP)
        return [[_grid(pieces), *lists] if even else lists]
    drawn, *mended = _grids(rows, fenced="```" in text)
    margins = {len(row) - len(row.lstrip(GAP + "—")) for row in rows}
    if re.search(r"[,;&:]|\w['\d]\w", plain):
        return [[drawn, *lists] if GAP in plain and lone_letters > 1 else lists]
    if lone_letters or len(margins) > 1:
        return [[drawn], mended, [] if GAP in plain else lists]
    # Whole words, one above another, can be either. The first reading explains a refusal.
    indented = any(row.startswith("  ") for row in rows)
    return [[drawn, *lists] if indented else [*lists, drawn]]


def _rows(plain: str) -> list[str]:
    """The lines of a drawing, without all that is neither a cube nor a gap."""
    lines = [line for line in plain.split("\n") if line.strip()]
    if len(lines) == 1:
        lines = _ROW_BREAK.split(lines[0].replace("||", ""))
        if any(GAP in line for line in lines):
            lines = [line.strip() for line in lines]
        else:
            lines = [line.removeprefix(" ") for line in lines]
    rows = ("".join(c for c in line if c.isalpha() or c in ". —").rstrip() for line in lines)
    return [row for row in rows if row.strip()]


def _lists(words: list[str], letters: str, language: Language) -> list[Reading]:
    """The list without the talk in "ok, jealous across, jot and sip down", then as typed."""
    meant = _without_asides(words, letters, language)
    if (directions := typed_words(language, "directions")) <= set(meant):
        meant = [word for word in meant if word not in directions]
    joiners = typed_words(language, "and")
    meant = [word for n, word in enumerate(meant, 1) if word not in joiners or n in (1, len(meant))]
    return [meant, words] if meant and meant != words else [words]


def _without_asides(words: list[str], letters: str, language: Language) -> list[str]:
    """Talk at either end goes, if the cubes could not spell it anyway."""

    def is_aside(part: list[str]) -> bool:
        if all(len(word) > 1 and take(letters, word) is not None for word in part):
            return False
        said = [word.replace("'", "") for word in part]
        said = [word for word in said if word not in typed_words(language, "before_list")]
        return not said or talk.is_stock(" ".join(said), language)

    sizes = range(min(LONGEST_ASIDE, len(words) - 1), 0, -1)
    words = words[next((size for size in sizes if is_aside(words[:size])), 0) :]
    sizes = range(min(LONGEST_ASIDE, len(words) - 1), 0, -1)
    return words[: next((-size for size in sizes if is_aside(words[-size:])), None)]


def _plain(text: str, language: Language) -> str:
    """Upper case, without accents or markup, and with a dot for each sign that marks a gap."""
    text = "\n".join(alphabet(language).fold(_FENCE.sub("\n", text)).expandtabs().splitlines())
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    return _MARKUP.sub("", _ALL_BOLD.sub(r"\1", text)).translate(_SIGNS).upper()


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
