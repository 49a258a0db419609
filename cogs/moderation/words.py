"""`/rumpus words`: words that always count, or never do, on this server."""

import re

import discord
from discord import app_commands

from bot.client import Interaction
from bot.games.contract import Refusal
from bot.tables.transaction import Transaction
from bot.text import listed
from bot.transport.message import Message, Upload
from bot.words.dictionary import unaccented
from cogs.moderation.group import rumpus
from cogs.responder import answering
from cogs.text import COLOUR, clip, plural
from db import packs

MAX_WORDS = 1000
MAX_LETTERS = 30
SHOWN = 30
HELP = "One or more words, with spaces or commas between them."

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
            found = [word for word in given if packs.clear_word(tx.conn, responder.guild_id, word)]
            if not found:
                raise Refusal("None of those is allowed or banned here. See /rumpus words list.")
            responder.log(tx, f"cleared {plural(len(found), 'word')}: {listed(found)}")
            return found

        await responder.reply(f"Cleared {listed(await responder.write(change))}.")


@group.command(name="list", description="Show this server's allowed and banned words.")
async def show(interaction: Interaction) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        kinds = await responder.read(
            lambda conn: {
                "Allowed": packs.words(conn, responder.guild_id, allowed=True),
                "Banned": packs.words(conn, responder.guild_id, allowed=False),
            }
        )
        embed, uploads = discord.Embed(title="📖 This server’s words", colour=COLOUR), []
        for kind, words in kinds.items():
            embed.add_field(name=kind, value=listed(words, SHOWN) or "None.", inline=False)
            if len(words) > SHOWN:
                uploads.append(Upload(f"{kind.lower()}.txt", "\n".join(words).encode))
        embed.set_footer(text=f"{sum(map(len, kinds.values())):,} of at most {MAX_WORDS:,}")
        await responder.reply(Message(embeds=[embed], uploads=uploads))


async def _rule(interaction: Interaction, text: str, *, allowed: bool) -> None:
    async with answering(interaction) as responder:
        await responder.require_moderator()
        words, done = _parse(text), "allowed" if allowed else "banned"

        def change(tx: Transaction) -> None:
            responder.log(tx, f"{done} {plural(len(words), 'word')}: {listed(words)}")
            if packs.put_words(tx.conn, responder.guild_id, words, allowed=allowed) > MAX_WORDS:
                raise Refusal(
                    f"A server may have {MAX_WORDS:,} words, so none of these was added. "
                    "Make room with /rumpus words clear."
                )

        await responder.write(change)
        await responder.reply(f"{done.capitalize()} {listed(words)}, from the next game on.")


def _parse(text: str) -> list[str]:
    """The words in lower case without accents, each once. One bad word refuses them all."""
    given = (piece.strip("\"'“”‘’.`*|") for piece in re.split(r"[\s,;]+", text))
    words = {unaccented(piece).lower(): piece for piece in given if piece}
    for word, piece in words.items():
        if not re.fullmatch(rf"[a-z]{{2,{MAX_LETTERS}}}", word):
            raise Refusal(
                f"“{clip(piece, 40)}” is not a word of 2 to {MAX_LETTERS} letters from A to Z. "
                "Nothing was changed; send the words again without it."
            )
    if not words:
        raise Refusal(f"There was no word in that. {HELP}")
    return list(words)
