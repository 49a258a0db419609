"""The answers, category by category, and each round's scores."""

from collections import defaultdict
from collections.abc import Iterator

import discord

from bot.games.contract import places
from bot.games.scatter import marks
from bot.games.scatter.marks import Mark
from bot.games.scatter.messages import Revealed, Scored
from bot.games.scatter.state import Answer
from bot.text import say, say_plural
from bot.transport.message import Message
from cogs.scatter import card, wording
from cogs.scatter.wording import View
from cogs.text import chunks, medal, pages, when


def answers(scene: View, event: Revealed) -> list[Message]:
    state, played = scene.state, event.round
    if not played.seats:
        return []
    doubted = {index for doubt in event.doubts for index in (*doubt.answers, doubt.other)}
    by_slot: defaultdict[int, list[tuple[Answer, Mark, bool]]] = defaultdict(list)
    for index, mark in enumerate(marks.marks(state, played)):
        answer = played.answers[index]
        by_slot[answer.slot].append((answer, mark, index in doubted))
    lines = []
    for slot in range(len(state.slots(played))):
        lines.append(f"### {slot + 1}. {scene.text(wording.category(state, played, slot))}")
        lines += _category(scene, by_slot[slot])
        notes = []
        if blank := sorted(set(played.seats) - {answer.seat for answer, _, _ in by_slot[slot]}):
            notes.append(say("No answer from {names}.", names=scene.names(blank, 5)))
        if slot in played.missed:
            notes.append(say("💡 Nobody said {answer}.", answer=scene.text(played.missed[slot])))
        if notes:
            lines.append(f"-# {' '.join(notes)}")
    for seat, texts in played.unplaced.items():
        shown = ", ".join(wording.quoted(scene, text) for text in texts[:12])
        lines.append(
            say("-# {name} gave no category for {answers}.", name=scene.name(seat), answers=shown)
        )
    rows = []
    if event.review_until:
        closing = say(
            "Challenge anything, then press **Ready**. Deadline: {when}.",
            when=when(event.review_until),
        )
        if event.doubts:
            asks = say_plural(
                "❓ {count} doubt to vote on; with no votes, nothing changes.",
                "❓ {count} doubts to vote on; with no votes, nothing changes.",
                len(event.doubts),
            )
            closing = f"{asks} {closing}"
        lines += ["", closing]
        rows = [card.review_buttons(scene.but(step=event.step))]
    title = f"{wording.round_name(state, event.number)} · {wording.letters(played)}"
    messages = [Message(embeds=embeds) for embeds in pages(title, lines, wording.COLOUR)]
    messages[-1].rows = rows
    return messages


def _category(scene: View, entries: list[tuple[Answer, Mark, bool]]) -> Iterator[str]:
    matches: defaultdict[int, list[Answer]] = defaultdict(list)
    for answer, mark, doubted in sorted(entries, key=lambda entry: -entry[1].points):
        text, name = scene.text(answer.text), scene.name(answer.seat)
        if mark.kind == "matched":
            matches[marks.group_of(answer)].append(answer)
        elif mark.kind == "circled":
            shown = f"**{text}**"
            if answer.trimmed:
                shown = say(
                    "{answer} (scored as {core})", answer=shown, core=scene.text(answer.core or "")
                )
            yield f"⭕ {shown} · {name} **+{mark.points}**{' ❓' * doubted}"
        else:
            reason = say("a repeat") if mark.kind == "repeat" else say("ruled out on this server")
            yield f"🚫 ~~{text}~~ · {name} · *{reason}*"
    for group in matches.values():
        spellings: dict[str, tuple[str, list[int]]] = {}
        for answer in group:
            spellings.setdefault(answer.text.casefold(), (answer.text, []))[1].append(answer.seat)
        parts = [f"~~{scene.text(text)}~~ · {scene.names(who)}" for text, who in spellings.values()]
        if any(answer.by_spelling for answer in group):
            parts[-1] += " · " + say("*matched by spelling*")
        yield from (f"❌ {line}" for line in chunks(parts, 1500, " = "))


def scores(scene: View, event: Scored) -> list[Message]:
    state = scene.state
    played = state.rounds[event.number - 1]
    voted = [dispute for dispute in event.disputes if dispute.votes or dispute.upheld]
    lines = [f"⚖️ {wording.decided(scene, played, dispute)}" for dispute in voted]
    if lines:
        lines.append("")
    order = event.points if played.tiebreak else event.totals
    for seat, place in sorted(places(order).items(), key=lambda item: item[1]):
        gained = event.points.get(seat, 0)
        score = f"**{gained}**" if played.tiebreak or event.number == 1 else None
        score = score or f"**{event.totals[seat]}** (+{gained})"
        lines.append(f"{medal(place)} {scene.name(seat)} · {score}")
    if event.tied:
        lines += ["", say("**A tie!** {names} play one more round.", names=scene.names(event.tied))]
    title = say("{round}: scores", round=wording.round_name(state, event.number))
    return [Message(embeds=embeds) for embeds in pages(title, lines, wording.COLOUR)]


def how_to_play() -> discord.Embed:
    return discord.Embed(
        title=say("🎲 How to play Scattergories Junior"),
        colour=wording.COLOUR,
        description=say(
            "I roll a **key letter** and DM everyone the same categories. Send me an answer for "
            "each before time is up: one a line, numbered, or between commas.\n"
            "### Scoring\n"
            "⭕ An answer nobody else gave: **2** on the key letter, **1** off it.\n"
            "❌ An answer that matches someone's: **0**. Case, plurals and evident misspellings "
            "make no difference.\n"
            "### The review\n"
            "After the reveal you may **challenge** answers that don't fit, are padded (“purple "
            "cat”) or are wrongly matched, and the table votes. I mark doubtful answers with ❓, "
            "but only people strike them.\n"
            "### Winning\n"
            "The highest total after two rounds wins, and tied leaders play a tie-break. Roll the "
            "⭐ and you pick the letter. If everyone presses **More time**, the timer is "
            "turned over."
        ),
    )
