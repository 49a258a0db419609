"""A round's answers: all at once, or a category at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from bot.games.scatter import marks, pacing
from bot.games.scatter.marks import Mark
from bot.games.scatter.messages import CategoryShown, Revealed
from bot.games.scatter.state import Answer, Dispute, Round
from bot.text import mark, say, say_plural
from bot.transport.message import Button, Message
from cogs.scatter import card, pickers, verdicts, wording
from cogs.scatter.wording import View
from cogs.text import chunks, pages, when

LONGEST_ALONE, LONGEST_AMONG_OTHERS = 12, 8
"""Lines for a category. Beyond them, answers of a kind share a paragraph."""
_REASONS = {
    "repeat": mark("a repeat"),
    "struck": mark("ruled out on this server"),
    "off_letter": mark("wrong letter"),
}


def whole(scene: View, event: Revealed) -> list[Message]:
    state, played, scene = scene.state, event.round, scene.but(step=event.step)
    if not played.seats:
        return []
    marked, doubted = marks.marks(state, played), _doubted(event.doubts)
    lines = []
    for slot in range(len(state.slots(played))):
        lines.append(f"### {slot + 1}. {scene.text(wording.category(state, played, slot))}")
        lines += _category(scene, played, slot, marked, doubted, LONGEST_AMONG_OTHERS)
    lines += _unplaced(scene, played)
    rows: pickers.Rows = []
    if event.review_until:
        lines += ["", _closing(event.review_until, len(event.doubts))]
        if state.step == event.step:
            rows, extras = pickers.under(scene, state.round, pickers.EVERY)
            rows.append([card.vote_button(scene), card.ready_button(scene), *extras])
            rows.append([*card.hold_button(scene), *card.join_button(scene)])
    title = f"{wording.round_name(state, event.number)} · {wording.letters(played)}"
    return _messages(title, lines, rows)


def category(scene: View, event: CategoryShown) -> list[Message]:
    state, slot, scene = scene.state, event.slot, scene.but(step=event.step)
    played = state.rounds[event.number - 1]
    marked, doubted = marks.marks(state, played), _doubted(event.doubts.values())
    lines = _category(scene, played, slot, marked, doubted, LONGEST_ALONE)
    if slot == len(state.categories) - 1:
        lines += _unplaced(scene, played)
    rows: pickers.Rows = []
    voting: list[Button] = []
    if event.reviewing and state.step == event.step:
        rows, extras = pickers.under(scene, played, slot)
        voting = [card.vote_button(scene), *extras]
        if event.doubts:
            lines.append(verdicts.asked(scene, played, event.doubts.values(), "❓ "))
            pairs = (verdicts.buttons(scene, played, *doubt) for doubt in event.doubts.items())
            rows.append([button for pair in pairs for button in pair])
    rows.append(voting)
    if (state.step, state.shown) == (event.step, slot + 1):
        lines.append(f"-# {card.what_follows(scene, when(event.until))}")
        ready = [card.ready_button(scene)] if pacing.all_out(state) else []
        hosting = [*card.next_button(scene), *card.hold_button(scene)]
        rows.append([*hosting, *ready, *card.join_button(scene)])
    name = scene.text(wording.category(state, played, slot))
    return _messages("", [f"### {slot + 1}. {name} · {played.letters[0]}", *lines], rows)


def _messages(title: str, lines: list[str], rows: pickers.Rows) -> list[Message]:
    messages = [Message(embeds=embeds) for embeds in pages(title, lines, wording.COLOUR)]
    messages[-1].rows = [row for row in rows if row]
    return messages


def _doubted(doubts: Iterable[Dispute]) -> set[int | None]:
    return {index for doubt in doubts for index in (*doubt.answers, doubt.other)}


def _closing(until: float, doubts: int) -> str:
    closing = say("Challenge anything, then press **Ready**. Deadline: {when}.", when=when(until))
    if not doubts:
        return closing
    asks = say_plural(
        "❓ {count} doubt to vote on; with no votes, nothing changes.",
        "❓ {count} doubts to vote on; with no votes, nothing changes.",
        doubts,
    )
    return f"{asks} {closing}"


def _category(
    scene: View,
    played: Round,
    slot: int,
    marked: list[Mark],
    doubted: Collection[int | None],
    longest: int,
) -> list[str]:
    entries = sorted(played.in_slot(slot), key=lambda entry: -marked[entry[0]].points)
    circled: list[tuple[str, str, int, str]] = []
    matches: defaultdict[int, list[Answer]] = defaultdict(list)
    void = []
    for index, answer in entries:
        kind, name = marked[index].kind, scene.name(answer.seat)
        if kind == "circled":
            doubt = " ❓" * (index in doubted)
            circled.append((_circled(scene, answer), name, marked[index].points, doubt))
        elif kind == "matched":
            matches[marks.group_of(answer)].append(answer)
        else:
            void.append(
                f"~~{wording.shown(scene, answer.text)}~~ · {name} · *{say(_REASONS[kind])}*"
            )
    shared = marks.WORTH[scene.state.options.scoring].shared
    sign = f"🤝 **+{shared}**" if shared else "❌"
    matched = [_match(scene, group, scores=bool(shared)) for group in matches.values()]
    if len(circled) + len(matched) + len(void) <= longest:
        lines = [
            f"⭕ {text} · {name} **+{points}**{doubt}" for text, name, points, doubt in circled
        ]
        lines += [f"{sign} {line}" for parts in matched for line in chunks(parts, 1500, " = ")]
        lines += [f"🚫 {line}" for line in void]
    else:
        lines = []
        for worth in dict.fromkeys(points for _, _, points, _ in circled):
            pieces = [
                f"{text} ({name}){doubt}"
                for text, name, points, doubt in circled
                if points == worth
            ]
            lines += [f"⭕ **+{worth}** {line}" for line in chunks(pieces, 1500, ", ")]
        pieces = [line for parts in matched for line in chunks(parts, 1500, " = ")]
        between = "\n" if len(pieces) <= longest // 2 else "; "
        lines += chunks([f"{sign} {piece}" for piece in pieces], 1600, between)
        lines += [f"🚫 {line}" for line in chunks(void, 1500, "; ")]
    notes = []
    if blank := sorted(set(played.seats) - {answer.seat for _, answer in entries}):
        notes.append(say("No answer from {names}.", names=scene.names(blank, 5)))
    if slot in played.missed:
        good = wording.shown(scene, played.missed[slot])
        notes.append(say("💡 Nobody said {answer}.", answer=good))
    return [*lines, f"-# {' '.join(notes)}"] if notes else lines


def _circled(scene: View, answer: Answer) -> str:
    text = f"**{wording.shown(scene, answer.text)}**"
    if not answer.trimmed:
        return text
    core = wording.shown(scene, answer.core or "")
    return say("{answer} (scored as {core})", answer=text, core=core)


def _match(scene: View, group: list[Answer], *, scores: bool) -> list[str]:
    """Each spelling with those who gave it, the commonest first."""
    spellings: dict[str, tuple[str, list[int]]] = {}
    for answer in group:
        spellings.setdefault(answer.text.casefold(), (answer.text, []))[1].append(answer.seat)
    style = "**" if scores else "~~"
    parts = [
        f"{style}{wording.shown(scene, text)}{style} · {scene.names(who)}"
        for text, who in sorted(spellings.values(), key=lambda spelling: -len(spelling[1]))
    ]
    if any(answer.by_spelling for answer in group):
        parts[-1] += " · " + say("*matched by spelling*")
    return parts


def _unplaced(scene: View, played: Round) -> list[str]:
    notes = [
        say(
            "{name} gave no category for {answers}.",
            name=scene.name(seat),
            answers=", ".join(wording.quoted(scene, text) for text in texts[:12]),
        )
        for seat, texts in played.unplaced.items()
    ]
    return [f"-# {line}" for line in chunks(notes, 1500, " ")]
