"""The table's card: the cubes, the clock, and who has built a crossword but never which."""

from bot.games.spill import rounds, tries
from bot.games.spill.state import Round
from bot.games.window import CLOSE
from bot.text import duration
from bot.transport.message import Button, Message
from cogs.controls import Style
from cogs.spill import wording
from cogs.spill.wording import View


def card(scene: View) -> Message:
    state, round_ = scene.state, scene.state.round
    title, picture = f"{wording.EMOJI} {scene.table.rules.title}", None
    rows: list[list[Button]] = []
    if round_ is None:
        lines = ["This game is over."]
        if state.mode == "classroom":
            rows = [[scene.button("Report (moderators)", "modreport", 0)]]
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
        name = f"Race to {state.options.target}" if state.mode == "classic" else "Totals"
        embed.description = "\n".join([*lines, "", f"**{name}**", *wording.totals(scene, scores)])
    embed.set_footer(text=f"Table {scene.table.id}")
    return Message(embeds=[embed], rows=rows, uploads=[picture] if picture else [])


def _scores(scene: View) -> dict[int, int]:
    state = scene.state
    return {seat: state.players[seat].total for seat in state.playing()} if state.round else {}


def _whose_turn(scene: View, round_: Round) -> list[str]:
    classic = scene.state.mode == "classic" and round_.seats
    return [f"**{scene.name(round_.seats[0])}** spills:"] if classic else []


def _sealed(scene: View, round_: Round) -> list[str]:
    if scene.state.mode == "classic":
        return [f"## 🔒 A sealed spill for {scene.names(round_.seats)}"]
    return [
        "## 🔒 Sealed",
        f"Press **Open** when you have {duration(round_.window.timer)} to spare: it "
        "shows you the cubes and starts your own timer.",
    ]


def _between_spills(scene: View, round_: Round) -> str:
    state = scene.state
    if not rounds.has_more(state, round_):
        return "That was the last spill. The result is coming."
    who = f"**{scene.name(state.queue[0])}** spills" if state.queue else "The next spill is"
    return f"⏳ {who} {scene.countdown(state.deadlines[rounds.REST])}."


def _progress(scene: View, round_: Round) -> list[str]:
    state, window = scene.state, round_.window
    if round_.phase != "building" or CLOSE not in state.deadlines:
        return ["⏳ The reveal is coming."]
    lines = [
        "No timer: press **Done** when you have used all the cubes you can."
        if state.untimed
        else f"⏳ Deadline: {scene.countdown(state.deadlines[CLOSE])}"
    ]
    groups: dict[str, list[int]] = {"✅ Done:": [], "🧩 Has a crossword:": [], "✏️ Thinking:": []}
    done, built, thinking = groups.values()
    for seat in window.seats:
        busy = built if tries.has_built(round_, seat) else thinking
        (done if seat in window.done else busy).append(seat)
    lines += [f"{label} {scene.names(seats, 10)}" for label, seats in groups.items() if seats]
    if window.pace == "sealed":
        return lines
    return [*lines, "-# Send your words by DM, or in private with the Answer button."]


def _buttons(scene: View, round_: Round) -> list[list[Button]]:
    state, sealed = scene.state, round_.window.pace == "sealed"
    # At a sealed Daily Spill nobody has a seat until Open, whose reply has the other buttons.
    opening_seats = state.drop_in and sealed
    play, seat = [], []
    if round_.phase == "building":
        play = [scene.button("Open", "open", style=Style.primary, emoji="🔓")] if sealed else []
        if not opening_seats:
            play += [
                scene.button("Answer", "form", style=Style.secondary if sealed else Style.primary),
                scene.button("Done", "done"),
            ]
    if state.mode not in ("classic", "solitaire") and not opening_seats:
        seat.append(scene.button("Join", "join"))
    seat.append(scene.button("Leave", "leave"))
    if state.mode == "classroom":
        seat.append(scene.button("Report", "report", 0))
    return [play + seat] if len(play + seat) <= 4 else [play, seat]
