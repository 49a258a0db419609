"""What `/daily` shows: today's two dailies, the streak, and the way to the board and the nudge."""

from typing import Any

from bot.daily.events import Nudge
from bot.daily.overview import KINDS, Entry, Overview
from bot.daily.playing import TIMER
from bot.languages import languages
from bot.text import duration, say
from bot.transport.message import Button, Message
from cogs.controls import Style, button, option, select
from cogs.daily import wording
from cogs.table.finale import days_in_a_row
from cogs.text import plain, when


def message(overview: Overview, code: str, *, in_bot_dm: bool) -> Message:
    lines = []
    for entry in overview.entries:
        lines += [f"### {wording.title(entry.key)}", status(entry)]
    lines.append("")
    if streak := days_in_a_row(overview.streak):
        lines.append(streak)
    if any(entry.is_open for entry in overview.entries):
        timer = duration(TIMER)
        lines.append(say("-# One attempt at each. **Play** starts your {timer}.", timer=timer))
    lines.append(say("-# New dailies {when}.", when=when(overview.ends)))
    embed = wording.embed("📅 " + say("Dailies"), lines)
    embed.set_footer(text=wording.dateline(overview.number, code))
    nudge = say("Nudge me") if overview.nudge_hour is None else _nudge_at(overview.nudge_hour)
    more = [button(nudge, wording.custom_id("nudge", code), emoji="🔔")]
    more.insert(0, wording.alone_button() if in_bot_dm else wording.board_button(code))
    choices = [option(each.name, c, chosen=c == code) for c, each in languages().items()]
    rows: list[list[Any]] = [
        [_button(entry) for entry in overview.entries],
        more,
        [select(say("Language"), wording.custom_id("language"), choices)],
    ]
    return Message(embeds=[embed], rows=rows)


def status(entry: Entry) -> str:
    if entry.erased:
        return say("You opened this daily before erasing your data. The next is at midnight.")
    if entry.play:
        scored = entry.play.attempt.scored
        return f"✅ {wording.score(entry.play)}" if scored else wording.deadline(entry.play)
    if entry.key.kind == "spill":
        return say("Build one crossword from 15 letter cubes, and see how near you come to par.")
    return say("Six categories and one letter. Think of what the house did not.")


def nudge_panel(hour: int | None, zone: str, code: str) -> Message:
    text = say(
        "I can DM you on days when you have not played. It stops by itself if you ignore it for "
        "a week.\n-# Your time zone here is {zone}; `/me` changes it.",
        zone=plain(zone),
    )
    hours = [option(f"{each:02}:00", each, chosen=each == hour) for each in range(24)]
    row = [wording.home_button(say("Back"), code)]
    if hour is not None:
        row.insert(0, _stop_button())
    choose = select(say("Choose your hour"), wording.custom_id("hour", code), hours)
    return Message(text, rows=[[choose], row])


def nudge_is_on(hour: int) -> Message:
    text = say("I will nudge you here at {time} on days when you have not played.", time=_at(hour))
    return Message(f"🔔 {text}", rows=[[_stop_button()]])


def nudge(event: Nudge) -> Message:
    lines = ["🔔 " + say("Daily #{number} is waiting for you.", number=event.number)]
    if streak := days_in_a_row(event.streak):
        lines.append(streak)
    row = [wording.play_button(kind, event.language) for kind in KINDS]
    if event.last:
        lines.append(say("-# After a week, this is my last nudge. `/daily` turns them on again."))
    else:
        row.append(_stop_button())
    return Message("\n".join(lines), rows=[row])


def _button(entry: Entry) -> Button:
    key = entry.key
    if entry.play is None:
        start = wording.play_button(key.kind, key.language)
        start.disabled = entry.erased
        return start
    custom_id, emoji = wording.custom_id("see", *key), wording.EMOJI[key.kind]
    if entry.play.attempt.scored:
        return button(say("My result"), custom_id, emoji=emoji)
    return button(say("Carry on"), custom_id, Style.success, emoji=emoji)


def _stop_button() -> Button:
    return button(say("Stop the nudges"), wording.custom_id("stop"))


def _nudge_at(hour: int) -> str:
    return say("Nudge at {time}", time=_at(hour))


def _at(hour: int) -> str:
    return f"{hour:02}:00"
