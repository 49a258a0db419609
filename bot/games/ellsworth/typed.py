"""Reading an answer or a choice from a typed message. What could mean two things is refused."""

import re
import unicodedata
from collections.abc import Sequence

from bot.games.contract import Refusal
from bot.games.ellsworth.board import BONUS_MOVE, STAMPS
from bot.games.ellsworth.race import Choice
from bot.games.ellsworth.state import Ask

LABELS = "abc"
LABELLED = re.compile(r"\W*(?P<label>[a-cA-C])(?P<mark>[*_]*(?:[).:,]| [-–] | ))(?P<rest>.+)")
LONGEST = 400
ARTICLES = {"a", "an", "the"}
FILLER = {"the", "go", "move", "to", "please", "letter", "space", "spaces", "option", "i", "ll"}
WORDS = {
    "forward": {"forward", "forwards", "fwd", "f", "ahead", "advance", "on"},
    "back": {"back", "backward", "backwards"},
    "take": {"take", "steal", "grab", "it"},
}
ENTER = {"enter", "house", "home", "win"}
ORDINALS = {"one": "1", "first": "1", "two": "2", "second": "2"}
CHATTER = re.compile(
    r"^(?:i (?:think|guess|say),? +)?(?:(?:it['’]?s|it is|is it|maybe|(?:the|my) answer is):? +)?"
    r"|,? (?:i (?:think|guess)|maybe|please)\W*$",
    re.IGNORECASE,
)
LETTER_EMOJI = str.maketrans("🇦🇧🇨🅰🅱", "abcab")


def read(text: str, ask: Ask) -> int:
    """The index of the option that the text names."""
    text = text if len(text) <= LONGEST else ""
    if ask.phase == "question":
        bare = CHATTER.sub("", text).translate(LETTER_EMOJI)
        found = _answers(text, ask.answers) or _answers(bare, ask.answers)
        hint = "Send A, B or C, or press its button."
        if len(found) > 1:
            hint = "Send the label with its answer, as in “A) answer”, or press its button."
    else:
        found = _choices(text, ask.choices, ask.steps)
        hint = f"Send the number of your choice, from 1 to {len(ask.choices)}, or press its button."
    if len(found) == 1:
        return found.pop()
    problem = "That could mean more than one option." if found else "That is none of the options."
    raise Refusal(f"{problem} {hint}")


def _words(text: str) -> list[str]:
    """Lower-case words without accents or marks. Numbers keep their sign and their point."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("−", "-"))
    plain = "".join(c for c in plain if not unicodedata.category(c).startswith("M"))
    plain = re.sub(r"(?<=\d),(?=\d{3})|['’]s\b", lambda m: m[0][1:], plain)
    return re.findall(r"(?:^-)?\d+(?:[./:]\d+)*|[^\W\d_]+", plain.strip())


def _gist(text: str) -> str:
    words = _words(text)
    return "".join(words[1:] if len(words) > 1 and words[0] in ARTICLES else words)


def _spelled_out(text: str, answers: Sequence[str]) -> set[int]:
    """The answers that the text repeats: exactly, or else loosely."""
    exact = {i for i, answer in enumerate(answers) if answer.casefold() == text.strip().casefold()}
    gist = _gist(text)
    return exact or {i for i, answer in enumerate(answers) if gist and gist == _gist(answer)}


def _answers(text: str, answers: Sequence[str]) -> set[int]:
    found = _spelled_out(text, answers)
    words = [word for word in _words(text) if word not in ("answer", "option")]
    if labelled := LABELLED.fullmatch(text):
        label = LABELS.index(labelled["label"].lower())
        if also := _spelled_out(labelled["rest"], answers):
            # "A) Paris", where Paris is B, names two answers; "a cat" names one.
            article = label == 0 and not labelled["mark"].strip()
            return also if article else also | {label}
    if words in (["a"], ["b"], ["c"]):
        return found | {LABELS.index(words[0])}
    if not found and words in (["1"], ["2"], ["3"]) and not any(map(_is_number, answers)):
        return {int(words[0]) - 1}
    return found


def _is_number(answer: str) -> bool:
    return _gist(answer) in ("one", "two", "three") or any(c.isdigit() for c in answer)


def _choices(text: str, choices: Sequence[Choice], steps: int) -> set[int]:
    for stamp in STAMPS:
        text = text.replace(stamp.emoji[0], f" {stamp.symbol} ")
    words = [ORDINALS.get(word, word) for word in _words(text) if word not in FILLER]
    found = set()
    for index, choice in enumerate(choices):
        names = set(WORDS[choice.kind])
        if choice.gives == "win":
            names |= ENTER
        if choice.gives == "letter" and choice.letter is not None:
            stamp = STAMPS[choice.letter]
            names |= {stamp.colour, stamp.symbol, "take"}
        label = str(index + 1)
        numbers = {label} if choice.kind == "take" else {label, str(steps)}
        if choice.kind == "forward" and choices[0].kind == "take":
            names.add(str(BONUS_MOVE))
        if words == [label] or (names & set(words) and set(words) <= names | numbers):
            found.add(index)
    return found
