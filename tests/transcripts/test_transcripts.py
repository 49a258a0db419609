"""Each game, played by script, reads as its committed transcript does.

After a deliberate change of rule or wording, rewrite the transcripts and read their diff:

    REWRITE_TRANSCRIPTS=1 python -m pytest tests/transcripts

The scripts bring their own categories, cubes and questions, and ask nothing of the referee's
doubts, so that new built-in content changes no transcript.
"""

import difflib
import json
import math
import os
from pathlib import Path
from random import Random

import pytest

from bot.games.contract import Job
from bot.games.ellsworth import computer
from tests.games.spill.table import load_cubes
from tests.support.scatter import configure, known_list
from tests.transcripts.recorder import Recorder


async def start(command, people, **options):
    host, *others = people
    await host.slash(command, **options)
    for person in others:
        await person.press("Join")
    await host.press("Start")


async def playing(sim):
    return (await sim.view()).table.status == "playing"


async def scatter(record, monkeypatch):
    sim = record.sim
    ada, ben, cleo = record.cast(3)
    moderator = record.person(sim.moderator())
    known_list(sim, breather=15)

    record.heading("A live game")
    await ada.slash("scatter rules")
    await ada.slash("scatter play")
    await ada.press("Start")
    await ben.press("Join")
    await cleo.press("Join")
    await ben.press("Start")
    await ada.press("Start")
    sheet = await ada.dm("1. apple\n2. purple yak\n3. Paris\n4. Nina\n5. tennis\n6. milk")
    await ada.edit(sheet, "1. apple\n2. purple yak\n3. Paris\n4. Nina\n5. tennis\n6. cocoa")
    await ben.dm("Apples, horse, Lima, Tom, golf, tea")
    await cleo.submit(await cleo.press("Answer"), "1. brick\n2. horse\n3. Rome")
    for person in (ada, ben, cleo):
        await person.press("More time")
    for person in (ada, ben, cleo):
        await person.press("Done")
    await record.step("A moment passes", sim.advance(2))
    await ben.choose("brick")
    upholding = sim.messages()[-1].components[0].children[0].label
    await ada.press(upholding, await ada.press("Vote"))
    for person in (ada, ben, cleo):
        await person.press("Ready")
    await ada.press("Start next round")
    await ada.dm("1. mango\n2. otter\n3. Oslo")
    await ben.dm("fruit: pear\nanimal: otter")
    await cleo.press("Leave the game", await cleo.press("Leave"))
    while await playing(sim):
        await record.skip()
    await ada.press("My result")
    menu = await moderator.press("Overrule", await moderator.slash("rumpus table"))
    await moderator.press("Doesn’t fit", await moderator.choose("mango", menu))
    await ben.slash("leaderboard")

    record.heading("A sealed game")
    await start("scatter play", [ada, ben], pace="sealed", rounds=1)
    await ada.dm("1. fig")
    await ada.press("Open")
    await ada.dm("1. fig\n2. zebra")
    while await playing(sim):
        await record.skip()


async def spill(record, monkeypatch):
    # Par is searched to the end, and in this process, so that no clock decides it.
    monkeypatch.setattr("bot.games.spill.jobs.PAR_SECONDS", math.inf)
    monkeypatch.setattr("bot.games.spill.jobs.COMPUTER_PAR_SECONDS", math.inf)
    monkeypatch.setattr(
        "bot.games.spill.jobs.Job", lambda *job, solver=False, **flags: Job(*job, **flags)
    )
    load_cubes(monkeypatch)
    sim = record.sim
    ada, ben, cleo = record.cast(3)

    record.heading("A classic race")
    await ada.slash("spill rules")
    await start("spill play", [ada, ben], target=50)
    turns = [["jealous zebra", "jealous jot sip", "done"], ["slopt", "operations jam", "done"]]
    for tries in turns:
        if (await sim.view()).state.round.phase == "revealed":
            await record.skip()
        person = [ada, ben][(await sim.view()).state.round.seats[0]]
        for text in tries:
            await person.dm(text)
        await record.step("A moment passes", sim.advance(2))
    await ben.slash("stats")

    record.heading("The same spill, sealed, with a computer")
    await ada.slash("spill play", mode="same spill", pace="sealed")
    await ada.choose("Add an easy")
    await ada.press("Start")
    await ada.press("Open")
    await ada.submit(await ada.press("Answer"), "JEALOUS\nO.....I\nT.....P")
    while await playing(sim):
        await record.skip()

    record.heading("A classroom")
    configure(sim, spill_par=False)
    await start("spill play", [ada, ben, cleo], mode="classroom")
    await ben.dm("operatons")
    await ben.dm("operations")
    await ben.dm("70")
    await cleo.dm("jam")
    while await playing(sim):
        await record.skip()


async def ellsworth(record, monkeypatch):
    monkeypatch.setattr("bot.games.ellsworth.deal.questions", lambda *language: [])
    monkeypatch.setattr("cogs.ellsworth.picture.draw", lambda *position: b"board")
    sim = record.sim
    people = ada, ben = record.cast(2)
    configure(sim, ellsworth_decks="server")
    sums = [
        {"text": f"What is {n} + {n}?", "right": f"{2 * n}", "wrong": [f"{n}", f"{2 * n + 1}"]}
        for n in range(2, 30)
    ]
    deck = json.dumps({"questions": sums})
    sim.sql("INSERT INTO packs (guild_id, name, body) VALUES (?, 'Sums', ?)", sim.guild.id, deck)

    async def move(*, by_dm=False):
        """Ada knows her sums, and Ben always says A."""
        state = (await sim.view()).state
        person = people[state.race.seat]
        if state.race.phase == "question":
            choice = "ABC"[state.card.right] if person is ada else "A"
        else:
            choice = str(computer.choose(state.race, "hard", Random(0)) + 1)
        if by_dm:
            return await person.dm(choice.lower())
        return await person.press(f"{choice} ·", await sim.card())

    record.heading("A live game")
    await ada.slash("ellsworth rules")
    await ada.slash("ellsworth play", board="short")
    await ben.press("Join")
    await ada.press("Start")
    await people[1 - (await sim.view()).state.race.seat].press("A ·", await sim.card())
    await record.skip()
    while await playing(sim):
        await move()
    await ada.press("My result")

    record.heading("The start of a relaxed game")
    await sim.advance(600)
    await start("ellsworth play", people, pace="relaxed")
    for _ in range(4):
        await move(by_dm=True)
    await record.skip()
    await ben.press("Leave the game", await ben.press("Leave", await sim.card()))


@pytest.mark.parametrize("script", [scatter, spill, ellsworth])
async def test_the_game_reads_as_its_transcript(sim, monkeypatch, script):
    record = Recorder(sim)
    await script(record, monkeypatch)
    path = Path(__file__).with_name(f"{script.__name__}.txt")
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text(record.text, encoding="utf-8")
    committed = path.read_text(encoding="utf-8").splitlines()
    changes = difflib.unified_diff(committed, record.text.splitlines(), "was", "now", lineterm="")
    if diff := "\n".join(changes):
        pytest.fail(f"If this is meant, run again with REWRITE_TRANSCRIPTS=1.\n{diff}")
