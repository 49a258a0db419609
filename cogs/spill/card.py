"""The table's card: the cubes, the clock, and who has built a crossword but never which."""

from bot.games.spill import rounds
from bot.games.spill.options import ONE_SPILL
from bot.games.spill.state import Round
from bot.games.window import CLOSE
from bot.text import say
from bot.transport.message import Button, Message
from cogs.controls import Style
from cogs.spill import private, wording
from cogs.spill.wording import View


def card(scene: View) -> Message:
    state, round_ = scene.state, scene.state.round
    title, picture = f"{wording.EMOJI} {scene.table.title}", None
    rows: list[list[Button]] = []
    if round_ is None:
        lines = [say("This game is over.")]
        if state.mode == "classroom":
            rows = [
                [
                    scene.button(say("Report"), "report", 0),
                    scene.button(say("Report (moderators)"), "modreport", 0),
                ]
            ]
    else:
        title += f" · {wording.round_name(state, round_.number)}"
        if round_.phase == "revealed":
            lines = [_between_spills(scene, round_)]
        elif round_.window.pace == "sealed":
            lines = [*_sealed(scene, round_), *_progress(scene, round_)]
        else:
            lines = [*_whose_turn(scene, round_), *wording.spill_lines(round_)]
            lines += _progress(scene, round_)
            picture = wording.spill_picture(round_.letters)
        rows = _buttons(scene, round_)
    embed = wording.embed(title, lines, picture)
    if any(player.turns for player in state.players) and (scores := _scores(scene)):
        name = say("Totals")
        if state.mode == "classic":
            name = say("Race to {target}", target=state.options.target)
        embed.description = "\n".join([*lines, "", f"**{name}**", *wording.totals(scene, scores)])
    embed.set_footer(text=say("Table {number}", number=scene.table.id))
    return Message(embeds=[embed], rows=rows, uploads=[picture] if picture else [])


def _scores(scene: View) -> dict[int, int]:
    state = scene.state
    return {seat: state.players[seat].total for seat in state.playing()} if state.round else {}


def _whose_turn(scene: View, round_: Round) -> list[str]:
    classic = scene.state.mode == "classic" and round_.seats
    return [say("**{name}** spills:", name=scene.name(round_.seats[0]))] if classic else []


def _sealed(scene: View, round_: Round) -> list[str]:
    if scene.state.mode == "classic":
        return ["## 🔒 " + say("A sealed spill for {name}", name=scene.names(round_.seats))]
    return [f"## 🔒 {say('A sealed spill is waiting')}", private.how_to_open(round_.window.timer)]


def _between_spills(scene: View, round_: Round) -> str:
    state = scene.state
    if not rounds.has_more(state, round_):
        return say("That was the last spill. The result is coming.")
    when = scene.countdown(state.deadlines[rounds.REST])
    if state.queue:
        return "⏳ " + say("**{name}** spills {when}.", name=scene.name(state.queue[0]), when=when)
    return "⏳ " + say("The next spill is {when}.", when=when)


def _progress(scene: View, round_: Round) -> list[str]:
    state, window = scene.state, round_.window
    if round_.phase != "building" or CLOSE not in state.deadlines:
        return ["⏳ " + say("The reveal is coming.")]
    lines = [
        say("No timer: press **Done** when you have used all the cubes you can.")
        if state.untimed
        else wording.deadline(scene.countdown(state.deadlines[CLOSE]))
    ]
    done: list[int] = []
    built: list[int] = []
    thinking: list[int] = []
    for seat in window.seats:
        busy = built if seat in round_.built else thinking
        (done if seat in window.done else busy).append(seat)
    if done:
        lines.append("✅ " + say("Done: {names}", names=scene.names(done, 10)))
    if built:
        lines.append("🧩 " + say("Has a crossword: {names}", names=scene.names(built, 10)))
    if thinking:
        lines.append("✏️ " + say("Thinking: {names}", names=scene.names(thinking, 10)))
    if window.pace != "sealed":
        lines.append("-# " + say("Send your words by DM, or in private with the Answer button."))
    return lines


def _buttons(scene: View, round_: Round) -> list[list[Button]]:
    state, sealed = scene.state, round_.window.pace == "sealed"
    # At a sealed Daily Spill nobody has a seat until Open, whose reply has the other buttons.
    opening_seats = state.drop_in and sealed
    play, seat = [], []
    if round_.phase == "building":
        if sealed:
            play.append(private.open_button(scene))
        if not opening_seats:
            style = Style.secondary if sealed else Style.primary
            play.append(scene.button(say("Answer"), "form", style=style))
            play.append(scene.button(say("Done"), "done"))
        if state.mode == "practice":
            play.append(scene.button(say("Hint"), "hint", emoji="💡"))
    if state.mode not in ("classic", *ONE_SPILL) and not opening_seats:
        seat.append(scene.button(say("Join"), "join"))
    seat.append(scene.button(say("Leave"), "leave"))
    if state.mode == "classroom":
        seat.append(scene.button(say("Report"), "report", 0))
    return [play + seat] if len(play + seat) <= 4 else [play, seat]
