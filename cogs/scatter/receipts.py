"""The receipt: a player's whole sheet as understood, with any question and its undo."""

from collections.abc import Iterator
from typing import Any

from bot.games.scatter import placing
from bot.games.scatter.banned import has_banned
from bot.games.scatter.likeliest import Guess, likeliest
from bot.games.scatter.messages import Guessed, Receipt
from bot.games.scatter.sheet import LONGEST_ANSWER, Given, Sheet
from bot.games.scatter.state import ScatterState
from bot.languages import language
from bot.text import listed, say, say_plural
from bot.transport.message import Message
from bot.words.repeats import repeats
from bot.words.text import initial, is_answer
from cogs.controls import Style, option
from cogs.scatter import card, sheets, wording
from cogs.scatter.wording import View
from cogs.text import clip, pages, plain


def receipt(scene: View, event: Receipt) -> list[Message]:
    state, seat, scene = scene.state, event.seat, scene.but(in_place=True)
    if state.window is None:
        return []
    sheet, slots, spoken = state.sheet(seat), state.slots(state.round), language(state.language)
    guess, given = likeliest(sheet, slots, spoken), sheet.find(event.message)
    answers = sheet.answers
    lines = [
        f"-# {scene.where}",
        *_notes(scene, event, given),
        *_sheet_lines(scene, answers, sheet.loose, guess),
        "",
        *_question(scene, sheet, guess),
        _status(scene, seat, asking=bool(sheet.loose)),
    ]
    tally = say(
        "{letters}: {some} of {all}",
        letters=wording.letters(state.round),
        some=sum(is_answer(text, spoken) for text in answers.values()),
        all=len(slots),
    )
    title = f"{'❓' if sheet.loose else '✅'} {tally}"
    rows: list[list[Any]] = _placing_rows(scene, sheet, guess) if sheet.loose else []
    if undo := _undo(scene, given):
        rows.append(undo)
    if state.phase == "answering":
        rows.append(sheets.buttons(scene, seat))
    return [Message(embeds=embeds, rows=rows) for embeds in pages(title, lines, wording.COLOUR)]


def guessed(scene: View, event: Guessed) -> Message:
    lines = [f"-# {scene.where}"]
    if event.placed:
        lines.append(say("You gave no category for these, so I took the likeliest:"))
        lines += [
            f"{scene.text(clip(category, 35))}: **{_short(scene, text)}**"
            for category, text in event.placed[:12]
        ]
    if event.left_out:
        lines.append(say("I found no place for {answers}.", answers=_quoted(scene, event.left_out)))
    return Message("\n".join(lines))


def _notes(scene: View, event: Receipt, given: Given | None) -> Iterator[str]:
    for text in event.too_long:
        yield say(
            "⚠️ “{start}…” is over {most} characters, so I left it out. "
            "Send a shorter one with its number.",
            start=wording.shown(scene, text),
            most=LONGEST_ANSWER,
        )
    if given and given.talk:
        yield say("💬 I did not take {words} for an answer.", words=_quoted(scene, given.talk))
    for note in event.notes:
        yield f"ℹ️ {plain(str(note))}"


def _sheet_lines(
    scene: View, answers: dict[int, str], loose: list[str], guess: Guess
) -> Iterator[str]:
    state = scene.state
    likely = {slot: loose[index].strip("* ") for index, slot in guess.items()}
    repeated = _repeated(state, answers)
    for slot, name in enumerate(sheets.categories(scene)):
        parts = []
        if text := answers.get(slot):
            parts.append(f"**{wording.shown(scene, text)}**")
            if remark := _remark(state, slot, text, repeats_slot=repeated.get(slot)):
                parts.append(f"· {remark}")
        if likely.get(slot) and likely[slot] != text:
            parts.append(f"❓ {_short(scene, likely[slot])}")
        yield f"{slot + 1}. {scene.text(name)}: {' '.join(parts) or '—'}"


def _repeated(state: ScatterState, answers: dict[int, str]) -> dict[int, int]:
    """For each slot whose answer the referee will call a repeat, the slot that it repeats."""
    if state.options.repeats:
        return {}
    slots, spoken = state.slots(state.round), language(state.language)
    found: dict[int, int] = {}
    for letter in state.round.letters:
        own = [
            n
            for n in sorted(answers)
            if slots[n].letter == letter and is_answer(answers[n], spoken)
        ]
        lines = [(slots[n].category, answers[n]) for n in own]
        for first, *again in repeats(lines, plurals=state.options.plurals, language=spoken):
            found.update({own[index]: own[first] for index in again})
    return found


def _remark(state: ScatterState, slot: int, text: str, repeats_slot: int | None) -> str:
    options, spoken = state.options, language(state.language)
    letter = state.round.letters[slot // len(state.categories)]
    if not is_answer(text, spoken):
        return say("*not an answer*")
    if has_banned(text, frozenset(state.banned), spoken):
        return say("*has a word that this server bans*")
    if repeats_slot is not None:
        return say("*a repeat of {number} scores nothing*", number=repeats_slot + 1)
    if initial(text, skip_articles=options.skip_articles, language=spoken) == letter:
        return ""
    if options.letter_required:
        return say("*no {letter}, so no points*", letter=letter)
    return say("*no {letter}, so 1 point at most*", letter=letter)


def _question(scene: View, sheet: Sheet, guess: Guess) -> list[str]:
    loose = [text for text in sheet.loose if text]
    if not loose:
        return []
    question = say_plural(
        "**Which category is {answers} for?**",
        "**Which category are {answers} for?**",
        len(loose),
        answers=_quoted(scene, loose),
    )
    if guess:
        return [f"{question} " + say("Choose below, or I will go by the ❓ marks.")]
    return [f"{question} " + say("Choose below, or your sheet stays as it is.")]


def _placing_rows(scene: View, sheet: Sheet, guess: Guess) -> list[list[Any]]:
    names, answers = sheets.categories(scene), sheet.answers
    free, count = sheet.open_slots(len(names)), len(sheet.loose)
    choices = []
    for slot, name in enumerate(names):
        there = answers.get(slot) and say(
            "Replaces {answer}", answer=wording.label(scene, answers[slot])
        )
        choices.append(option(f"{slot + 1}. {scene.masked(name)}", slot, there or None))
    first = clip(wording.label(scene, next(text for text in sheet.loose if text)), 60)
    ways = {}
    if guess and (count > len(free) or guess != dict(enumerate(free[:count]))):
        ways["likeliest"] = say("As marked ❓")
    if count <= len(free):
        numbers = ", ".join(str(slot + 1) for slot in free[:count])
        ways["order"] = say("In order: {numbers}", numbers=numbers)
    ways["nowhere"] = say_plural("Drop it", "Drop them", count)
    best = next(iter(ways)) if len(ways) > 1 else None
    buttons = [
        scene.button(
            label,
            "place",
            sheet.token,
            where,
            style=Style.primary if where == best else Style.secondary,
        )
        for where, label in ways.items()
    ]
    menu = scene.select(say("“{answer}” is for…", answer=first), choices, "place", sheet.token)
    return [[menu], buttons]


def _undo(scene: View, given: Given | None) -> list[Any]:
    if given is None:
        return []
    return [
        scene.button(label, "reread", given.message, reading, emoji="↩️")
        for reading, label in other_readings(given).items()
    ]


def other_readings(given: Given) -> dict[str, str]:
    """The label of each button that undoes a misreading, by what the message then becomes."""
    labels = {}
    if given.talk:
        labels["answer"] = say("It’s an answer")
    if given.may_be_talk:
        labels["talk"] = say("That was talk")
    return labels


def _status(scene: View, seat: int, *, asking: bool) -> str:
    state, window = scene.state, scene.state.window
    assert window is not None
    if state.phase == "placing" and asking:
        deadline = scene.countdown(state.deadlines[placing.PLACING])
        return say(
            "⏳ Time is up, but you can still place these. The reveal is {when}.", when=deadline
        )
    own = window.deadline(state, seat)
    if own is None or own.grace <= 0:
        return say("⏳ That is your sheet. Watch the channel for the reveal.")
    due = scene.countdown(own)
    status = say("⏳ Deadline: {when}.", when=due)
    if state.want_time and not state.extended:
        return f"{status} {card.wanting_time(scene)}"
    if seat not in window.done:
        return (
            status
            if state.drop_in
            else say("⏳ Deadline: {when}, or sooner if all press Done.", when=due)
        )
    done = say("You are done.")
    if waiting := len(set(window.seats) - set(window.done)):
        done = say_plural(
            "You are done; {count} other to go.", "You are done; {count} others to go.", waiting
        )
    return f"{status} {done}"


def _short(scene: View, text: str) -> str:
    return plain(clip(wording.label(scene, text), 30))


def _quoted(scene: View, texts: list[str]) -> str:
    return listed([say("“{text}”", text=_short(scene, text)) for text in texts], 8)
