"""Steps that the Spill and Spell tests share."""

CUBES = "A E E I O O U J L M N P R S T"


async def start(sim, players, *, par=False, **options):
    """Start a game. Par is off unless asked for, which saves starting the solver's process."""
    settings = {"par": par, "strict": options.pop("strict", False)}
    host, *others = players
    await host.slash("spill play", **options)
    for name, value in settings.items():
        sim.sql(
            f"UPDATE tables SET frame = json_set(frame, '$.options.{name}', json(?)) "
            "WHERE id = (SELECT max(id) FROM tables)",
            str(value).lower(),
        )
    for player in others:
        await player.press("Join")
    await host.press("Start")


async def up(sim, players):
    """Whose turn it is, after any rest."""
    if (await sim.view()).state.round.phase == "revealed":
        await sim.skip()
    return players[(await sim.view()).state.round.seats[0]]


async def finish(sim, player, text):
    await player.dm(text)
    await player.dm("done")
    await sim.advance(0.1)


async def take_turn(sim, players, text):
    player = await up(sim, players)
    await finish(sim, player, text)
    return player


def pictures(sim, words):
    """The files of the newest public message whose first embed has these words in its title."""
    found = [m for m in sim.messages() if m.embeds and words in (m.embeds[0].title or "")]
    return found[-1].attachments
