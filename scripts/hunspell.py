"""Spells out a Hunspell dictionary: each stem with the forms that its affixes give."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

BARRED = ("FORBIDDENWORD", "KEEPCASE", "NOSUGGEST", "ONLYINCOMPOUND")
"""Stems with these marks are misspellings, symbols, insults or parts of words."""


class Affix(NamedTuple):
    strip: str
    add: str
    flags: list[str]


class Hunspell:
    def __init__(self, path: Path) -> None:
        """`path` lacks the ending of its two files, which are in UTF-8."""
        self._path = path
        lines = [line.split() for line in self._lines(".aff")]
        self._settings = {line[0]: line[1] for line in lines if len(line) == 2}
        self._rules: dict[tuple[str, str], dict[re.Pattern[str], list[Affix]]] = defaultdict(dict)
        for line in lines:
            if len(line) > 4 and line[0] in ("PFX", "SFX"):
                self._add_rule(*line[:5])

    def stems(self) -> Iterator[tuple[str, list[str]]]:
        """Each stem that may stand in a word game, with its flags."""
        barred = {self._settings.get(name) for name in BARRED}
        for line in self._lines(".dic")[1:]:
            stem, _, written = line.split()[0].partition("/")
            flags = self._flags(written)
            if barred.isdisjoint(flags):
                yield stem, flags

    def families(self, stem: str, flags: list[str]) -> Iterator[set[str]]:
        """The stem's forms, and then its forms under each prefix."""
        forms = set(self._suffixed(stem, flags, depth=2))
        yield forms
        for flag in flags:
            for condition, prefixes in self._rules["PFX", flag].items():
                for strip, add, _ in prefixes if condition.match(stem) else ():
                    yield {add + form.removeprefix(strip) for form in forms}

    def _suffixed(self, word: str, flags: list[str], depth: int) -> Iterator[str]:
        if self._settings.get("NEEDAFFIX") not in flags:
            yield word
        for flag in flags if depth else ():
            for condition, suffixes in self._rules["SFX", flag].items():
                for strip, add, more in suffixes if condition.search(word) else ():
                    if word.endswith(strip):
                        yield from self._suffixed(word.removesuffix(strip) + add, more, depth - 1)

    def _add_rule(self, kind: str, flag: str, strip: str, added: str, condition: str) -> None:
        add, _, more = added.partition("/")
        affix = Affix(strip.strip("0"), add.strip("0"), self._flags(more))
        if affix.add.isalpha() or not affix.add:
            pattern = re.compile(condition.replace("-", r"\-") + ("$" if kind == "SFX" else ""))
            self._rules[kind, flag].setdefault(pattern, []).append(affix)

    def _flags(self, written: str) -> list[str]:
        return re.findall(".." if self._settings.get("FLAG") == "long" else ".", written)

    def _lines(self, ending: str) -> list[str]:
        lines = self._path.with_suffix(ending).read_text("utf-8-sig").splitlines()
        return [line for line in lines if line.strip()]
