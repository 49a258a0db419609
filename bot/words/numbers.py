"""Numbers written out, so that "7 up" and "seven up" are spelt alike."""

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
NUMBER_WORDS = frozenset({*_SMALL, *_TENS[2:], *_LARGE})


def written_out(words: Sequence[str]) -> list[str]:
    """The words with "7" as "seven", "3 rd" as "third" and "n" between two words as "and"."""
    out: list[str] = []
    for place, word in enumerate(words):
        before = words[place - 1] if place else ""
        if _is_plain_number(word):
            out += _spell(int(word))
        elif word in ("st", "nd", "rd", "th") and _is_plain_number(before):
            out[-1] = _ORDINALS.get(out[-1], re.sub("y$", "ie", out[-1]) + "th")
        elif word == "n" and len(before) > 1 and place + 1 < len(words):
            out.append("and")
        elif word != "and" or before not in _LARGE:
            out.append(word)
    return out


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
