"""Packs as people type them: a category or a question on each line."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from bot.games.content import LEVELS
from bot.packs.entries import Category, Entry, Quiz, named_level
from bot.packs.pack import MAX_NAME, PackError, Place, check_rows, quote, tidy
from bot.packs.quiz import Line, is_quiz, read_quiz
from bot.text import mark, phrase, say

# Each mark needs more than a digit or a dash, so "3-letter words" and "-ing words" stay whole.
_BULLET = re.compile(
    r"""(?: [-*+–—>]\s+(?:\[[ xX]?\]\s+)? | [•◦▪■●○‣⁃·☐✓\uf0b7]\s* | \(?[a-zA-Z]\)\s+ | [a-z]\.\s+
          | (?!00)\(?\d{1,3}(?: \.?\)\s* | \.(?!\d)\s* | :\s+ | \s+[-–—]\s+ | \t\s* ) )""",
    re.VERBOSE,
)
_HEADING = re.compile(r"#+\s+(.+?):?|\*\*(.+?):?\*\*:?|\[(.+)\]|(.+?)\s?:")
_NO_ENTRY = re.compile(r"[-=_*#~—]{3,}|#*|[| ]+|categor(?:y|ies)", re.IGNORECASE)
_QUESTION_WITHOUT_BARS = re.compile(r'\?[ "]*[,;][^,;]+[,;][^,;]+[,;]')
_FORM = phrase("question | right | wrong | wrong | level (if you like)")
_USE_BARS = mark("This looks like a question. Use bars: {form}.")
LINES_TO_A_QUESTION = 6


def read_lines(written: Iterable[Line], name: str) -> Iterator[Entry]:
    """Categories under their headings and questions with bars, or else an a) b) c) quiz."""
    lines: list[Line] = []
    for place, text in written:
        if text and not _NO_ENTRY.fullmatch(tidy(text)):
            lines.append((place, "\t".join(filter(None, map(tidy, text.split("\t"))))))
            check_rows(len(lines) // LINES_TO_A_QUESTION)
    spaced = [(place, line.replace("\t", " ")) for place, line in lines]
    if is_quiz(spaced):
        return read_quiz(spaced)
    _check_for_answers([line for line in lines if not re.search("[|\t]", line[1])])
    return _sections(lines, name)


def _check_for_answers(lines: list[Line]) -> None:
    """Refuse bare questions and answers, which would pass for categories."""
    asking = [at for at, (_, line) in enumerate(lines) if line.endswith("?")]
    gaps = {after - before for before, after in pairwise([*asking, len(lines)])}
    answered = [at for at, (_, line) in enumerate(lines) if re.search(r"\?.*\w", line[:400])]
    if len(asking) > 1 and asking[0] <= 1 and len(gaps) == 1 and gaps != {1}:
        raise PackError(say(_USE_BARS, form=_FORM), lines[asking[0]][0])
    if len(answered) > max(1, len(lines) / 2):
        raise PackError(say(_USE_BARS, form=_FORM), lines[answered[0]][0])


def _sections(lines: list[Line], name: str) -> Iterator[Entry]:
    section: list[Line] = []
    heading: Line | None = None
    for place, written in lines:
        line = written.replace("\t", " ")
        if not _BULLET.match(line) and (match := _HEADING.fullmatch(line)):
            yield from _section(section, name, heading)
            name, heading, section = tidy(match[match.lastindex or 0]), (place, line), []
        else:
            section.append((place, written))
    yield from _section(section, name, heading)


def _section(lines: list[Line], name: str, heading: Line | None) -> Iterator[Entry]:
    # A "# Title" may stand alone; a lone "Animals:" is more likely a category that would be lost.
    if heading and not lines and not heading[1].startswith("#"):
        cause = say(
            "{heading} starts a list, but no categories follow. "
            "If it is a category, take off the colon or the marks around it.",
            heading=quote(heading[1]),
        )
        yield PackError(cause, heading[0])
    for place, line in _without_marks(lines):
        if "|" in line or "\t" in line:
            yield _question(line, place)
        elif _QUESTION_WITHOUT_BARS.search(line[:1000]):
            yield PackError(say(_USE_BARS, form=_FORM), place)
        elif line:
            yield Category(heading[0] if heading and len(name) > MAX_NAME else place, name, line)


def _without_marks(lines: list[Line]) -> list[Line]:
    """Take off bullets and numbers. "1 Birds" and "-Birds" are marks only if all lines agree."""
    if len(lines) > 1:
        numbers = (re.match(r"(\d+)(?: (?![-–—] )|-\s)", line) for _, line in lines)
        if all(number and number[1] == str(n) for n, number in enumerate(numbers, 1)):
            return [(place, line.split(maxsplit=1)[1]) for place, line in lines]
        if all(re.match(r"[-*] ?[A-Z]", line) for _, line in lines):
            return [(place, line[1:].strip()) for place, line in lines]
    return [
        (place, line[bullet.end() :] if (bullet := _BULLET.match(line)) else line)
        for place, line in lines
    ]


def _question(line: str, place: Place) -> Entry:
    parts = [part.strip() for part in line.strip("|").split("|" if "|" in line else "\t")]
    # Three pasted cells with no question mark are more likely three columns of categories.
    fewest = 3 if "|" in line or "?" in line else 4
    if not fewest <= len(parts) <= 6:
        cause = say(
            "Bars or tabs split this line into {parts}. A category has none; "
            "a question goes: {form}.",
            parts=len(parts),
            form=_FORM,
        )
        return PackError(cause, place)
    text, right, *wrong = map(_unquoted, parts)
    level = ""
    if len(wrong) == 2 and wrong[1].casefold() in LEVELS:
        cause = say(
            "{word} may be a level or a wrong answer. Give both, or leave an empty place "
            "before the level: {form}.",
            word=quote(wrong[1]),
            form=_FORM,
        )
        return PackError(cause, place)
    if len(wrong) == 4 or (len(wrong) == 3 and len(wrong[2]) > 1 and named_level(wrong[2])):
        level = wrong.pop()
    return Quiz(place, text, right, [*filter(None, wrong)], level)


def _unquoted(part: str) -> str:
    """Undo the quotes that a spreadsheet puts around a copied cell."""
    match = re.fullmatch(r'"((?:[^"]|"")*)"', part)
    return tidy(match[1].replace('""', '"') if match else part)
