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
from bot.packs import Pack, PackError, Reading
from bot.packs.pack import MAX_NAME, MAX_ROWS, tidy
from bot.tables.transaction import Transaction
from bot.text import number, say
from bot.transport.errors import FAILURES
from bot.transport.message import Message, Upload
from cogs.controls import Field, Form, Style, button, option, select
from cogs.moderation import pack_views
from cogs.moderation.group import rumpus
from cogs.responder import Responder, answering, route
from cogs.text import COLOUR, plain
from db import guilds, packs
from db.packs import Draft

MAX_PACKS = 25
"""As many as one select holds."""
DOWNLOAD_SECONDS = 30

group = app_commands.Group(
    name="pack", description="This server's own lists and questions.", parent=rumpus
)


def setup(bot: Rumpus) -> None:
    route(bot, "pack", press)


@group.command(description="Add category lists or questions, typed in a form or from a file.")
@app_commands.describe(
    file="A .txt, .csv, .json or .xlsx file. Leave it out to type instead.",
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
        data, title = await _download(file), tidy(name or "")
        await _preview(responder, partial(files.read_file, data, file.filename, title), title)


@group.command(name="list", description="Show this server's packs.")
async def show(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        saved = await _saved(responder)
        lines = [pack_views.headline(name, pack) for name, pack in saved.items()]
        embed = discord.Embed(title=say("📦 Packs"), description="\n".join(lines), colour=COLOUR)
        await responder.reply(Message(embeds=[embed]))


@group.command(description="Download a pack as a spreadsheet.")
async def export(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await _offer(responder, say("Which pack shall I export?"), "pack:export")


@group.command(description="Remove a pack. You get a copy to keep.")
async def remove(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await _offer(responder, say("Which pack shall I remove?"), "pack:remove")


@group.command(description="Get a spreadsheet to start a pack from.")
@app_commands.describe(kind="Lists of categories, or a deck of questions.")
async def template(interaction: Interaction, kind: Literal["lists", "deck"] = "lists") -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        text = say(
            "Replace the examples with your own, then attach the file to `/rumpus pack add`."
        )
        file = Upload(f"{kind}.csv", partial(files.template, kind))
        await responder.reply(Message(text, uploads=[file]))


async def press(responder: Responder, parts: list[str]) -> None:
    await responder.require_moderator()
    guild_id = responder.guild_id
    match parts:
        case ["typed"]:
            name, typed = tidy(responder.values[0]), responder.values[1]
            await _preview(responder, partial(files.read_typed, typed, name), name, typed)
        case ["edit", draft_id]:
            draft = await responder.read(lambda conn: _draft(conn, guild_id, int(draft_id)))
            await responder.form(_form(draft.name, draft.typed or ""))
        case ["cancel", draft_id]:
            await responder.write(lambda tx: packs.remove_draft(tx.conn, guild_id, int(draft_id)))
            await responder.update(say("Nothing was saved."))
        case ["save", draft_id]:
            await responder.update(await responder.write(partial(_save, responder, int(draft_id))))
        case ["export" | "remove" as verb]:
            hand_over = partial(_hand_over, responder, removing=verb == "remove")
            await responder.update(await responder.write(hand_over))


async def _download(file: discord.Attachment) -> bytes:
    try:
        files.check_size(file.size)
        return await asyncio.wait_for(file.read(), DOWNLOAD_SECONDS)
    except PackError as error:
        raise Refusal(str(error)) from error
    except FAILURES as error:
        raise Refusal("I could not fetch that file. Please attach it again.") from error


def _form(name: str, typed: str) -> Form:
    hint = say("A category a line, or: question | right | wrong | wrong")
    example = say("A movie villain\nA cinema snack\nSomething a spy carries")
    fields = [
        Field(say("Name"), name, placeholder=say("Movie Night")),
        Field(say("Categories or questions"), typed, hint, example, long=True),
    ]
    return Form("pack:typed", say("Add a pack"), fields)


async def _preview(
    responder: Responder, read: Callable[[], Reading], name: str, typed: str | None = None
) -> None:
    """Show what was read. Typed text is kept even when it is refused, for Edit."""
    guild_id, draft_id = responder.guild_id, responder.interaction.id
    edit = [] if typed is None else [button(say("Edit"), f"pack:edit:{draft_id}")]

    def keep(draft: Draft, tx: Transaction) -> bool:
        guilds.ensure(tx.conn, guild_id)
        packs.put_draft(tx.conn, guild_id, draft)
        return packs.get(tx.conn, guild_id, draft.name) is not None

    try:
        reading = await asyncio.to_thread(read)
        if not 0 < len(reading.name) <= MAX_NAME:
            raise PackError(say("Give the pack a name of 1 to {most} characters.", most=MAX_NAME))
    except PackError as error:
        if edit:
            await responder.write(partial(keep, Draft(draft_id, name, typed, None)))
        await responder.show(Message(plain(str(error)), rows=[edit]))
        return
    draft = Draft(draft_id, reading.name, typed, reading.pack.model_dump_json())
    replaces = await responder.write(partial(keep, draft))
    label = say("Save the rest") if reading.skipped else say("Save")
    save = button(label, f"pack:save:{draft_id}", Style.success)
    row = [save, *edit, button(say("Cancel"), f"pack:cancel:{draft_id}")]
    await responder.show(pack_views.preview(reading, row, replaces=replaces))


def _save(responder: Responder, draft_id: int, tx: Transaction) -> Message:
    conn, guild_id = tx.conn, responder.guild_id
    draft = _draft(conn, guild_id, draft_id)
    assert draft.body is not None
    old = packs.get(conn, guild_id, draft.name)
    packs.put(conn, guild_id, draft.name, draft.body)
    # A refusal rolls the change back.
    saved = _packs(conn, guild_id).values()
    if len(saved) > MAX_PACKS or sum(p.category_count + len(p.questions) for p in saved) > MAX_ROWS:
        raise Refusal(
            "A server may have {packs} packs, with {rows} categories and questions in "
            "all. Make room with /rumpus pack remove, then press Save again.",
            packs=MAX_PACKS,
            rows=number(MAX_ROWS),
        )
    packs.remove_draft(conn, guild_id, draft_id)
    text = say(
        "Saved **{name}**. New games can deal from it; see `/rumpus settings`.",
        name=plain(draft.name),
    )
    if old is None:
        responder.log(tx, say("added the pack “{name}”", name=draft.name))
        return Message(text)
    responder.log(tx, say("replaced the pack “{name}”", name=draft.name))
    copy = pack_views.file(draft.name, Pack.model_validate_json(old))
    return Message("\n".join([text, say("Here is the pack that it replaced.")]), uploads=[copy])


def _hand_over(responder: Responder, tx: Transaction, *, removing: bool) -> Message:
    name = responder.values[0]
    if (body := packs.get(tx.conn, responder.guild_id, name)) is None:
        raise Refusal("That pack has been removed. See /rumpus pack list.")
    if removing:
        packs.remove(tx.conn, responder.guild_id, name)
        responder.log(tx, say("removed the pack “{name}”", name=name))
        text = say(
            "Removed **{name}**. To bring it back, give this file to `/rumpus pack add`.",
            name=plain(name),
        )
    else:
        responder.log(tx, say("exported the pack “{name}”", name=name))
        text = say("Here is **{name}**.", name=plain(name))
    return Message(text, uploads=[pack_views.file(name, Pack.model_validate_json(body))])


async def _offer(responder: Responder, question: str, custom_id: str) -> None:
    saved = await _saved(responder)
    choices = [option(name, name, pack_views.summary(pack)) for name, pack in saved.items()]
    menu = select(say("Choose a pack"), custom_id, choices)
    await responder.reply(Message(question, rows=[[menu]]))


async def _saved(responder: Responder) -> dict[str, Pack]:
    await responder.require_moderator()
    if not (saved := await responder.read(lambda conn: _packs(conn, responder.guild_id))):
        raise Refusal("This server has no packs yet. Make one with /rumpus pack add.")
    return saved


def _packs(conn: Connection, guild_id: int) -> dict[str, Pack]:
    return {name: Pack.model_validate_json(b) for name, b in packs.packs(conn, guild_id).items()}


def _draft(conn: Connection, guild_id: int, draft_id: int) -> Draft:
    if (draft := packs.draft(conn, guild_id, draft_id)) is None:
        raise Refusal("That preview is no longer open. Start again with /rumpus pack add.")
    return draft
