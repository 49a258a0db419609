"""Which answers the table should look at (S16, S17). With no evidence there is no doubt."""

import math
from collections.abc import Collection, Sequence
from typing import Protocol

from bot.languages import ENGLISH, Language
from bot.words.banks import homes, root
from bot.words.forms import Words, is_known, split
from bot.words.gibberish import is_gibberish
from bot.words.gist import gist
from bot.words.glossary import fit as by_glossary
from bot.words.lexicon import NAME, WORD, is_obscure, term
from bot.words.padding import describes, unpadded
from bot.words.rosters import Roster, lists, roster
from bot.words.sorts import is_out_of_place, sort_of
from bot.words.spelling import guesses, is_name, is_sound, is_spellable
from bot.words.text import initial, words_of
from bot.words.topic import Topic, is_novel, odds, topic, weigh
from bot.words.verdicts import GIBBERISH, UNLISTED, Doubt

__all__ = [
    "MODEL",
    "Doubt",
    "ModelError",
    "doubts",
    "is_gibberish",
    "unpadded",
    "use_model",
    "warm",
]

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
MANY_NOVEL = 0.08
"""If the lexicon lacks this share of a category's known answers, a new word is no surprise."""
AKIN = 0.12
"""The kinship at which another category's answer may be this one's too."""


class ModelError(Exception):
    """The embedding model could not be loaded; the message says what to do."""


class _Opinion(Protocol):
    def evidence(self, subject: Topic, answer: str) -> list[float]: ...


_model: _Opinion | None = None


def warm() -> None:
    """Load the lists and index the banks now, so that no reveal waits for them."""
    lists()
    homes(())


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
    category: str,
    answers: Sequence[str],
    *,
    letter: str = "",
    known: Collection[str] = (),
    gibberish_only: bool = False,
    language: Language = ENGLISH,
) -> list[Doubt | None]:
    """The referee's doubt about each answer, if it has one.

    A describing word is padding if it supplies `letter` (any letter, if none is given) or dodges a
    match with another of the answers. `known` holds the category's known right answers.
    `gibberish_only` is for a category with no right answer.
    """
    if gibberish_only:
        nonsense = Doubt("unknown", strength=GIBBERISH)
        return [nonsense if is_gibberish(answer, language) else None for answer in answers]
    if language is not ENGLISH:
        unreadable = doubts(category, answers, gibberish_only=True, language=language)
        unfit = by_glossary.doubts(category, answers, letter=letter, known=known, language=language)
        pairs = zip(answers, unreadable, unfit, strict=True)
        return [None if answer in known else first or second for answer, first, second in pairs]
    subject = topic(category, tuple(sorted(known)))
    given = {root(split(answer)) for answer in answers}
    found = {answer: _doubt(subject, answer, letter.upper(), given) for answer in set(answers)}
    return [found[answer] for answer in answers]


def score(subject: Topic, words: Words) -> float | None:
    """How far an answer is above the line of doubt; None if nothing is known of its meaning."""
    belongs, scale = odds(subject, words), subject.basis
    if belongs is None:
        return None
    if _model:
        scale += " and model"
        opinion = _model.evidence(subject, " ".join(words))
        belongs = weigh(scale, subject.evidence(words) + opinion)
    return belongs - DOUBT_BELOW[scale]


def _doubt(subject: Topic, answer: str, letter: str, given: set[str]) -> Doubt | None:
    words, asked = split(answer), subject.asked
    if words and subject.holds(words):
        return None
    if is_gibberish(answer):
        return Doubt("unknown", strength=GIBBERISH)
    if not "".join(words).isascii():
        return None
    if listed := roster(subject.wording):
        return _unlisted(subject, listed, answer)
    if not is_spellable(words):
        return None
    if is_out_of_place(subject, answer) and not _is_slip(subject, words):
        return Doubt("fit")
    if asked.wants_titles or asked.wants_names:
        return None
    if _is_shorthand(answer) and not is_known(words):
        return None
    if doubt := _misfit(subject, words):
        return doubt
    core = unpadded(answer)
    if core is None or not _is_padding(subject, words, split(core)):
        return None
    for_letter = not letter or initial(answer) == letter != initial(core)
    return Doubt("padding", core) if for_letter or root(split(core)) in given else None


def _unlisted(subject: Topic, listed: Roster, answer: str) -> Doubt | None:
    """Doubt an answer to a closed category unless it is on the roster, or misspelt from it."""
    if listed.holds(answer):
        return None
    words, sort = split(answer), sort_of(answer)
    kind, tags = gist(subject.wording).head, lists().tags(answer)
    if kind == "name":
        # No list has every given name, so only what is known to be something else is doubted.
        is_double = all(map(listed.holds, words))
        return None if is_double or (sort == "other" and not tags) else Doubt("fit")
    # Boston is no slip for Bolton, but Columbia may be one for Colombia.
    may_be_misspelt = tags.isdisjoint({kind, "country"}) and (words[1:] or not is_sound(words))
    if may_be_misspelt and (listed.nearly_holds(answer) or _is_slip(subject, words)):
        return None
    is_unknown = sort == "other" and not is_known(words)
    return Doubt("unknown" if is_unknown else "fit", strength=UNLISTED)


def _is_slip(subject: Topic, words: Words) -> bool:
    """Whether an answer is a misspelling of a known one."""
    return not is_sound(words) and any(
        subject.holds(each.words) for each in guesses(subject, words)[:1]
    )


def _misfit(subject: Topic, words: Words) -> Doubt | None:
    """Doubt an answer unless it fits as typed or as what it may have been meant as."""
    readings = [words]
    if not is_sound(words):
        readings += [each.words for each in guesses(subject, words)[: 1 if is_known(words) else 2]]
    scores = [score(subject, reading) for reading in readings]
    if any(map(subject.holds, readings)) or any(each is not None and each >= 0 for each in scores):
        return None
    if is_novel(words):
        return _novelty(subject, words)
    found = term("".join(words))
    # No lexicon has every town, and many are ordinary words too: Nice, Bath, Reading.
    if subject.asked.wants_places and (not found or {NAME, WORD} <= set(found.flags)):
        return None
    shortfall = min((-each for each in scores if each is not None), default=0)
    return Doubt("fit", strength=min(shortfall, UNLISTED))


def _novelty(subject: Topic, words: Words) -> Doubt | None:
    """Judge an answer that WordNet cannot explain, by the banks that know it or by its spelling."""
    kin = subject.kinship(words)
    if subject.novelty is None:
        is_real = kin or words[1:] or _exists(words[0]) or subject.asked.wants_places
        return None if is_real else Doubt("unknown")
    if kin:
        return None if max(kin) >= AKIN else Doubt("fit")
    if subject.novelty >= MANY_NOVEL:
        return None
    if not all(_exists(word) for word in words):
        return Doubt("unknown")
    return Doubt("fit") if is_name(words) else None


def _is_shorthand(answer: str) -> bool:
    """Whether an answer has a digit, a lone letter or initials, as "F1", "T-rex" and "BMX" do."""
    words = words_of(answer)
    is_initials = len("".join(words)) <= 3 and answer.isupper()
    return is_initials or any(word.isdigit() or (len(word) == 1 and word != "a") for word in words)


def _exists(word: str) -> bool:
    return is_known((word,)) or is_obscure(word)


def _is_padding(subject: Topic, words: Words, core: Words) -> bool:
    """Whether the first word only describes, and the answer fits no better for it."""
    if words[0] in ENGLISH.words("referee/classifying.txt"):
        return False
    if not describes(words[0]) or subject.asked.wants_places or _misfit(subject, core):
        return False
    # "Red" is the point of "red bus" as something red, and "pale" of "pale blue" as a colour.
    return not subject.asked.wants_quality and not (describes(core[0]) and not core[1:])
