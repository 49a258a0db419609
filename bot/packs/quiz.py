"""Quizzes as they are written for paper: a question, its a) b) c), and the answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.packs.choices import LETTERS, Choice, resolve
from bot.packs.entries import Entry, Quiz
from bot.packs.pack import PackError, Place, quote
from bot.packs.vocabulary import meaning_of, opposite
from bot.text import say

Line = tuple[Place, str]

_NUMBER = re.compile(r"(?:Q(?:uestion)? ?\d{0,4}[.):]|\(?\d{1,4}[.)](?!\d)) ?", re.IGNORECASE)
_OPTION = re.compile(
    r"(?:[-•] )?(?P<star>[*✓✔✅] ?)?\(?(?P<label>[a-h1-8])(?:\) ?|[.:] )(?P<text>.+)"
    r"|[-•*] (?P<bare>.+)",
    re.IGNORECASE,
)
_INLINE = re.compile(r"[,;]? (?=\*?\(?[a-h]\) ?\S)| (?=Answer ?:)", re.IGNORECASE)
_ANSWER = re.compile(
    r"[*✅ ]{0,4}([^\W\d_]{3,12}(?: [^\W\d_]{3,12})?)\*{0,2}"
    r" ?[:=–—-][* ]{0,3}(.+?)\*{0,2}",
    re.IGNORECASE,
)
_MARKED = re.compile(
    r"\*\*(.+)\*\*|(?:[*✓✔✅]|\[x\]) ?(.+)"
    r"|(.+?) ?(?:[*✓✔✅]\ufe0f?|[(\[](?:correct|right)(?: answer)?[)\]])",
    re.IGNORECASE,
)


@dataclass
class _Block:
    place: Place
    text: str
    options: list[str] = field(default_factory=list)
    marked: list[str] = field(default_factory=list)
    key: str = ""


def is_quiz(lines: list[Line]) -> bool:
    """Lettered lines may be a list of categories, but not under a question or over an answer."""
    return any(
        (block.options or block.text.endswith("?"))
        if block.key
        else len(block.options) > 1 and (block.text.endswith("?") or _NUMBER.match(block.text))
        for block in _blocks(lines)
    )


def read_quiz(lines: list[Line]) -> Iterator[Entry]:
    """Titles and other lines with no options and no question mark are passed over."""
    return resolve(
        _entry(block)
        for block in _blocks(lines)
        if block.options or block.key or block.text.endswith("?")
    )


def _blocks(lines: list[Line]) -> list[_Block]:
    blocks: list[_Block] = []
    for place, whole in lines:
        for line in [whole] if _key_in(whole) else _INLINE.split(whole):
            last = blocks[-1] if blocks and not blocks[-1].key else None
            option = _OPTION.fullmatch(line)
            if last and (key := _key_in(line)):
                last.key = key
            elif last and option and _comes_next(option, last):
                text = option["text"] or option["bare"]
                marked = _MARKED.fullmatch(text)
                last.options.append(marked[marked.lastindex or 0] if marked else text)
                if marked or option["star"]:
                    last.marked.append(LETTERS[len(last.options) - 1])
            else:
                blocks.append(_Block(place, line.strip("*") if line.startswith("**") else line))
    return blocks


def _key_in(line: str) -> str | None:
    """The B of `Answer: B`, in any language."""
    found = _ANSWER.fullmatch(line)
    return found[2] if found and meaning_of(found[1], ["key_line"]) else None


def _comes_next(option: re.Match[str], block: _Block) -> bool:
    at, label = len(block.options), option["label"]
    if at == len(LETTERS) or (option[0].endswith("?") and not (label or "").isalpha()):
        return False
    if label and label.isalpha():
        return label.lower() == LETTERS[at]
    return block.text.endswith("?") and label in (None, str(at + 1))


def _entry(block: _Block) -> Entry | Choice:
    number = _NUMBER.match(block.text)
    text = block.text[number.end() :] if number else block.text
    if not block.options:
        return Quiz(block.place, text, block.key, opposite(block.key))
    if block.key or block.marked:
        marked = ", ".join(block.marked) if len(block.marked) != 1 else f"option {block.marked[0]}"
        return Choice(block.place, text, block.options, block.key or marked)
    cause = say(
        "{question} has no answer marked. Put * after the right option, or add a line such as "
        "“Answer: B”.",
        question=quote(text),
    )
    return PackError(cause, block.place)
