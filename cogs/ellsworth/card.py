"""The table's card, and the same position in a DM."""

from functools import partial

import discord

from bot.games.ellsworth.board import BONUS_MOVE
from bot.games.ellsworth.race import Race
from bot.games.ellsworth.state import TURN, Ask, Played, YourMove
from bot.text import either, say, say_plural
from bot.transport.message import Button, Message, Upload
from cogs.controls import Style
from cogs.ellsworth import log, picture, words
from cogs.ellsworth.picture.lettering import lettering
from cogs.ellsworth.words import COLOUR, View
from cogs.text import clip, when

ROW = 4


def card(scene: View) -> Message:
    """The position and its picture, then the log and the decision, just above the buttons."""
    state, race = scene.state, scene.state.race
    stage = say("Race to the house") if race.gate_open else say("Collect the letters")
    title = f"🐘 {say(scene.table.rules.title)}" + ("" if race.phase == "over" else f" · {stage}")
    lines = [*_opening(scene), *log.lines(scene, race)]
    rows = []
    if race.phase == "over":
        lines.append(_ending(scene))
    elif state.computers_turn:
        lines.append(f"### {words.PAWNS[race.seat]} {say('The computer is moving…')}")
    else:
        ask = state.ask()
        lines += _decision(scene, race, ask)
        by_dm = "" if ask.phase == "spin" else f" · {say('Press a button, or DM me.')}"
        lines.append(_deadline(scene.countdown(state.deadlines[TURN])) + by_dm)
        rows = _buttons(scene, race, ask, "choose")
    if race.phase != "over":
        rows.append([scene.button(say("Leave"), "leave")])
        if any(player.away and not player.left for player in state.players):
            rows[-1].insert(0, scene.button(say("I'm back"), "back", style=Style.success))
    board, upload = _board(scene, race, title)
    news = discord.Embed(description="\n".join(lines), colour=COLOUR)
    news.set_footer(text=say("Table {table} · Turn {turn}", table=scene.table.id, turn=race.turn))
    return Message(embeds=[board, news], rows=rows, uploads=[upload])


def direct(scene: View, event: YourMove | Played) -> Message:
    """A prompt or a receipt. The picture comes along when there is a move to weigh."""
    race, ask = event.race, event.ask
    lines = log.lines(scene, race, event.since if isinstance(event, Played) else 0)
    message = Message(f"-# {scene.where}")
    if race.phase == "over":
        lines.append(_ending(scene))
    elif ask is None:
        lines.append("-# " + say("Now it is up to {name}.", name=words.player(scene, race.seat)))
    elif ask.phase == "spin":
        lines.append("-# " + say("Your turn again: press Spin on the table's card."))
    else:
        assert ask.until is not None
        if ask.phase == "question":
            how = say("Press a button, or send {labels}.", labels=either(list(_labelled(ask))))
        else:
            how = say("Press a button, or send a number.")
        lines += _decision(scene, race, ask)
        lines.append(f"{_deadline(when(ask.until))} · {how}")
        message.rows = _buttons(scene.but(step=ask.step, in_place=True), race, ask, "reply")
        if ask.phase != "question":
            board, upload = _board(scene, race, None)
            message.embeds, message.uploads = [board], [upload]
    message.embeds = [*message.embeds, discord.Embed(description="\n".join(lines), colour=COLOUR)]
    return message


def reminder(scene: View) -> Message:
    """The decision in hand, with its buttons."""
    race, ask = scene.state.race, scene.state.ask()
    return Message("\n".join(_decision(scene, race, ask)), rows=_buttons(scene, race, ask, "reply"))


def ended(scene: View) -> Message:
    """The last turns and the result, for a DM."""
    lines = [*log.lines(scene, scene.state.race), _ending(scene)]
    news = discord.Embed(description="\n".join(lines), colour=COLOUR)
    return Message(f"-# {scene.where}", embeds=[news])


def _deadline(time: str) -> str:
    return "-# ⏳ " + say("Deadline: {time}", time=time)


def _labelled(ask: Ask) -> dict[str, str]:
    return dict(zip("ABC", ask.answers, strict=False))


def _board(scene: View, race: Race, title: str | None) -> tuple[discord.Embed, Upload]:
    names = [scene.label(seat) for seat in range(len(race.pawns))]
    make = partial(picture.draw, race.copy(), names, lettering())
    upload = Upload("board.png", make, words.alt_text(scene, race))
    embed = discord.Embed(title=title, description=words.position(scene, race), colour=COLOUR)
    return embed.set_image(url=upload.url), upload


def _opening(scene: View) -> list[str]:
    """The spins for first turn, on the first card and until everyone has moved."""
    state = scene.state
    if state.step > 1 and state.race.turn > len(state.players):
        return []
    rounds = (
        " ".join(f"{words.PAWNS[seat]} {spin}" for seat, spin in spins.items())
        for spins in state.opening
    )
    return [say("Spins to go first: {spins}", spins=" → ".join(rounds))]


def _ending(scene: View) -> str:
    race, players = scene.state.race, scene.state.players
    if race.winner is None and any(player.left for player in players):
        return "### " + say("Nobody is playing, so this game ends: whoever left comes last.")
    if race.winner is None:
        return "### " + say("Nobody is playing, so this game ends: it has no winner.")
    letters = len(race.held(race.winner))
    if players[race.winner].left:
        return "### 🏠 " + say_plural(
            "The computer brings Ellsworth {count} letter. Whoever left comes last.",
            "The computer brings Ellsworth {count} letters. Whoever left comes last.",
            letters,
        )
    return "### 🏠 " + say_plural(
        "{name} brings Ellsworth {count} letter!",
        "{name} brings Ellsworth {count} letters!",
        letters,
        name=scene.name(race.winner),
    )


def _decision(scene: View, race: Race, ask: Ask) -> list[str]:
    lines = [f"### {words.PAWNS[race.seat]} {_heading(race, ask, scene.name(race.seat))}"]
    if ask.phase == "question":
        lines.append(f"**{scene.text(ask.question)}**")
        lines += [f"`{abc}` {scene.text(text)}" for abc, text in _labelled(ask).items()]
    elif ask.phase != "spin":
        lines += [f"`{n}` {words.offer(scene, race, it)}" for n, it in enumerate(ask.choices, 1)]
    elif race.gate_open and not race.leads(race.seat):
        lines.append(say("You need the most letters to enter the house."))
    return lines


def _heading(race: Race, ask: Ask, name: str) -> str:
    match ask.phase:
        case "spin":
            return say("{name}, spin!", name=name)
        case "question":
            assert ask.letter is not None
            asked = say("{name}, question {number}", name=name, number=ask.letter + 1)
            return f"{asked} · {words.letter(ask.letter)}"
        case "colour":
            return say("{name}, take the letter or hurry on?", name=name)
        case "bonus":
            return say("{name}, take any letter!", name=name)
    if ask.steps == BONUS_MOVE:
        return say("{name}, a bonus move of {steps}: which way?", name=name, steps=ask.steps)
    return say("{name}, which way?", name=name)


def _buttons(scene: View, race: Race, ask: Ask, verb: str) -> list[list[Button]]:
    if ask.phase == "spin":
        return [[scene.button(say("Spin"), "spin", style=Style.primary, emoji="🎡")]]
    if ask.phase == "question":
        labels = [f"{abc} · {clip(scene.masked(it), 70)}" for abc, it in _labelled(ask).items()]
    else:
        labels = [f"{n} · {words.short(race, it)}" for n, it in enumerate(ask.choices, 1)]
    buttons = [scene.button(text, verb, n, style=Style.primary) for n, text in enumerate(labels)]
    return [buttons[first : first + ROW] for first in range(0, len(buttons), ROW)]
