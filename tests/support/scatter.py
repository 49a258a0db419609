"""Setting up and playing Scattergories through the cog."""

import json

from tests.support.sim import controls, reply_of

CATEGORIES = ["A fruit", "An animal", "A city", "A first name", "A sport", "A drink"]


def configure(sim, guild=None, **values):
    """Store server settings such as `scatter_rounds=1` directly."""
    guild_id = (guild or sim.guild).id
    sim.sql("INSERT OR IGNORE INTO guilds (id) VALUES (?)", guild_id)
    for name, value in values.items():
        key = name.replace("_", ".", 1)
        sim.sql("REPLACE INTO settings VALUES (?, 0, ?, ?)", guild_id, key, json.dumps(value))


def known_list(sim, guild=None, **options):
    """Every game gets `CATEGORIES`, with no Wild Star, doubts or breather unless asked for."""
    options = {"lists": "server", "star": False, "doubts": False, "breather": 0} | options
    configure(sim, guild, **{f"scatter_{name}": value for name, value in options.items()})
    pack = json.dumps({"lists": [{"name": "Test", "categories": CATEGORIES}]})
    sim.sql(
        "REPLACE INTO packs (guild_id, name, body) VALUES (?, 'Test', ?)",
        (guild or sim.guild).id,
        pack,
    )


async def table(sim, count=3, *, pace=None, **options):
    """Start a game on the known list; returns its players."""
    known_list(sim, **options)
    players = sim.players(count)
    await sim.start("scatter play", players, **({"pace": pace} if pace else {}))
    return players


async def letter(sim, table_id=None):
    return (await sim.view(table_id)).state.round.letters[0]


async def reveal(sim, players, *sheets):
    """Each player sends a sheet, in which `$` is the key letter, and time runs out."""
    key_letter = await letter(sim)
    for player, sheet in zip(players, sheets, strict=False):
        if sheet:
            await player.dm(sheet.replace("$", key_letter))
    await sim.skip()


async def play_round(sim, players, *sheets):
    """As `reveal`, and the review and the breather run out too."""
    await reveal(sim, players, *sheets)
    while (await sim.view()).state.phase in ("review", "breather"):
        await sim.skip()


async def quick_game(sim, winner, *others, **options):
    """A one-round game that the first player wins, 1 to nothing."""
    known_list(sim, rounds=1, review=0, long_review=0, letters="ABCDEFGH")
    await sim.start("scatter play", [winner, *others], **options)
    await winner.dm("1. zebra")
    while (await sim.view()).table.status == "playing":
        await sim.skip()


async def pick(player, placeholder, *answers, note="", on=None):
    """Pick answers from a select under a reveal, or from those that Challenge opens."""
    on = on or reply_of(await player.press("Challenge")).message
    menu = next(c for c in controls(on) if getattr(c, "placeholder", "").startswith(placeholder))
    values = [
        next(o.value for o in menu.options if o.label.startswith(text) and note in o.description)
        for text in answers
    ]
    return await player.member.select(on, values, custom_id=menu.custom_id)


async def challenge(player, answer, charge):
    return await pick(player, "Challenge", answer, note=charge)


async def join(player, *answers):
    return await pick(player, "These are the same", *answers)


def points(sim):
    """Each player's points in the last finished game."""
    return dict(
        sim.sql(
            "SELECT name, points FROM results JOIN members USING (guild_id, user_id)"
            " WHERE table_id = (SELECT max(table_id) FROM results)"
        )
    )
