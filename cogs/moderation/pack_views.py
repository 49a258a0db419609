"""How a pack looks: its summary, its preview and its file."""

from functools import partial

import discord

from bot import packs
from bot.packs import Pack, PackError, Reading
from bot.text import say, say_plural
from bot.transport.message import Button, Message, Upload
from cogs.text import COLOUR, chunks, clip, plain

SHOWN_LINES = 14
SHOWN_FAULTS = 3


def summary(pack: Pack) -> str:
    """Such as `12 categories · 2 lists · 30 questions`."""
    parts = []
    if pack.lists:
        parts.append(say_plural("{count} category", "{count} categories", pack.category_count))
        parts.append(say_plural("{count} list", "{count} lists", len(pack.lists)))
    if pack.questions:
        parts.append(say_plural("{count} question", "{count} questions", len(pack.questions)))
    return " · ".join(parts)


def headline(name: str, pack: Pack) -> str:
    return f"**{plain(name)}** · {summary(pack)}"


def file(name: str, pack: Pack) -> Upload:
    return Upload(packs.filename_of(name), partial(packs.export, pack, name))


def preview(reading: Reading, buttons: list[Button], *, replaces: bool) -> Message:
    """The start of what was read and of what was left out. Files have the whole of each."""
    name, pack, skipped = reading
    text = [headline(name, pack)]
    if replaces:
        text.append(say("It will replace the pack of that name."))
    lines, uploads = _lines(pack), []
    first, *rest = chunks(lines[:SHOWN_LINES], 2000)
    embeds = [discord.Embed(title=say("📦 Preview"), description=first, colour=COLOUR)]
    if rest or lines[SHOWN_LINES:]:
        embeds[0].set_footer(text=say("That is only the start. The attached file has it all."))
        uploads.append(file(name, pack))
    if skipped:
        embeds.append(_left_out(skipped))
    if skipped[SHOWN_FAULTS:]:
        uploads.append(Upload("left-out.txt", "\n".join(map(str, skipped)).encode))
    return Message("\n".join(text), embeds, [buttons], uploads)


def _left_out(skipped: list[PackError]) -> discord.Embed:
    embed = discord.Embed(
        title=say_plural(
            "⚠️ {count} row will be left out", "⚠️ {count} rows will be left out", len(skipped)
        ),
        description="\n".join(plain(clip(str(error), 400)) for error in skipped[:SHOWN_FAULTS]),
        colour=COLOUR,
    )
    if skipped[SHOWN_FAULTS:]:
        embed.set_footer(text=say("That is only the start. The attached file has it all."))
    return embed


def _lines(pack: Pack) -> list[str]:
    """Enough of the pack to tell whether it fits the preview."""
    lines = []
    for one in pack.lists[:SHOWN_LINES]:
        lines.append(f"**{plain(one.name)}**")
        lines += [f"• {plain(category)}" for category in one.categories[:SHOWN_LINES]]
    levels = {"easy": say("easy"), "medium": say("medium"), "hard": say("hard")}
    for question in pack.questions[:SHOWN_LINES]:
        wrong = " ".join(f"❌ {plain(answer)}" for answer in question.wrong)
        lines.append(f"**{plain(question.text)}** ({levels[question.level]})")
        lines.append(f"✅ {plain(question.right)} {wrong}")
    return lines
