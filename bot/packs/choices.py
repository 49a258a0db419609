"""Questions given as options and a key: which option does the key name?

A key is an option's text, its letter, or its number from 1 or from 0. One row seldom shows which,
so the whole deck decides, and a row that stays in doubt is left out.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from bot.packs.entries import Entry, Quiz, unescape
from bot.packs.pack import MAX_OPTIONS, PackError, Place, quote
from bot.packs.vocabulary import meaning_of
from bot.text import say

LETTERS = "abcdefgh"
Way = Literal["text", "letter", "number"]

_LABEL = re.compile(r"\(?([a-h])[).:] ?(.+)", re.IGNORECASE)
_KEY = re.compile(
    r"(?:(?:option|answer|choice|opt|ans)[ _]?)?\(?([a-h]|\d)(?:[).]|(?:[.,]0+)?(?:e\+00)?)"
)
_SEVERAL = re.compile(r"[a-h1-8](?:(?:, ?| ?[;|&] ?| and )[a-h1-8])+")
_REFERENCE = re.compile(
    r"(?:(?i:both|only|either|neither) )?[A-Ca-c](?:(?:,| ?&| (?i:and|or|nor)|, and) ?[A-Ca-c])+"
)


@dataclass
class Choice:
    """A question with its options in the order written, where an empty one keeps its place."""

    place: Place
    text: str
    options: list[str]
    key: str
    level: str = ""
    first: int | None = 1
    """The number that the first option probably has, if the deck's keys do not show it."""

    def named(self) -> dict[Way, int]:
        """The option that the key names in each way; a number is as written."""
        found: dict[Way, int] = {}
        key = self.key.casefold()
        for options in (self.options, unlabelled(self.options)):
            if self.key and self.key in options:
                found["text"] = options.index(self.key)
            elif key and (alike := [at for at, o in enumerate(options) if _same(o, key)]):
                found["text"] = alike[0]
        if label := _KEY.fullmatch(key[-1] if _is_option_word(key) else key):
            if label[1].isdigit() and int(label[1]) <= len(self.options):
                found["number"] = int(label[1])
            elif label[1] in LETTERS[: len(self.options)]:
                found["letter"] = LETTERS.index(label[1])
        elif label := _LABEL.fullmatch(key):
            at = LETTERS.index(label[1])
            if any(_same(option, label[2]) for option in self.options[at : at + 1]):
                found["letter"] = at
        return found


def resolve(entries: Iterable[Entry | Choice]) -> Iterator[Entry]:
    """The entries of one table or document, with each `Choice` made a `Quiz`."""
    rows = [(row, row.named() if isinstance(row, Choice) else {}) for row in entries]
    choices = [(row, named) for row, named in rows if isinstance(row, Choice)]
    votes = Counter(way for _, named in choices for way in named)
    # Some decks head their wrong answers "option", beside an answer that is none of them.
    options_are_wrong = len(choices) >= 3 and not any(
        named or _seems_keyed(row) for row, named in choices
    )
    numbered = [(named["number"], len(row.options)) for row, named in choices if "number" in named]
    from_zero = sum(number == 0 for number, _ in numbered)
    from_one = sum(number == count for number, count in numbered)
    for row, named in rows:
        if not isinstance(row, Choice):
            yield row
        elif options_are_wrong or not row.key:
            yield Quiz(row.place, row.text, row.key, [*filter(None, row.options)], row.level)
        else:
            try:
                first = row.first if from_zero == from_one else int(from_one > from_zero)
                yield _quiz(row, _right(row, named, votes, first))
            except PackError as error:
                yield error.with_traceback(None)


def unlabelled(options: list[str]) -> list[str]:
    """Take "A)" and "B)" off options, if all have theirs."""
    labels = [_LABEL.fullmatch(option) for option in options]
    for option, label, letter in zip(options, labels, LETTERS, strict=False):
        if option and not (label and label[1].lower() == letter):
            return options
    return [label[2] if label else "" for label in labels]


def _seems_keyed(choice: Choice) -> bool:
    """Whether its key must be meant to name an option, although it names none."""
    number_among_words = re.fullmatch(r"[\d.,]+", choice.key) and not any(
        re.search(r"\d", option) for option in choice.options
    )
    several = _SEVERAL.fullmatch(choice.key.casefold())
    return bool(len(choice.options) >= MAX_OPTIONS or several or number_among_words)


def _is_option_word(key: str) -> bool:
    """Whether it is some language's "option 2" or "option B"."""
    return bool(re.fullmatch(r"\w{4,20} \w", key) and meaning_of(key, ["option"]))


def _same(option: str, key: str) -> bool:
    if "&" in option or "&" in key:
        option, key = unescape(option), unescape(key).casefold()
    return option.casefold().rstrip(".") == key.rstrip(".") != ""


def _right(choice: Choice, named: dict[Way, int], votes: Counter[Way], first: int | None) -> int:
    key, options = quote(choice.key), choice.options
    most = max(votes.values(), default=0)
    ways = [way for way in named if votes[way] == most]
    if not ways:
        # Among sums, a number that is no option's text is a slip, not the option's place.
        has_numbers = any(re.search(r"\d", option) for option in options)
        ways = [way for way in named if way != "number" or not has_numbers][:1]
    found = {named[way] for way in ways if way != "number"}
    if "number" in ways and first is not None:
        found.add(named["number"] - first)
    elif ways == ["number"]:
        cause = say(
            "The answer is {key}, but I can't tell whether the options count from 0 or from 1. "
            "Give the answer's text or letter.",
            key=key,
        )
        raise PackError(cause, choice.place)
    found = {at for at in found if 0 <= at < len(options) and options[at]}
    if len(found) == 1:
        return found.pop()
    if found:
        cause = say(
            "The answer {key} could be an option's text or its place. Write its place as "
            "“option 2”, or its letter as “option B”.",
            key=key,
        )
    elif _SEVERAL.fullmatch(choice.key.casefold()):
        cause = say("It has more than one right answer ({key}). Keep one.", key=key)
    else:
        cause = say(
            "The answer {key} is none of the options. Give an option's text, letter or number.",
            key=key,
        )
    raise PackError(cause, choice.place)


def _quiz(choice: Choice, right: int) -> Quiz:
    options = unlabelled(choice.options)
    options = [_spelled_out(option, options[:at]) for at, option in enumerate(options)]
    wrong = [option for at, option in enumerate(options) if option and at != right]
    return Quiz(choice.place, choice.text, options[right], wrong, choice.level)


def _spelled_out(option: str, above: list[str]) -> str:
    """ "A and C" would lose its meaning in a shuffle, so it gets those options' words."""
    if not _REFERENCE.fullmatch(option):
        return option
    words = dict(zip(LETTERS, above, strict=False))
    letters = re.findall(r"\b[a-c]\b", option.lower())
    # Among vitamins or blood groups, the letters are the answers themselves.
    if any(
        re.fullmatch(r"[A-Z]{1,2}\d*", other) or _REFERENCE.fullmatch(other) for other in above[:2]
    ):
        return option
    if not all(map(words.get, letters)):
        return option
    return re.sub(r"\b[a-cA-C]\b", lambda letter: words[letter[0].lower()], option)
