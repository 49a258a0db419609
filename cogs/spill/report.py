"""The teacher's report."""

from bot.games.spill.messages import Report
from bot.games.spill.state import Work
from bot.transport.message import Message
from cogs.spill import wording
from cogs.spill.wording import View
from cogs.text import clip, pages, plural


def messages(scene: View, report: Report) -> list[Message]:
    """Every pupil, by name."""
    sums = sum(work.sums for work in report.work.values())
    right = sum(work.sums_right for work in report.work.values())
    lines = [
        f"-# {scene.where}",
        f"{plural(len(report.work), 'pupil')} · {right} of {plural(sums, 'sum')} right\n",
    ]
    for seat in sorted(report.work, key=lambda seat: scene.label(seat).casefold()):
        points = wording.amount(scene.state, report.totals[seat])
        lines.append(f"**{scene.name(seat)}** · {points} · {_work(scene, report.work[seat])}")
    return [Message(embeds=embeds) for embeds in pages("📋 Class report", lines, wording.COLOUR)]


def page(scene: View, report: Report, verb: str, number: int) -> Message:
    """One page of it, for a teacher who asks with a button."""
    parts = messages(scene, report)
    shown = parts[number % len(parts)]
    if len(parts) > 1:
        shown.rows = [[scene.button("Next page", verb, (number + 1) % len(parts))]]
    return shown


def _work(scene: View, work: Work) -> str:
    sums = f"{work.sums_right} of {plural(work.sums, 'sum')} right" if work.sums else "no sums"
    words = ", ".join(scene.text(clip(scene.masked(word), 20)) for word in work.misspelt)
    return sums + (f"\n-# Not accepted: {words}" if words else "")
