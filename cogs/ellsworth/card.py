"""The table's card, and the same position in a DM."""

from functools import partial

import discord

from bot.games.ellsworth.race import Race
from bot.games.ellsworth.state import TURN, Ask, Played, YourMove
from bot.transport.message import Button, Message, Upload
from cogs.controls import Style
from cogs.ellsworth import picture, words
from cogs.ellsworth.words import COLOUR, View
from cogs.text import clip, plural, when

ROW = 4


def card(scene: View) -> Message:
    """The position and its picture, then the log and the decision, just above the buttons."""
    state, race = scene.state, scene.state.race
    stage = "Race to the house" if race.gate_open else "Collect the letters"
    title = f"🐘 {scene.table.rules.title}" + ("" if race.phase == "over" else f" · {stage}")
    lines = [*_opening(scene), *words.log(scene, race)]
    rows = []
    if race.phase == "over":
        lines.append(_ending(scene))
    elif state.computers_turn:
        lines.append(f"### {words.PAWNS[race.seat]} The computer is moving…")
    else:
        ask = state.ask()
        lines += _decision(scene, race, ask)
        by_dm = "" if ask.phase == "spin" else " · Press a button, or DM me."
        lines.append(f"-# ⏳ Deadline: {scene.countdown(state.deadlines[TURN])}{by_dm}")
        rows = _buttons(scene, race, ask, "choose")
    if race.phase != "over":
        away = any(player.away and not player.left for player in state.players)
        back = [scene.button("I'm back", "back", style=Style.success)] if away else []
        rows.append([*back, scene.button("Leave", "leave")])
    board, upload = _board(scene, race, title)
    news = discord.Embed(description="\n".join(lines), colour=COLOUR)
    news.set_footer(text=f"Table {scene.table.id} · Turn {race.turn}")
    return Message(embeds=[board, news], rows=rows, uploads=[upload])


def direct(scene: View, event: YourMove | Played) -> Message:
    """A prompt or a receipt. The picture comes along when there is a move to weigh."""
    race, ask = event.race, event.ask
    lines = words.log(scene, race, event.since if isinstance(event, Played) else 0)
    message = Message(f"-# {scene.where}")
    if race.phase == "over":
        lines.append(_ending(scene))
    elif ask is None:
        lines.append(f"-# Now it is up to {words.player(scene, race.seat)}.")
    elif ask.phase == "spin":
        lines.append("-# Your turn again: press Spin on the table's card.")
    else:
        assert ask.until is not None
        reply = "A, B or C" if ask.phase == "question" else "a number"
        lines += _decision(scene, race, ask)
        lines.append(f"-# ⏳ Deadline: {when(ask.until)} · Press a button, or send {reply}.")
        message.rows = _buttons(scene.but(step=ask.step, in_place=True), race, ask, "reply")
        if ask.phase != "question":
            board, upload = _board(scene, race, None)
            message.embeds, message.uploads = [board], [upload]
    message.embeds = [*message.embeds, discord.Embed(description="\n".join(lines), colour=COLOUR)]
    return message


def _board(scene: View, race: Race, title: str | None) -> tuple[discord.Embed, Upload]:
    names = [scene.label(seat) for seat in range(len(race.pawns))]
    make = partial(picture.draw, race.copy(), names)
    upload = Upload("board.png", make, words.alt_text(scene, race))
    embed = discord.Embed(title=title, description=words.position(scene, race), colour=COLOUR)
    return embed.set_image(url=upload.url), upload


def _opening(scene: View) -> list[str]:
    """The spins for first turn, until everyone has moved."""
    state = scene.state
    if state.race.turn > len(state.players):
        return []
    rounds = (
        " ".join(f"{words.PAWNS[seat]} {spin}" for seat, spin in spins.items())
        for spins in state.opening
    )
    return [f"Spins to go first: {', then '.join(rounds)}"]


def _ending(scene: View) -> str:
    race, players = scene.state.race, scene.state.players
    if race.winner is None:
        result = "whoever left comes last" if any(p.left for p in players) else "it has no winner"
        return f"### Nobody is playing, so this game ends: {result}."
    letters = plural(len(race.held(race.winner)), "letter")
    if players[race.winner].left:
        return f"### 🏠 The computer brings Ellsworth {letters}. Whoever left comes last."
    return f"### 🏠 {scene.name(race.winner)} brings Ellsworth {letters}!"


def _decision(scene: View, race: Race, ask: Ask) -> list[str]:
    who = f"### {words.PAWNS[race.seat]} {scene.name(race.seat)}"
    if ask.phase == "spin":
        door = race.gate_open and not race.leads(race.seat)
        return [f"{who}, spin!", *["You need the most letters to enter the house."] * door]
    if ask.phase == "question":
        assert ask.letter is not None
        return [
            f"{who}, question {ask.letter + 1} · {words.letter(ask.letter)}",
            f"**{scene.text(ask.question)}**",
            *(f"`{abc}` {scene.text(text)}" for abc, text in zip("ABC", ask.answers, strict=True)),
        ]
    bonus = [note.what for note in race.log[-1:]] != ["spun"]
    heading = {
        "move": f"a bonus move of {ask.steps}: which way?" if bonus else "which way?",
        "colour": "take the letter or hurry on?",
        "bonus": "take any letter!",
    }[ask.phase]
    offers = (words.offer(scene, race, choice) for choice in ask.choices)
    return [f"{who}, {heading}", *(f"`{n}` {offer}" for n, offer in enumerate(offers, 1))]


def _buttons(scene: View, race: Race, ask: Ask, verb: str) -> list[list[Button]]:
    if ask.phase == "spin":
        return [[scene.button("Spin", "spin", style=Style.primary, emoji="🎡")]]
    if ask.phase == "question":
        answers = (clip(scene.masked(text), 70) for text in ask.answers)
        labels = [f"{abc} · {text}" for abc, text in zip("ABC", answers, strict=True)]
    else:
        labels = [f"{n} · {words.short(race, it)}" for n, it in enumerate(ask.choices, 1)]
    buttons = [scene.button(text, verb, n, style=Style.primary) for n, text in enumerate(labels)]
    return [buttons[first : first + ROW] for first in range(0, len(buttons), ROW)]
