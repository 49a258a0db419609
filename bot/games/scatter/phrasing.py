"""The words and patterns by which a sheet is read in one language, from its `sheets.toml`."""

import re
import tomllib
from functools import cache
from typing import NamedTuple

from bot.languages import Language
from bot.words.text import words_of


class Phrasing(NamedTuple):
    filler: frozenset[str]
    passes: frozenset[str]
    """Their keys."""
    long_passes: tuple[str, ...]
    """Those of several words, which may go on: `no idea for this one`."""
    blank: re.Pattern[str]
    title: re.Pattern[str]
    number: re.Pattern[str]
    """A line's number, with the `mark` after it if it has one."""
    spoken_number: re.Pattern[str]
    """A line's `number` among words, as in `change 3 to Paris`."""
    change: re.Pattern[str]
    becomes: re.Pattern[str]
    """Between an old answer and a new one; it may be an `arrow`."""
    instead: re.Pattern[str]
    """Between a new answer and an old one."""
    remove: re.Pattern[str]
    lead: re.Pattern[str]
    """Words before an answer; they are `meant` if it corrects an earlier one."""
    last: re.Pattern[str]
    letter: re.Pattern[str]


@cache
def phrasing(language: Language) -> Phrasing:
    data = tomllib.loads((language.folder / "sheets.toml").read_text(encoding="utf-8"))
    ordinal = f"(?:{data['ordinal']})"
    passes = [words_of(each, language=language) for each in data["passes"].split(",")]
    return Phrasing(
        filler=frozenset(data["filler"].split()),
        passes=frozenset("".join(words) for words in passes),
        long_passes=tuple(" ".join(words) + " " for words in passes if len(words) > 1),
        blank=re.compile(rf"[-–—−/?.…❌\s]+|{data['blank']}", re.IGNORECASE),
        title=re.compile(rf".*:|{data['title']}", re.IGNORECASE),
        number=re.compile(
            rf"[*(#]*(\d\d?)(?:{ordinal}(?=[.):]))?\**"
            r"(?:(?P<mark> ?\\?[.):=,]+(?!\d)\**|\s+[-–—]+(?=\s*[^\s-])|[-–—](?=\s))"
            rf"|{ordinal}?\s+|$|[-–—]?(?=[^\W\d]))\s*"
        ),
        spoken_number=re.compile(
            rf"(?P<change>(?:(?:{data['change']})[,:]? ){{1,3}})?(?P<named>(?:{data['number']}) ?)?"
            r"#?(?P<number>\d\d?)"
            rf"(?:(?P<mark> ?(?:[.):=,]|->|→|[-–—] ))(?!\d)| (?P<becomes>{data['becomes']}) | ) ?",
            re.IGNORECASE,
        ),
        change=re.compile(rf"(?:(?:{data['change']})[,:]? ){{1,3}}", re.IGNORECASE),
        becomes=re.compile(rf" (?:{data['becomes']}|(?P<arrow>[-=]?>|→)) ", re.IGNORECASE),
        instead=re.compile(f" (?:{data['instead']}) ", re.IGNORECASE),
        remove=re.compile(f"(?:{data['remove']}) ", re.IGNORECASE),
        lead=re.compile(
            rf"(?:(?:(?:{data['change']}),? )?(?P<meant>{data['meant']})|{data['maybe']})[,:]? ",
            re.IGNORECASE,
        ),
        last=re.compile(f"^(?:{data['last']})", re.IGNORECASE),
        letter=re.compile(f"^(?:{data['letter']})", re.IGNORECASE),
    )
