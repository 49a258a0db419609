"""Which answers the table should look at (S16, S17). With no evidence there is no doubt."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from bot.words.forms import LINKS, Words, is_known, singulars, split, usual
from bot.words.lexicon import COMMON, DESCRIBING, NAME, WORD, is_obscure, meaning, term
from bot.words.senses import senses
from bot.words.spelling import guesses, is_name, is_sound, is_spellable
from bot.words.text import initial, is_answer, words_of
from bot.words.topic import Topic, odds, topic, weigh

MODEL = "Xenova/all-MiniLM-L6-v2"
"""The model that the weights were fitted with."""
DOUBT_BELOW = {
    "bank": -2.0,
    "kinds": -1.55,
    "wording": -math.inf,
    "bank and model": -2.0,
    "kinds and model": -0.5,
    "wording and model": -1.25,
}
"""The log odds under which an answer is doubted, by what there is to judge it on."""
MANY_BRANDS = 0.6
"""If the lexicon has a smaller share of a category's known answers, a new word is no surprise."""
# WordNet's fields for artefacts, the body and foods: nobody is called Table, Elbow or Pizza.
_NOT_NAMES = frozenset({6, 8, 13})
_PLANTS = 20


@dataclass(frozen=True)
class Doubt:
    """Why an answer is doubtful; for padding, `core` is the answer without it."""

    reason: Literal["unknown", "fit", "padding"]
    core: str | None = None


class ModelError(Exception):
    """The embedding model could not be loaded; the message says what to do."""


class _Opinion(Protocol):
    def evidence(self, subject: Topic, answer: str) -> list[float]: ...


_model: _Opinion | None = None


def use_model(name_or_folder: str | None) -> None:
    """Take an embedding model's opinion from now on, or stop with None. Blocks while it loads."""
    global _model
    if not name_or_folder:
        _model = None
        return
    try:
        from bot.words.embedding import Model
    except ImportError as error:
        raise ModelError(
            "RUMPUS_REFEREE_MODEL needs the referee extra. "
            "Run pip install 'rumpus[referee]', or unset it."
        ) from error
    try:
        _model = Model(name_or_folder)
    # onnxruntime and tokenizers raise nothing narrower.
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise ModelError(
            f"Could not load the referee's model {name_or_folder} ({cause}). "
            f"Set RUMPUS_REFEREE_MODEL to {MODEL} or a folder with a copy of it, or unset it."
        ) from error


def doubts(
    category: str, answers: Sequence[str], *, letter: str = "", known: Collection[str] = ()
) -> list[Doubt | None]:
    """The referee's doubt about each answer, if it has one.

    A describing word is padding if it supplies `letter` (any letter, if none is given) or dodges a
    match with another of the answers. `known` holds the category's known right answers.
    """
    subject = topic(category, tuple(sorted(known)))
    given = {_root(split(answer)) for answer in answers}
    found = {answer: _doubt(subject, answer, letter.upper(), given) for answer in set(answers)}
    return [found[answer] for answer in answers]


def unpadded(answer: str) -> str | None:
    """The answer without its leading describing words; None for one word, a name or set phrase."""
    words, pieces = split(answer), answer.split() if " " in answer else answer.split("-")
    if not words[1:] or is_known(words) or is_name(words[:1]):
        return None
    if answer.istitle() and all((found := term(word)) and NAME in found.flags for word in words):
        return None
    for cut in range(1, min(len(pieces), 8)):
        core = " ".join(pieces[cut:])
        rest = split(core)
        dropped = words[: len(words) - len(rest)]
        if not rest or rest[0] in LINKS or (dropped[1:] and is_known(dropped) and cut > 1):
            return None
        if dropped and (not rest[1:] or is_known(rest) or not _describes(rest[0])):
            return None if rest[1:] and is_known(dropped + rest[:1]) else core
    return None


def score(subject: Topic, words: Words) -> float | None:
    """How far an answer is above the line of doubt; None if nothing is known of its meaning."""
    belongs, scale = odds(subject, words), subject.basis
    if belongs is None:
        return None
    if _model:
        scale += " and model"
        opinion = _model.evidence(subject, " ".join(words))
        belongs = weigh(scale, subject.evidence(senses(words)) + opinion)
    return belongs - DOUBT_BELOW[scale]


def _doubt(subject: Topic, answer: str, letter: str, given: set[str]) -> Doubt | None:
    words, asked = split(answer), subject.asked
    if not is_answer(answer):
        return Doubt("unknown")
    if subject.holds(words) or asked.wants_titles or not is_spellable(words):
        return None
    if asked.wants_names:
        return Doubt("fit") if _is_no_name(subject, words) else None
    if _is_shorthand(answer) and not is_known(words):
        return None
    if doubt := _misfit(subject, words):
        return doubt
    core = unpadded(answer)
    if core is None or not _is_padding(subject, words, split(core)):
        return None
    for_letter = not letter or initial(answer) == letter != initial(core)
    return Doubt("padding", core) if for_letter or _root(split(core)) in given else None


def _misfit(subject: Topic, words: Words) -> Doubt | None:
    """Doubt an answer unless it fits as typed or as what it may have been meant as."""
    readings = [words]
    if not is_sound(words):
        readings += [each.words for each in guesses(subject, words)[: 1 if is_known(words) else 2]]
    scores = [score(subject, reading) for reading in readings]
    if any(map(subject.holds, readings)) or any(each is not None and each >= 0 for each in scores):
        return None
    found = term("".join(words))
    if scores[0] is None and (is_known(words) or all(map(_exists, words))):
        return None
    if subject.asked.wants_places:
        # No lexicon has every town, and many are ordinary words too: Nice, Bath, Reading.
        if not is_known(words):
            return Doubt("unknown") if (subject.coverage or 0) > 0.97 else None
        if found and NAME in found.flags and WORD in found.flags:
            return None
    if is_sound(words):
        return Doubt("fit")
    # The word that is not known may be the one that makes it fit.
    if words[1:] and scores[0] is not None:
        return None
    if is_known(words):
        return Doubt("fit")
    return None if (subject.coverage or 1) < MANY_BRANDS else Doubt("unknown")


def _is_shorthand(answer: str) -> bool:
    """Whether an answer has a digit, a lone letter or initials, as "F1", "T-rex" and "BMX" do."""
    words = words_of(answer)
    is_initials = len("".join(words)) <= 3 and answer.isupper()
    return is_initials or any(word.isdigit() or (len(word) == 1 and word != "a") for word in words)


def _exists(word: str) -> bool:
    return is_known((word,)) or is_obscure(word)


def _is_padding(subject: Topic, words: Words, core: Words) -> bool:
    """Whether the first word only describes, and the answer fits no better for it."""
    if not _describes(words[0]) or subject.asked.wants_places or _misfit(subject, core):
        return False
    # "Red" is the point of "red bus" as something red, and "pale" of "pale blue" as a colour.
    return not subject.asked.wants_quality and not (_describes(core[0]) and not core[1:])


def _is_no_name(subject: Topic, words: Words) -> bool:
    """Whether the answer to a question about people's names is a common word for a thing."""
    found = term("".join(words))
    if not (
        subject.asked.wants_people and found and found.size <= COMMON and NAME not in found.flags
    ):
        return False
    fields = [meaning(number).field for number, _ in found.senses[:2]]
    return _PLANTS not in fields and not _NOT_NAMES.isdisjoint(fields)


def _describes(word: str) -> bool:
    found = term(word)
    return found is not None and DESCRIBING in found.flags


def _root(words: Words) -> str:
    return (singulars(words) or (usual(words),))[0] if words else ""
