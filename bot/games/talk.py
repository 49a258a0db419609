"""Tells talk, commands and answers apart, for every game. The words are in `talk.toml`."""

import re
import tomllib
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, get_args

from bot.languages import ENGLISH, Language
from bot.words.text import fold

Command = Literal["done", "more_time", "help", "stop", "leave", "hint", "back"]
COMMANDS: tuple[Command, ...] = get_args(Command)
LONGEST_TALK = 300
"""Characters. Of a longer message, only its ends are looked at."""

_EMOJI = r"<a?:\w{1,32}:\d{1,20}>|:[a-z_+]{2,32}:|(?<!\S)[:;]-?[DPp3](?!\S)|<3"
_WORD = re.compile(rf"{_EMOJI}|(?P<word>[^\W_]+(?:['’‘`´][^\W_]+)*)")
_HELD_LETTER = re.compile(r"(\D)\1+")
_BREAK = re.compile(r"[\n,;.!:(]")
_MOST_WORDS = 6
"""In one phrase of the data."""


class Heard(NamedTuple):
    """`Heard(rest=text)` is an answer; with neither `rest` nor `command`, it is talk."""

    rest: str = ""
    """What is left to read as an answer, exactly as typed."""
    command: Command | None = None
    sure: bool = True
    """False if the whole text could well be an answer: the game decides, and offers an undo."""

    @property
    def is_talk(self) -> bool:
        return not self.rest and self.command is None


class _Phrase(NamedTuple):
    role: Command | Literal["small_talk", "padding"]
    sure: bool


class _Word(NamedTuple):
    text: str
    start: int
    end: int


def hear(
    text: str, language: Language = ENGLISH, commands: Collection[Command] = COMMANDS
) -> Heard:
    """What a message is. A command that is not among the game's `commands` counts as talk.

    Only `done` can share a message with an answer, before it or after it.
    """
    words = _words(text)
    if not words:
        return Heard()
    if len(text) <= LONGEST_TALK and (heard := _stock(words, language)):
        asks_if_done = heard.command == "done" and text.rstrip().endswith("?")
        if heard.command in commands and not asks_if_done:
            return heard
        return heard._replace(command=None)
    if "done" in commands and (heard := _done_at_an_end(text, words, language)):
        return heard
    if len(text) <= LONGEST_TALK and "\n" not in text.strip() and _chats(text, words, language):
        return Heard(sure=False)
    return Heard(rest=text)


def is_stock(text: str, language: Language = ENGLISH) -> bool:
    """Whether it is wholly made of known phrases, and was not merely judged by how it begins."""
    return len(text) <= LONGEST_TALK and _stock(_words(text), language) is not None


def word_for(command: Command, language: Language) -> str:
    """What to tell people to type."""
    return str(_data(language)["commands"][command].split(",")[0].strip().removesuffix("?"))


def _words(text: str) -> list[_Word]:
    return [
        _Word(fold(found["word"]).strip(), *found.span())
        for found in _WORD.finditer(text)
        if found["word"]
    ]


def _stock(words: Sequence[_Word], language: Language) -> Heard | None:
    """The meaning of words that are all small talk, commands and their padding."""
    found = _phrases_in([word.text for word in words], language)
    meant = [phrase for phrase in found or () if phrase.role != "padding"]
    if not found or not meant:
        return None
    command = next((each for phrase in meant for each in COMMANDS if each == phrase.role), None)
    # "Finished" and "a clue" might be answers; "ok, finished" and "hint please" are not.
    spoken = command is not None and len(words) > 1 and len(found) > 1 and len(words[0].text) > 1
    return Heard(command=command, sure=spoken or any(phrase.sure for phrase in meant))


def _phrases_in(words: Sequence[str], language: Language) -> list[_Phrase] | None:
    """The fewest phrases that make up exactly these words."""
    known = _phrases(language)
    upto: dict[int, list[_Phrase]] = {0: []}
    for end in range(1, len(words) + 1):
        ways = [
            [*upto[start], phrase]
            for start in range(max(0, end - _MOST_WORDS), end)
            if start in upto and (phrase := _look_up(" ".join(words[start:end]), known))
        ]
        if ways:
            upto[end] = min(ways, key=len)
    return upto.get(len(words))


def _look_up(text: str, known: dict[str, _Phrase]) -> _Phrase | None:
    """`doneee` is `done`, but `good` is not `god`."""
    if text not in known and any(len(run[0]) > 2 for run in _HELD_LETTER.finditer(text)):
        return known.get(_HELD_LETTER.sub(r"\1", text)) or known.get(
            _HELD_LETTER.sub(r"\1\1", text)
        )
    return known.get(text)


def _done_at_an_end(text: str, words: Sequence[_Word], language: Language) -> Heard | None:
    """It is sure if a mark or a line break sets it off, or if the answer is a number."""
    readings = []
    for size in range(min(_MOST_WORDS, len(words) - 1), 0, -1):
        first, after = words[size - 1], words[size]
        before, last = words[-size - 1], words[-size]
        for part, rest, gap in (
            (words[-size:], text[: last.start], text[before.end : last.start]),
            (words[:size], text[first.end :], text[first.end : after.start]),
        ):
            if (heard := _stock(part, language)) is None or heard.command != "done":
                continue
            rest = rest.strip(" \n,;:!(").removeprefix(". ")
            set_off = bool(_BREAK.search(gap)) and "\n" not in text[part[0].start : part[-1].end]
            if set_off or heard.sure:
                sure = heard.sure and (set_off or rest.isdecimal())
                readings.append((set_off, Heard(rest, "done", sure)))
    return max(readings, key=lambda reading: reading[0])[1] if readings else None


def _chats(text: str, words: Sequence[_Word], language: Language) -> bool:
    """Whether it reads like a sentence to the bot, by how it begins or ends."""
    if len(words) < 3:
        return len(words) == 2 and words[0].text in _openers(language) and text.islower()
    if text.rstrip().endswith("?") or _opens_a_sentence(words, language):
        return True
    for size in (1, 2):
        heard = _stock(words[:size], language)
        if heard and heard.is_talk:
            set_off = _BREAK.search(text[words[size - 1].end : words[size].start])
            if heard.sure or set_off or _opens_a_sentence(words[size:], language):
                return True
    return len(words) > 4 and _stock(words[-1:], language) == Heard()


def _opens_a_sentence(words: Sequence[_Word], language: Language) -> bool:
    starts = (" ".join(word.text for word in words[:size]) for size in (1, 2, 3))
    return not _openers(language).isdisjoint(starts)


@cache
def _phrases(language: Language) -> dict[str, _Phrase]:
    data = _data(language)
    lists = {"padding": data["padding"], "small_talk": data["small_talk"], **data["commands"]}
    return {
        entry.removesuffix("?"): _Phrase(role, sure=not entry.endswith("?"))
        for role, entries in lists.items()
        for entry in _entries(entries)
    }


@cache
def _openers(language: Language) -> frozenset[str]:
    return frozenset(_entries(_data(language)["openers"]))


@cache
def _data(language: Language) -> dict[str, Any]:
    return tomllib.loads((language.folder / "talk.toml").read_text(encoding="utf-8"))


def _entries(listed: str) -> list[str]:
    return [
        " ".join(word.text for word in _words(entry)) + "?" * entry.rstrip().endswith("?")
        for entry in listed.split(",")
    ]
