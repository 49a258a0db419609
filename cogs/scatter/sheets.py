"""What a player sees in private while answering: the prompt, the form and the receipt."""

from typing import Any

from bot.games.contract import Refusal
from bot.games.scatter import answering, rolling
from bot.games.scatter.messages import Receipt
from bot.games.scatter.sheet import LONGEST_ANSWER, Sheet
from bot.games.window import CLOSE
from bot.text import duration, listed, say, say_plural
from bot.transport.message import Message
from bot.words.text import initial, is_answer, key
from cogs.controls import Field, Style, option
from cogs.scatter import card, wording
from cogs.scatter.wording import View
from cogs.text import chunks, clip, pages


def star(scene: View) -> Message:
    deadline = scene.countdown(scene.state.deadlines[rolling.STAR])
    text = say(
        "## ⭐ You rolled the Wild Star\n"
        "Send any letter to make it the key letter, or the die picks {when}.",
        when=deadline,
    )
    return Message(
        f"-# {scene.where}\n{text}\n{card.category_list(scene)}", rows=card.letter_selects(scene)
    )


def prompt(scene: View, seat: int) -> list[Message]:
    """Plain text, which phones can copy. All prose stands above the list, where it is ignored."""
    state, window = scene.state, scene.state.window
    deadline = window and window.deadline(state, seat)
    if window and not window.may_see(seat) and CLOSE in state.deadlines:
        text = say(
            "## 🔒 A sealed list is waiting\nOpen it when you have {timer} to spare: "
            "that starts your own timer. The round closes {when}.",
            timer=duration(window.timer),
            when=scene.countdown(state.deadlines[CLOSE]),
        )
        return [Message(f"-# {scene.where}\n{text}", rows=[[card.open_button(scene)]])]
    if not deadline:
        return []
    lines = [
        f"-# {scene.where}",
        f"## 🎲 {wording.letters(state.round)} · {wording.round_name(state, len(state.rounds))}",
        say("⏳ Deadline: {when}", when=scene.countdown(deadline)),
        say("DM me one answer a line, and a dash to skip. Edit or send more to change your mind."),
    ]
    if state.round.rejected:
        lines.insert(2, card.rolled_again(scene))
    if len(state.rounds) == 1:
        numbers = say("Numbers work in any order, such as `3. zebra`.")
        lines.append(f"-# {wording.scoring(state.options)} {numbers}")
    lines += [f"{n + 1}. {scene.text(name)}:" for n, name in enumerate(_categories(scene))]
    return [Message(text, rows=[_buttons(scene, seat)]) for text in chunks(lines, 2000)]


def form(scene: View, seat: int) -> Field:
    state = scene.state
    if state.phase != "answering" or state.window is None:
        raise Refusal("Time is up for this round. Watch the channel for the reveal.")
    state.window.check(state, seat, scene.now)
    answers = state.sheet(seat).answers
    lines = [f"{n + 1}. {name}: {answers.get(n, '')}" for n, name in enumerate(_categories(scene))]
    hint = say("Type each answer after its colon.")
    return Field(wording.letters(state.round), "\n".join(lines), hint, long=True)


def receipt(scene: View, event: Receipt) -> list[Message]:
    """The whole sheet as understood, and the question if any answer has no category."""
    state, seat, scene = scene.state, event.seat, scene.but(in_place=True)
    if state.window is None:
        return []
    sheet = state.sheet(seat)
    answers, slots = sheet.answers, state.slots(state.round)
    lines = [f"-# {scene.where}"]
    for text in event.too_long:
        lines.append(
            say(
                "⚠️ “{start}…” is over {most} characters, so I left it out. "
                "Send a shorter one with its number.",
                start=scene.text(text),
                most=LONGEST_ANSWER,
            )
        )
    names, seen = _categories(scene), set[tuple[str, str]]()
    for number, (name, slot) in enumerate(zip(names, slots, strict=True)):
        text = answers.get(number, "")
        shown = f"**{scene.text(text)}**{_remark(scene, text, slot.letter, seen)}" if text else "—"
        lines.append(f"{number + 1}. {scene.text(name)}: {shown}")
    asking = bool(sheet.loose)
    lines += ["", *_question(scene, sheet), _status(scene, seat, asking)]
    count = sum(map(is_answer, answers.values()))
    tally = say(
        "{letters}: {some} of {all}",
        letters=wording.letters(state.round),
        some=count,
        all=len(slots),
    )
    title = f"{'❓' if asking else '✅'} {tally}"
    rows: list[list[Any]] = _placing_rows(scene, sheet) if asking else []
    if state.phase == "answering":
        rows.append(_buttons(scene, seat))
    return [Message(embeds=embeds, rows=rows) for embeds in pages(title, lines, wording.COLOUR)]


def _categories(scene: View) -> list[str]:
    state = scene.state
    if len(state.round.letters) == 1:
        return state.categories
    size = len(state.categories) * len(state.round.letters)
    return [wording.category(state, state.round, slot) for slot in range(size)]


def _remark(scene: View, text: str, letter: str, seen: set[tuple[str, str]]) -> str:
    """`seen` gathers the answers above this one, each with its key letter."""
    options = scene.state.options
    if not is_answer(text):
        return " · " + say("*not an answer*")
    if not options.repeats:
        if (entry := (letter, key(text))) in seen:
            return " · " + say("*a repeat scores nothing*")
        seen.add(entry)
    if initial(text, options.skip_articles) == letter:
        return ""
    if options.letter_required:
        return " · " + say("*no {letter}, so no points*", letter=letter)
    return " · " + say("*no {letter}, so 1 point at most*", letter=letter)


def _question(scene: View, sheet: Sheet) -> list[str]:
    loose = [f"“{scene.text(clip(scene.masked(text), 30))}”" for text in sheet.loose if text]
    if not loose:
        return []
    question = say_plural(
        "**Which category is {answers} for?**",
        "**Which category are {answers} for?**",
        len(loose),
        answers=listed(loose, 8),
    )
    if scene.state.phase == "answering":
        advice = say("I won't guess, so choose below, or send them again with numbers.")
    else:
        advice = say("I won't guess, so choose below.")
    return [f"{question} {advice}"]


def _placing_rows(scene: View, sheet: Sheet) -> list[list[Any]]:
    names, answers = _categories(scene), sheet.answers
    free, count = sheet.open_slots(len(names)), len(sheet.loose)
    choices = [
        option(
            f"{slot + 1}. {scene.masked(name)}",
            slot,
            say("Replaces {answer}", answer=scene.masked(answers[slot]))
            if answers.get(slot)
            else None,
        )
        for slot, name in enumerate(names)
    ]
    first = scene.masked(next(text for text in sheet.loose if text))
    buttons = [
        scene.button(say_plural("Drop it", "Drop them", count), "place", sheet.token, "nowhere")
    ]
    if count <= len(free):
        label = say(
            "In order: {numbers}", numbers=", ".join(str(slot + 1) for slot in free[:count])
        )
        buttons.insert(0, scene.button(label, "place", sheet.token, "order", style=Style.primary))
    return [
        [
            scene.select(
                say("“{answer}” is for…", answer=clip(first, 60)), choices, "place", sheet.token
            )
        ],
        buttons,
    ]


def _status(scene: View, seat: int, asking: bool) -> str:
    state, window = scene.state, scene.state.window
    assert window is not None
    if state.phase == "placing" and asking:
        deadline = scene.countdown(state.deadlines[answering.PLACING])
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


def _buttons(scene: View, seat: int) -> list[Any]:
    state = scene.state
    done = bool(state.window and seat in state.window.done)
    buttons = [
        scene.button(say("Done"), "done", style=Style.success, disabled=done),
        scene.button(say("Answer"), "form"),
    ]
    if state.pace == "live" and not state.extended:
        buttons.append(scene.button(say("More time"), "more", disabled=seat in state.want_time))
    return [*buttons, *card.round_buttons(scene, seat)]
