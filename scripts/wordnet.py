"""Read WordNet 3.0 as Debian's wordnet-base installs it."""

from dataclasses import dataclass, field
from pathlib import Path

PARTS = {"n": "noun", "a": "adj", "v": "verb"}
_ENDINGS = {
    "n": ("s>", "ses>s", "xes>x", "zes>z", "ches>ch", "shes>sh", "men>man", "ies>y"),
    "v": ("s>", "ies>y", "es>", "ed>e", "ed>", "ing>e", "ing>"),
    "a": ("er>", "est>", "er>e", "est>e"),
}


@dataclass
class Synset:
    """One meaning: its words, its links to other meanings by pointer symbol, its definition."""

    part: str
    file: int
    lemmas: list[str]
    definition: str
    links: list[tuple[str, int]] = field(default_factory=list)


class WordNet:
    """Nouns, adjectives and verbs, with synsets numbered from 0."""

    def __init__(self, folder: Path) -> None:
        self.synsets: list[Synset] = []
        self.senses: dict[str, dict[str, list[int]]] = {}
        """Part of speech, then lemma, to its synsets, commonest first."""
        self.irregular: dict[str, dict[str, list[str]]] = {}
        self.uses: dict[tuple[str, str, int], int] = {}
        """How often a (part, lemma, rank) was met in WordNet's tagged texts."""
        rows = {
            (part, line[:8]): line
            for part, name in PARTS.items()
            for line in _lines(folder / f"data.{name}")
        }
        numbers = {place: number for number, place in enumerate(rows)}
        for (part, _), line in rows.items():
            self.synsets.append(_synset(part, line, numbers))
        for part, name in PARTS.items():
            self.senses[part] = {
                row[0]: [numbers[part, offset] for offset in row[-int(row[2]) :]]
                for row in map(str.split, _lines(folder / f"index.{name}"))
            }
            self.irregular[part] = {
                row[0]: row[1:] for row in map(str.split, _lines(folder / f"{name}.exc"))
            }
        for sense, rank, count in map(str.split, _lines(folder / "cntlist.rev")):
            lemma, kind = sense.split("%")
            self.uses[" nvara"[int(kind[0])], lemma, int(rank) - 1] = int(count)

    def lemmas(self, word: str) -> list[tuple[str, str]]:
        """Every (part, lemma) that a word in running text may stand for."""
        found = []
        for part, endings in _ENDINGS.items():
            forms = [word, *self.irregular[part].get(word, ())]
            for old, new in (ending.split(">") for ending in endings):
                if word.endswith(old) and len(word) > len(old) + 1:
                    forms.append(word.removesuffix(old) + new)
            found += [(part, form) for form in dict.fromkeys(forms) if form in self.senses[part]]
        return found


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("latin-1").splitlines() if not line.startswith(" ")]


def _synset(part: str, line: str, numbers: dict[tuple[str, str], int]) -> Synset:
    head, gloss = line.split("|", 1)
    row = head.split()
    end = 4 + 2 * int(row[3], 16)
    lemmas = [lemma.split("(")[0] for lemma in row[4:end:2]]
    synset = Synset(part, int(row[1]), lemmas, gloss.split('"')[0].strip())
    for at in range(end + 1, end + 1 + 4 * int(row[end]), 4):
        symbol, offset, target = row[at : at + 3]
        if target != "r":
            synset.links.append((symbol, numbers[target.replace("s", "a"), offset]))
    return synset
