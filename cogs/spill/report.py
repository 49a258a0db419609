"""The teacher's report."""

from bot.games.spill.messages import Report
from bot.games.spill.state import Work
from bot.text import say, say_plural
from bot.transport.message import Message
from cogs.spill import wording
from cogs.spill.wording import View
from cogs.text import clip, pages


def messages(scene: View, report: Report) -> list[Message]:
    """Every pupil, by name."""
    sums = sum(work.sums for work in report.work.values())
    right = sum(work.sums_right for work in report.work.values())
    pupils = say_plural("{count} pupil", "{count} pupils", len(report.work))
    lines = [f"-# {scene.where}", f"{pupils} · {_sums(right, sums)}\n"]
    for seat in sorted(report.work, key=lambda seat: scene.label(seat).casefold()):
        points = wording.amount(scene.state, report.totals[seat])
        lines.append(f"**{scene.name(seat)}** · {points} · {_work(scene, report.work[seat])}")
    return [
        Message(embeds=embeds)
        for embeds in pages("📋 " + say("Class report"), lines, wording.COLOUR)
    ]


def page(scene: View, report: Report, verb: str, number: int) -> Message:
    """One page of it, for a teacher who asks with a button."""
    parts = messages(scene, report)
    shown = parts[number % len(parts)]
    if len(parts) > 1:
        shown.rows = [[scene.button(say("Next page"), verb, (number + 1) % len(parts))]]
    return shown


def _sums(right: int, sums: int) -> str:
    if not sums:
        return say("no sums")
    return say_plural(
        "{right} of {count} sum right", "{right} of {count} sums right", sums, right=right
    )


def _work(scene: View, work: Work) -> str:
    text = _sums(work.sums_right, work.sums)
    if work.corrected:
        text += " · " + say_plural("{count} corrected", "{count} corrected", work.corrected)
    # A format-1 game noted single letters and banned words too.
    misspelt = [w for w in work.misspelt if len(w) > 1 and w.lower() not in scene.state.banned]
    if words := ", ".join(scene.text(clip(scene.masked(word), 20)) for word in misspelt):
        text += "\n-# " + say("Not accepted: {words}", words=words)
    return text
