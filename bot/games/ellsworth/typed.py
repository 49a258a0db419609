"""Reading an answer or a choice from a typed message. What could mean two things is refused."""

import re
from collections.abc import Sequence

from bot.games.contract import Refusal
from bot.games.ellsworth.board import BONUS_MOVE, STAMPS
from bot.games.ellsworth.race import Choice
from bot.games.ellsworth.state import Ask
from bot.games.ellsworth.vocabulary import Vocabulary, vocabulary
from bot.games.talk import hear, is_stock
from bot.languages import ENGLISH, Language
from bot.text import Phrase, phrase, say, speaking

LABELS = "abc"
LABELLED = re.compile(r"[\W_]*+(?P<label>[a-cA-C])(?P<mark>[*_]*(?:[).:,]| [-–] | ))(?P<rest>.+)")
LONGEST = 400
LETTER_EMOJI = str.maketrans("🇦🇧🇨🅰🅱", "abcab")
TALK_BREAK = re.compile(r"[,.!?;]?\s+")
MOST_TALK = 6
"""The words of talk that may stand before or after an option."""


def read(text: str, ask: Ask, language: Language = ENGLISH) -> int:
    """The index of the option that the text names. An option comes first, even `No` or `back`."""
    found = named(text, ask, language)
    if len(found) == 1:
        return found.pop()
    hint = _hint(ask)
    if found:
        if ask.phase == "question":
            hint = phrase("Send the label with its answer, as in “A) answer”, or press its button.")
        raise Refusal("That could mean more than one option. {hint}", hint=hint)
    heard = hear(text, language, ("help", "stop", "leave", "more_time", "back"))
    if heard.command in ("stop", "leave"):
        raise Refusal("To leave this game, press Leave on the table's card.")
    if heard.command == "more_time":
        raise Refusal("This game's timer cannot be extended. {hint}", hint=hint)
    if heard.command is not None:
        raise Refusal("It is your turn. {hint}", hint=hint)
    if heard.is_talk and heard.sure:
        raise Refusal("I took that as talk, so nothing was played. {hint}", hint=hint)
    raise Refusal("That is none of the options. {hint}", hint=hint)


def named(text: str, ask: Ask, language: Language) -> set[int]:
    """Every option that the text could mean, with any hedging or talk around it left out."""
    if len(text) > LONGEST:
        return set()
    known = vocabulary(language)
    text = text.strip()
    found = _options(text, ask, known)
    if found or (is_stock(text, language) and hear(text, language).is_talk):
        return found
    gaps = list(TALK_BREAK.finditer(text))
    splits = [(text[: gap.start()], text[gap.end() :]) for gap in gaps[:MOST_TALK]]
    splits += [(text[gap.end() :], text[: gap.start()]) for gap in gaps[-MOST_TALK:]]
    for talk, rest in splits:
        heard = hear(talk, language, ())
        if heard.is_talk and heard.sure and not _is_filler(rest, known):
            found |= _options(rest, ask, known)
    return found


def is_label(text: str, language: Language) -> bool:
    """Whether it is only a letter or a number, which no other game would take for an answer."""
    known = vocabulary(language)
    return _label_words(known.unhedged(text), known) in ([label] for label in f"{LABELS}123")


def _is_filler(text: str, known: Vocabulary) -> bool:
    """Beside talk, as in `wait a sec`, these are part of it."""
    words = known.words(text)
    return text.islower() and all(word in known.articles or word in known.filler for word in words)


def _hint(ask: Ask) -> Phrase:
    if ask.phase != "question":
        return phrase(
            "Send the number of your choice, from 1 to {last}, or press its button.",
            last=len(ask.choices),
        )
    if len(ask.answers) < len(LABELS):
        return phrase("Send A or B, or press its button.")
    return phrase("Send A, B or C, or press its button.")


def _options(text: str, ask: Ask, known: Vocabulary) -> set[int]:
    bare = known.unhedged(text)
    if ask.phase != "question":
        return _choices(bare, ask.choices, ask.steps, known)
    found = _answers(text, ask.answers, known)
    return found or _answers(bare.translate(LETTER_EMOJI), ask.answers, known)


def _spelled_out(text: str, answers: Sequence[str], known: Vocabulary) -> set[int]:
    """The answers that the text repeats: exactly, or else loosely."""
    exact = {i for i, answer in enumerate(answers) if answer.lower() == text.strip().lower()}
    gists = known.gists(text)
    return exact or {i for i, answer in enumerate(answers) if gists & known.gists(answer)}


def _label_words(text: str, known: Vocabulary) -> list[str]:
    return [word for word in known.words(text) if word not in known.label_words]


def _answers(text: str, answers: Sequence[str], known: Vocabulary) -> set[int]:
    found = _spelled_out(text, answers, known)
    labels = list(LABELS[: len(answers)])
    labelled = LABELLED.fullmatch(text)
    if labelled and (also := _spelled_out(labelled["rest"], answers, known)):
        # "A) Paris", where Paris is B, names two answers; "a cat" names one.
        label = labelled["label"].lower()
        article = label in known.articles and not labelled["mark"].strip()
        return also if article or label not in labels else also | {labels.index(label)}
    words = _label_words(text, known)
    if len(words) != 1:
        return found
    if words[0] in labels:
        return found | {labels.index(words[0])}
    places = [str(place) for place in range(1, len(answers) + 1)]
    place = known.ordinals.get(words[0], words[0])
    has_numbers = any(gist.isdigit() for it in answers for gist in known.gists(it)) or any(
        c.isdigit() for c in "".join(answers)
    )
    if not found and place in places and not has_numbers:
        return {places.index(place)}
    return found


def _choices(text: str, choices: Sequence[Choice], steps: int, known: Vocabulary) -> set[int]:
    with speaking(known.language):
        stamp_names = [say(stamp.name) for stamp in STAMPS]
    for stamp, name in zip(STAMPS, stamp_names, strict=True):
        text = text.replace(stamp.emoji[0], f" {name} ")
    words = [
        known.ordinals.get(word, word)
        for word in known.in_figures(known.words(text))
        if word not in known.filler
    ]
    found = set()
    for index, choice in enumerate(choices):
        names = set(known.moves[choice.kind])
        if choice.gives == "win":
            names |= known.moves["enter"]
        if choice.gives == "letter" and choice.letter is not None:
            names |= {*known.words(stamp_names[choice.letter]), *known.moves["take"]}
        label = str(index + 1)
        numbers = {label} if choice.kind == "take" else {label, str(steps)}
        if choice.kind == "forward" and choices[0].kind == "take":
            names.add(str(BONUS_MOVE))
        if words == [label] or (names & set(words) and set(words) <= names | numbers):
            found.add(index)
    return found
