"""`/rumpus pack`: a server's own lists and decks. A custom id is `pack:VERB[:DRAFT]`."""

import asyncio
from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import Literal

import discord
from discord import app_commands

from bot import packs as files
from bot.client import Interaction, Rumpus
from bot.games.contract import Refusal
from bot.packs import Pack, PackError
from bot.packs.pack import MAX_NAME, MAX_ROWS, tidy
from bot.tables.transaction import Transaction
from bot.text import listed
from bot.transport.message import Message, Upload
from cogs.controls import Field, Form, Style, button, option, select
from cogs.moderation.group import rumpus
from cogs.responder import Responder, answering, route
from cogs.text import COLOUR, chunks, clip, plain, plural
from db import guilds, packs
from db.packs import Draft

MAX_PACKS = 25
"""As many as one select holds."""
NONE_YET = "This server has no packs yet. Make one with /rumpus pack add."

group = app_commands.Group(
    name="pack", description="This server's own lists and questions.", parent=rumpus
)


def setup(bot: Rumpus) -> None:
    route(bot, "pack", press)


@group.command(description="Add category lists or questions, typed in a form or from a file.")
@app_commands.describe(
    file="A .txt, .csv or .xlsx file. Leave it out to type instead.",
    name="What to call the pack; by default, the file's name.",
)
async def add(
    interaction: Interaction,
    file: discord.Attachment | None = None,
    name: app_commands.Range[str, 1, MAX_NAME] | None = None,
) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        if file is None:
            await responder.form(_form(name or "", ""))
            return
        try:
            files.check_size(file.size)
            data = await file.read()
        except PackError as error:
            raise Refusal(str(error)) from error
        except discord.HTTPException as error:
            raise Refusal("I could not fetch that file. Please attach it again.") from error
        title = tidy(name or "") or files.name_of(file.filename)
        await _preview(responder, title, None, partial(files.read_pack, data, file.filename, title))


@group.command(name="list", description="Show this server's packs.")
async def show(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        lines = [
            f"**{plain(name)}** · {_summary(p)}" for name, p in (await _saved(responder)).items()
        ]
        embed = discord.Embed(title="📦 Packs", description="\n".join(lines), colour=COLOUR)
        await responder.reply(Message(embeds=[embed]))


@group.command(description="Download a pack as a spreadsheet.")
async def export(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await _offer(responder, "export")


@group.command(description="Remove a pack. You get a copy to keep.")
async def remove(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await _offer(responder, "remove")


@group.command(description="Get a spreadsheet to start a pack from.")
@app_commands.describe(kind="Category lists for Scattergories, or a deck of Ellsworth questions.")
async def template(interaction: Interaction, kind: Literal["lists", "deck"] = "lists") -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        text = "Replace the examples with your own, then attach the file to `/rumpus pack add`."
        file = Upload(f"{kind}.csv", partial(files.template, kind))
        await responder.reply(Message(text, uploads=[file]))


async def press(responder: Responder, parts: list[str]) -> None:
    await responder.require_moderator()
    guild_id = responder.guild_id
    match parts:
        case ["typed"]:
            name, typed = tidy(responder.values[0]), responder.values[1]
            await _preview(responder, name, typed, partial(files.read_text, typed, name))
        case ["edit", number]:
            draft = await responder.read(lambda conn: _draft(conn, guild_id, int(number)))
            await responder.form(_form(draft.name, draft.typed or ""))
        case ["cancel", number]:
            await responder.write(lambda tx: packs.remove_draft(tx.conn, guild_id, int(number)))
            await responder.update("Nothing was saved.")
        case ["save", number]:
            await responder.update(await responder.write(partial(_save, responder, int(number))))
        case ["export" | "remove" as verb]:
            await responder.update(
                await responder.write(partial(_hand_over, responder, verb == "remove"))
            )


def _form(name: str, typed: str) -> Form:
    hint = "A category a line, or: question | right | wrong | wrong"
    example = "A movie villain\nA cinema snack\nSomething a spy carries"
    fields = [
        Field("Name", name, placeholder="Movie Night"),
        Field("Categories or questions", typed, hint, example, long=True),
    ]
    return Form("pack:typed", "Add a pack", fields)


async def _preview(
    responder: Responder, name: str, typed: str | None, read: Callable[[], Pack]
) -> None:
    """Show what was read. Typed text is kept even when it is refused, for Edit."""
    guild_id, number = responder.guild_id, responder.interaction.id
    edit = [] if typed is None else [button("Edit", f"pack:edit:{number}")]

    def keep(body: str | None, tx: Transaction) -> bool:
        guilds.ensure(tx.conn, guild_id)
        packs.put_draft(tx.conn, guild_id, Draft(number, name, typed, body))
        return packs.get(tx.conn, guild_id, name) is not None

    try:
        if not 0 < len(name) <= MAX_NAME:
            raise PackError(f"Give the pack a name of 1 to {MAX_NAME} characters.")
        pack = await asyncio.to_thread(read)
    except PackError as error:
        if edit:
            await responder.write(partial(keep, None))
        await responder.show(Message(plain(str(error)), rows=[edit]))
        return
    taken = await responder.write(partial(keep, pack.model_dump_json()))
    text = f"**{plain(name)}** has {_summary(pack)}."
    if taken:
        text += " It will replace the pack of that name."
    save = button("Save", f"pack:save:{number}", Style.success)
    row = [save, *edit, button("Cancel", f"pack:cancel:{number}")]
    first, *rest = chunks(_lines(pack), 2000)
    embed = discord.Embed(title="📦 Preview", description=first, colour=COLOUR)
    if rest:
        embed.set_footer(text="That is only the start. The attached file has all that was read.")
    await responder.show(Message(text, [embed], [row], [_file(name, pack)] if rest else []))


def _save(responder: Responder, number: int, tx: Transaction) -> Message:
    conn, guild_id = tx.conn, responder.guild_id
    draft = _draft(conn, guild_id, number)
    assert draft.body is not None
    old = packs.get(conn, guild_id, draft.name)
    packs.put(conn, guild_id, draft.name, draft.body)
    # A refusal rolls the change back.
    saved = _packs(conn, guild_id).values()
    if len(saved) > MAX_PACKS or sum(p.category_count + len(p.questions) for p in saved) > MAX_ROWS:
        raise Refusal(
            f"A server may have {MAX_PACKS} packs, with {MAX_ROWS:,} categories and questions in "
            "all. Make room with /rumpus pack remove, then press Save again."
        )
    packs.remove_draft(conn, guild_id, number)
    responder.log(tx, f"{'replaced' if old else 'added'} the pack “{draft.name}”")
    text = f"Saved **{plain(draft.name)}**. New games can deal from it; see `/rumpus settings`."
    if old is None:
        return Message(text)
    copy = _file(draft.name, Pack.model_validate_json(old))
    return Message(f"{text} Here is the pack that it replaced.", uploads=[copy])


def _hand_over(responder: Responder, removing: bool, tx: Transaction) -> Message:
    name = responder.values[0]
    if (body := packs.get(tx.conn, responder.guild_id, name)) is None:
        raise Refusal("That pack has been removed. See /rumpus pack list.")
    text = f"Here is **{plain(name)}**."
    if removing:
        packs.remove(tx.conn, responder.guild_id, name)
        text = f"Removed **{plain(name)}**. To bring it back, give this file to `/rumpus pack add`."
    responder.log(tx, f"{'removed' if removing else 'exported'} the pack “{name}”")
    return Message(text, uploads=[_file(name, Pack.model_validate_json(body))])


async def _offer(responder: Responder, verb: str) -> None:
    choices = [
        option(name, name, _summary(pack)) for name, pack in (await _saved(responder)).items()
    ]
    menu = select("Choose a pack", f"pack:{verb}", choices)
    await responder.reply(Message(f"Which pack shall I {verb}?", rows=[[menu]]))


async def _saved(responder: Responder) -> dict[str, Pack]:
    await responder.require_moderator()
    if not (saved := await responder.read(lambda conn: _packs(conn, responder.guild_id))):
        raise Refusal(NONE_YET)
    return saved


def _packs(conn: Connection, guild_id: int) -> dict[str, Pack]:
    return {name: Pack.model_validate_json(b) for name, b in packs.packs(conn, guild_id).items()}


def _draft(conn: Connection, guild_id: int, number: int) -> Draft:
    if (draft := packs.draft(conn, guild_id, number)) is None:
        raise Refusal("That preview is no longer open. Start again with /rumpus pack add.")
    return draft


def _summary(pack: Pack) -> str:
    categories = plural(pack.category_count, "category", "categories")
    parts = [f"{categories} in {plural(len(pack.lists), 'list')}"] if pack.lists else []
    if pack.questions:
        parts.append(plural(len(pack.questions), "question"))
    return listed(parts)


def _lines(pack: Pack) -> list[str]:
    lines = []
    for one in pack.lists:
        lines += [f"**{plain(one.name)}**", *(f"• {plain(c)}" for c in one.categories)]
    for q in pack.questions:
        wrong = " ".join(f"❌ {plain(answer)}" for answer in q.wrong)
        lines.append(f"**{plain(q.text)}** ({q.level})\n✅ {plain(q.right)} {wrong}")
    return lines


def _file(name: str, pack: Pack) -> Upload:
    stem = "".join(letter if letter.isalnum() else "_" for letter in clip(name, MAX_NAME))
    return Upload(f"{stem}.csv", partial(files.export, pack))
