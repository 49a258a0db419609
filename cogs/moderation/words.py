"""`/rumpus words`: words that always count, or never do, on this server."""

import re
import unicodedata
from collections.abc import Iterable
from sqlite3 import Connection

import discord
from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Refusal
from bot.tables.transaction import Transaction
from bot.text import listed, mark, number, say, say_plural, spoken
from bot.transport.message import Message, Upload
from bot.words.text import key
from cogs.moderation.group import rumpus
from cogs.responder import answering
from cogs.text import COLOUR, clip
from db import packs

MAX_WORDS = 1000
MAX_LETTERS = 30
SHOWN = 30
HELP = mark("One or more words, with spaces or commas between them.")

group = app_commands.Group(name="words", description="Allow or ban words.", parent=rumpus)


@group.command(description="Let words count although the dictionary lacks them.")
@app_commands.describe(words=HELP)
async def allow(interaction: Interaction, words: str) -> None:
    await _rule(interaction, words, allowed=True)


@group.command(description="Stop words from counting.")
@app_commands.describe(words=HELP)
async def ban(interaction: Interaction, words: str) -> None:
    await _rule(interaction, words, allowed=False)


@group.command(description="Leave words to the dictionary again.")
@app_commands.describe(words=HELP)
async def clear(interaction: Interaction, words: str) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        given = _parse(words)

        def change(tx: Transaction) -> list[str]:
            found = _clear(tx.conn, responder.guild_id, given)
            if not found:
                raise Refusal("None of those is allowed or banned here. See /rumpus words list.")
            deed = say_plural(
                "cleared {count} word: {words}",
                "cleared {count} words: {words}",
                len(found),
                words=listed(found),
            )
            responder.log(tx, deed)
            return found

        await responder.reply(say("Cleared {words}.", words=listed(await responder.write(change))))


@group.command(name="list", description="Show this server's allowed and banned words.")
async def show(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        guild_id = responder.guild_id
        allowed = await responder.read(lambda conn: packs.words(conn, guild_id, allowed=True))
        banned = await responder.read(lambda conn: packs.words(conn, guild_id, allowed=False))
        embed, uploads = discord.Embed(title=say("📖 This server’s words"), colour=COLOUR), []
        kinds = [(say("Allowed"), "allowed.txt", allowed), (say("Banned"), "banned.txt", banned)]
        for title, filename, words in kinds:
            embed.add_field(name=title, value=listed(words, SHOWN) or say("None."), inline=False)
            if len(words) > SHOWN:
                uploads.append(Upload(filename, "\n".join(words).encode))
        used = number(len(allowed) + len(banned))
        embed.set_footer(text=say("{used} of at most {most}", used=used, most=number(MAX_WORDS)))
        await responder.reply(Message(embeds=[embed], uploads=uploads))


async def _rule(interaction: Interaction, text: str, *, allowed: bool) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        words = _parse(text)
        count, names = len(words), listed(words)
        if allowed:
            reply = say("Allowed {words}, from the next game on.", words=names)
            deed = say_plural(
                "allowed {count} word: {words}",
                "allowed {count} words: {words}",
                count,
                words=names,
            )
        else:
            reply = say("Banned {words}, from the next game on.", words=names)
            deed = say_plural(
                "banned {count} word: {words}", "banned {count} words: {words}", count, words=names
            )

        def change(tx: Transaction) -> None:
            responder.log(tx, deed)
            _clear(tx.conn, responder.guild_id, words)
            if packs.put_words(tx.conn, responder.guild_id, words, allowed=allowed) > MAX_WORDS:
                raise Refusal(
                    "A server may have {most} words, so none of these was added. "
                    "Make room with /rumpus words clear.",
                    most=number(MAX_WORDS),
                )

        await responder.write(change)
        await responder.reply(reply)


def _clear(conn: Connection, guild_id: int, words: Iterable[str]) -> list[str]:
    """Forget these words in any spelling, and return them as they were stored."""
    wanted = {key(word, spoken()) for word in words}
    stored = [word for kind in (True, False) for word in packs.words(conn, guild_id, allowed=kind)]
    found = [word for word in stored if key(word, spoken()) in wanted]
    for word in found:
        packs.clear_word(conn, guild_id, word)
    return found


def _parse(text: str) -> list[str]:
    """The words in lower case, each once. One bad word refuses them all.

    They keep their accents, which each game folds by the language that it is played in.
    """
    given = (piece.strip("\"'“”‘’„«».`*|") for piece in re.split(r"[\s,;]+", text))
    words: dict[str, str] = {}
    for piece in filter(None, given):
        word = unicodedata.normalize("NFKC", piece[: 4 * MAX_LETTERS]).lower()
        if not (word.isalpha() and 2 <= len(word) <= MAX_LETTERS):
            raise Refusal(
                "“{word}” is not a word of 2 to {most} letters. "
                "Nothing was changed; send the words again without it.",
                word=clip(piece, 40),
                most=MAX_LETTERS,
            )
        words.setdefault(key(word, spoken()), word)
    if not words:
        raise Refusal("There was no word in that. Put spaces or commas between the words.")
    return list(words.values())
