"""Numbers written out or in figures, so that "7 up" and "seven up" are spelt alike."""

import re
from collections.abc import Sequence

_SMALL = re.findall(
    r"\w+",
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""",
)
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_LARGE = {"million": 1_000_000, "thousand": 1000, "hundred": 100}
_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
_VALUES = {
    **{word: value for value, word in enumerate(_SMALL)},
    **{word: 10 * tens for tens, word in enumerate(_TENS) if word},
    **_LARGE,
}
NUMBER_WORDS = frozenset(_VALUES)
_ROMAN = {
    tens + units: 10 * ten + unit
    for ten, tens in enumerate(("", "x", "xx", "xxx", "xl", "l", "lx"))
    for unit, units in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
    # A lone L is an initial, and Li and Liv are names more often than numbers.
    if tens + units not in ("", "l", "li", "liv")
}


def _ordinal(word: str) -> str:
    return _ORDINALS.get(word, re.sub("y$", "ie", word) + "th")


_CARDINALS = {_ordinal(word): word for word in _VALUES}


def written_out(words: Sequence[str]) -> list[str]:
    """The words with "7" as "seven", "3 rd" as "third" and "n" between two words as "and"."""
    out: list[str] = []
    for place, word in enumerate(words):
        before = words[place - 1] if place else ""
        if _is_plain_number(word):
            out += _spell(int(word))
        elif word in ("st", "nd", "rd", "th") and _is_plain_number(before):
            out[-1] = _ordinal(out[-1])
        elif word == "n" and len(before) > 1 and place + 1 < len(words):
            out.append("and")
        elif word != "and" or before not in _LARGE:
            out.append(word)
    return out


def in_figures(words: Sequence[str]) -> list[str]:
    """Written-out words with their numbers in figures: "Henry VIII" and "Henry eighth" end in 8."""
    out: list[str] = []
    run: list[int] = []
    for place, word in enumerate(words):
        word = _CARDINALS[word] if word in _CARDINALS and words[1:] else word
        if word in _VALUES:
            run.append(_VALUES[word])
            continue
        out += _amounts(run)
        run = []
        # One letter is a numeral only at the end: not so in "Batman v Superman".
        is_numeral = place and word in _ROMAN and (word[1:] or place == len(words) - 1)
        out.append(str(_ROMAN[word]) if is_numeral else word)
    return out + _amounts(run)


def _amounts(values: list[int]) -> list[str]:
    """The numbers that a run of number words says: 19 and 84 for "nineteen eighty four"."""
    amounts: list[int] = []
    room = 0
    for value in values:
        if amounts and value >= 100:
            part = amounts[-1] % value
            amounts[-1] += part * value - part
        elif value < room:
            amounts[-1] += value
        else:
            amounts.append(value)
        room = value if value >= 100 else 10 if value >= 20 else 0
    return list(map(str, amounts))


def _is_plain_number(word: str) -> bool:
    """Whether digits are read as an amount, which those of "007" are not."""
    return re.fullmatch("0|[1-9][0-9]{0,8}", word) is not None


def _spell(number: int) -> list[str]:
    if number < len(_SMALL):
        return [_SMALL[number]]
    for name, size in _LARGE.items():
        if number >= size:
            head, rest = [*_spell(number // size), name], number % size
            break
    else:
        head, rest = [_TENS[number // 10]], number % 10
    return head + _spell(rest) if rest else head
