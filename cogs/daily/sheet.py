"""A Daily List on the screen: the sheet as understood, and then against the house's."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from bot.daily.attempt import Play
from bot.daily.sheet import Line, ListWork, Mark
from bot.games.scatter.answering import how_to_answer
from bot.games.scatter.sheet import LONGEST_ANSWER
from bot.text import say
from bot.transport.message import Message, Upload
from bot.words.text import initial
from cogs.controls import Field, button, option, select
from cogs.daily import wording
from cogs.scatter.receipts import other_readings
from cogs.text import clip, plain

_SQUARES: dict[Mark, str] = {"on": "🟩", "off": "🟨", "matched": "🟥"}


def position(play: Play, work: ListWork) -> Message:
    """The prompt, and once there are answers, the receipt. It says nothing of the house's."""
    puzzle = play.puzzle
    lines = ["## " + say("Letter {letter}", letter=puzzle.letters)]
    for number, (category, line) in enumerate(_lines(play, work), 1):
        answer = f"**{plain(line.text)}**{_remark(play, line)}" if line.text else ""
        lines.append(f"{number}. {category}: {answer}")
    if not work.sheet.given:
        lines.append(
            say(
                "-# Press **Answer**. The house has written the most obvious answers: avoid them "
                "for 2 points on the letter, or 1 off it."
            )
        )
    if any(line.mark == "doubted" for line in work.lines):
        lines.append(say("-# ⚠️ I doubt that it fits, and nobody votes. Change it, or it scores 0."))
    if work.too_long:
        lines.append(say("⚠️ I left out an answer of over {most} characters.", most=LONGEST_ANSWER))
    lines += wording.reply(play, str(how_to_answer(puzzle.language)))
    rows: list[list[Any]] = [wording.answer_buttons(play)]
    if given := work.sheet.find(work.latest):
        if given.talk:
            talk = say("“{text}”", text=plain(clip(given.talk[0], 40)))
            lines.append(say("💬 I did not take {words} for an answer.", words=talk))
        rows[0] += [
            button(label, wording.custom_id("reread", *puzzle.key, given.message, to), emoji="↩️")
            for to, label in other_readings(given).items()
        ]
    if unplaced := next(filter(None, work.sheet.loose), None):
        question = say("Which category is “{answer}” for?", answer=clip(unplaced, 40))
        lines.append(f"❓ **{plain(question)}**")
        lines.append(say("-# Unless you choose, I put it where it likeliest belongs."))
        placing = (*puzzle.key, work.sheet.token)
        choices = [option(f"{n + 1}. {name}", n) for n, name in enumerate(puzzle.categories)]
        rows.insert(0, [select(question, wording.custom_id("place", *placing), choices)])
        rows[1].append(button(say("Drop it"), wording.custom_id("drop", *placing)))
    embed = wording.embed(wording.title(puzzle.key), [*lines, "", wording.deadline(play)])
    return Message(embeds=[embed], rows=rows)


def box(play: Play, work: ListWork, hint: str) -> Field:
    given = work.sheet.answers
    lines = [
        f"{n + 1}. {name}: {given.get(n, '')}" for n, name in enumerate(play.puzzle.categories)
    ]
    label = say("Letter {letter}", letter=play.puzzle.letters)
    return Field(label, "\n".join(lines), hint, long=True)


def revealed(play: Play, work: ListWork) -> tuple[list[str], list[Upload]]:
    lines = []
    for (category, line), house in zip(_lines(play, work), play.puzzle.house, strict=True):
        answer = f"**{plain(clip(line.text, 40))}**" if line.text else "—"
        flag = _remark(play, line) if line.mark in ("doubted", "repeat") else ""
        lines.append(f"{_square(line)} {category}: {answer}{flag}")
        lines.append("-# " + say("The house: {answers}", answers=plain(", ".join(house))))
    return lines, []


def squares(play: Play, work: ListWork) -> str:
    return "".join(_square(line) for _, line in _lines(play, work))


def compared(
    play: Play, works: Sequence[tuple[str, ListWork]], text: Callable[[str], str]
) -> list[str]:
    """Category by category, with the names of all who wrote the same together."""
    lines = []
    for slot, category in enumerate(play.puzzle.categories):
        writers: defaultdict[str, list[str]] = defaultdict(list)
        for name, work in works:
            if (line := _lines(play, work)[slot][1]).text:
                writers[f"{_square(line)} {text(line.text.lower())}"].append(name)
        lines.append(f"**{plain(category)}**")
        lines.append(" ".join(f"{a} *({', '.join(n)})*" for a, n in writers.items()) or "—")
    return lines


def _lines(play: Play, work: ListWork) -> list[tuple[str, Line]]:
    categories = play.puzzle.categories
    marked = work.lines or [Line()] * len(categories)
    return list(zip(map(plain, categories), marked, strict=True))


def _square(line: Line) -> str:
    return _SQUARES.get(line.mark, "⬜")


def _remark(play: Play, line: Line) -> str:
    letter = play.puzzle.letters
    if line.mark == "doubted":
        return " · ⚠️\u00a0" + say("*doubted*")
    if line.mark == "blank":
        return " · " + say("*not an answer*")
    if line.mark == "repeat":
        return " · " + say("*a repeat scores nothing*")
    if initial(line.text, language=play.puzzle.language) != letter:
        return " · " + say("*no {letter}, so 1 point at most*", letter=letter)
    return ""
