"""Packs as people type them: a category or a question on each line."""

import re

from bot.games.content import LEVELS
from bot.packs.pack import MAX_NAME, Collector, PackError, Place, check_entry, quote, tidy

# Each mark needs more than a digit or a dash, so "3-letter words" and "-ing words" stay whole.
_BULLET = re.compile(
    r"""(?: [-*+–—>]\s+(?:\[[ xX]?\]\s+)? | [•◦▪■●○‣⁃·☐✓\uf0b7]\s* | \(?[a-zA-Z]\)\s+ | [a-z]\.\s+
          | (?!00)\(?\d{1,3}(?: \.?\)\s* | \.(?!\d)\s* | :\s+ | \s+[-–—]\s+ | \t\s* ) )""",
    re.VERBOSE,
)
_HEADING = re.compile(r"#+\s+(.+?):?|\*\*(.+?):?\*\*:?|\[(.+)\]|(.+?)\s?:")
_NO_ENTRY = re.compile(r"[-=_*#~—]{3,}|#*|[| ]+|categor(?:y|ies)", re.IGNORECASE)
_QUESTION_WITHOUT_BARS = re.compile(r'\?[ "]*[,;][^,;]+[,;][^,;]+[,;]')
_QUESTION_FORM = "question | right | wrong | wrong | level (if you like)"

Line = tuple[Place, str]


def read_lines(lines: list[str], name: str, collector: Collector) -> None:
    """Read categories under their headings, and questions with bars between their parts."""
    section: list[Line] = []
    heading: Line | None = None
    for number, written in enumerate(lines, 1):
        if not written or _NO_ENTRY.fullmatch(line := tidy(written)):
            continue
        place = Place(number)
        if not _BULLET.match(line) and (match := _HEADING.fullmatch(line)):
            _read_section(section, name, heading, collector)
            name, heading, section = tidy(match[match.lastindex or 0]), (place, line), []
        else:
            section.append((place, "\t".join(filter(None, map(tidy, written.split("\t"))))))
    _read_section(section, name, heading, collector)


def _read_section(lines: list[Line], name: str, heading: Line | None, collector: Collector) -> None:
    # A "# Title" may stand alone; a lone "Animals:" is more likely a category that would be lost.
    if heading and not lines and not heading[1].startswith("#"):
        raise PackError(
            f"{quote(heading[1])} starts a list, but no categories follow. "
            "If it is a category, take off the colon or the marks around it.",
            heading[0],
        )
    for place, line in _without_marks(lines):
        if "|" in line or "\t" in line:
            _read_question(line, place, collector)
        elif _QUESTION_WITHOUT_BARS.search(line):
            raise PackError(f"This looks like a question. Use bars: {_QUESTION_FORM}.", place)
        elif line:
            if heading:
                check_entry("list name", name, MAX_NAME, heading[0])
            collector.add_category(name, line, place)


def _without_marks(lines: list[Line]) -> list[Line]:
    """Take off bullets and numbers. "1 Birds" and "-Birds" are marks only if all lines agree."""
    if len(lines) > 1:
        if all(re.match(rf"{n}(?: (?![-–—] )|-\s)", line) for n, (_, line) in enumerate(lines, 1)):
            return [(place, line.split(maxsplit=1)[1]) for place, line in lines]
        if all(re.match(r"[-*] ?[A-Z]", line) for _, line in lines):
            return [(place, line[1:].strip()) for place, line in lines]
    return [
        (place, line[bullet.end() :] if (bullet := _BULLET.match(line)) else line)
        for place, line in lines
    ]


def _read_question(line: str, place: Place, collector: Collector) -> None:
    parts = [part.strip() for part in line.strip("|").split("|" if "|" in line else "\t")]
    if len(parts) not in (4, 5):
        raise PackError(
            f"Bars or tabs split this line into {len(parts)}. A category has none; "
            f"a question goes: {_QUESTION_FORM}.",
            place,
        )
    text, right, first, second, *level = map(_unquoted, parts)
    if not level and second.casefold() in LEVELS:
        raise PackError(
            f"{quote(second)} may be a level or a wrong answer. Give both: {_QUESTION_FORM}.", place
        )
    collector.add_question(text, right, (first, second), "".join(level), place)


def _unquoted(part: str) -> str:
    """Undo the quotes that a spreadsheet puts around a copied cell."""
    match = re.fullmatch(r'"((?:[^"]|"")*)"', part)
    return tidy(match[1].replace('""', '"') if match else part)
