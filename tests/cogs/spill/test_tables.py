"""Paces, computers, big tables, closed DMs and downtime, through the cog."""

import pytest

from bot.games.spill import rounds
from bot.games.spill.crossword import Layout, Vocabulary, judge
from bot.games.spill.messages import Entry, ParFound, Revealed
from bot.games.spill.state import Par, Work
from bot.tables.table import Seat
from cogs.spill import card, report, reveal
from cogs.table.game import scene_of
from cogs.text import size
from tests.cogs.spill.playing import CUBES, finish, start, up
from tests.games.spill.table import FIFTY_ONE, HUNDRED, LETTERS, PAR, Table
from tests.support.sim import controls, labels, reply_of, said, text_of

TIMED = [("classic", 2), ("solitaire", 1), ("same spill", 2), ("classroom", 2)]


async def skip_to_the_reveal(sim):
    while "the reveal\n" not in sim.transcript():
        await sim.skip()


@pytest.mark.parametrize(("mode", "seats"), TIMED)
async def test_a_relaxed_spill_is_public_and_waits_for_days(sim, mode, seats):
    players = sim.players(seats)
    await start(sim, players, mode=mode, pace="relaxed", window="2 days")
    player = await up(sim, players)
    assert CUBES in text_of(await sim.card())
    await sim.advance(36 * 3600)
    await sim.restart()
    await player.dm(HUNDRED)
    await skip_to_the_reveal(sim)
    assert f"**{player.name}** · 100 points" in sim.post("the reveal\n")


@pytest.mark.parametrize(("mode", "seats"), TIMED)
async def test_a_sealed_spill_leaks_nowhere_and_opening_it_starts_the_timer(sim, mode, seats):
    players = sim.players(seats)
    await start(sim, players, mode=mode, pace="sealed")
    player = await up(sim, players)
    assert "sealed" in said(await player.press("Answer"))
    await player.dm(HUNDRED)
    assert not any(CUBES in text_of(dm) or dm.attachments for p in players for dm in p.dms)
    await sim.advance(3600)
    opened = await player.press("Open")
    assert CUBES in said(opened)
    assert reply_of(opened).ephemeral
    await sim.restart()
    await player.dm(FIFTY_ONE)
    await sim.advance(60)
    assert not any(CUBES in text_of(m) or m.attachments for m in sim.messages())
    await sim.advance(70)
    await player.dm(PAR)
    await skip_to_the_reveal(sim)
    assert f"**{player.name}** · 51 points" in sim.post("the reveal\n")


async def test_a_daily_spill_seats_whoever_opens_it(sim):
    players = sim.players(2)
    await sim.moderator().slash("rumpus schedule", what="spill round", time="09:00")
    await sim.advance(10 * 3600)
    for player, text in zip(players, [FIFTY_ONE, HUNDRED], strict=True):
        assert CUBES in said(await player.press("Open"))
        assert CUBES in player.last_dm
        await finish(sim, player, text)
        await sim.advance(3600)
    assert CUBES not in sim.transcript()
    await sim.skip()
    assert "🥇 **Ben** · 100 points" in sim.post("Daily Spill: the reveal")


async def test_one_person_races_computers(sim):
    ada = sim.player()
    await ada.slash("spill play", target=100)
    await ada.press("Play now")
    assert await up(sim, [ada]) is ada
    await finish(sim, ada, PAR)
    assert sim.post("**Ada** · 146 points · 100% of par")
    assert sim.transcript().count("% of par") == 3
    assert "Ada wins" in sim.post("practice game")


async def test_a_latecomer_with_closed_dms_plays_by_form(sim):
    ada, ben, cleo = sim.players(3)
    await start(sim, [ada, ben], mode="same spill")
    cleo.close_dms()
    await cleo.press("Join")
    receipt = await cleo.submit(await cleo.press("Answer"), HUNDRED)
    assert "100 points" in said(receipt)
    assert reply_of(receipt).ephemeral
    await sim.skip()
    assert sim.post("Cleo wins")


async def test_tries_sent_while_the_bot_is_down_count(sim):
    ada = sim.player()
    await start(sim, [ada], mode="solitaire")
    async with sim.downtime():
        for text in (FIFTY_ONE, HUNDRED, "zzz", "done"):
            await ada.dm(text)
        await sim.advance(600)
    await sim.advance(5)
    assert sim.post("Ada scores 100")


async def test_a_leaver_comes_last_and_an_idle_game_ends(sim):
    ada, ben, cleo = sim.players(3)
    await start(sim, [ada, ben, cleo], mode="same spill", rounds=10)
    await ben.dm(FIFTY_ONE)
    await ada.dm(PAR)
    await sim.skip()
    await ada.press("Leave the game", await ada.press("Leave"))
    while (await sim.view()).table.is_open:
        await sim.skip()
    assert sim.post("Nobody has played for 3 spills")
    assert sim.sql("SELECT place FROM results ORDER BY user_id") == [(3,), (1,), (2,)]


async def test_a_slur_is_masked_in_the_text_the_grid_and_the_alt_text(sim, throws):
    throws.append("FAGGOTEEIRSNLMU")
    ada = sim.player(nick="@everyone ~~x~~")
    await start(sim, [ada], mode="solitaire")
    await ada.dm("faggot tie")
    assert "* * * * * *" in ada.last_dm
    await sim.skip()
    alts = [file.description for message in sim.messages() for file in message.attachments]
    shown = "".join([ada.last_dm, sim.transcript(), *alts])
    assert "TIE" in alts[-1]
    assert "FAGGOT" not in shown.replace(" ", "")
    assert "@everyone" not in shown
    assert "~~" not in shown


def fits(message):
    sizes = [size(embed.description) for embed in message.embeds]
    return max(sizes) <= 4096 and sum(sizes) + 200 <= 6000 and len(message.uploads) <= 10


async def test_every_message_fits_discord_with_200_awkward_names(sim):
    await start(sim, [sim.player()], mode="solitaire")
    scene = scene_of(sim.bot, await sim.view())
    scene.table.seats = [Seat(name="_" * 32, user_id=seat + 1) for seat in range(200)]
    state = Table(200, mode="classroom", rounds=2, run=()).state
    state.round.window.done = list(range(1, 100))
    for player in state.players:
        player.turns, player.total, player.work = 1, -2250, Work(misspelt=["Z" * 99] * 8)
    scene = scene.but(state=state)
    dense = Layout(rows=("ABCDE",) * 3, words=("AB",) * 15, left="")
    entries = [Entry(seat=seat, layout=dense, points=146, total=1460) for seat in range(200)]
    par = Par(layout=judge(LETTERS, PAR, Vocabulary()), proven=False)
    late = ParFound(number=2, letters=LETTERS, par=par, scores=dict.fromkeys(range(200), 73))
    messages = [
        reveal.late_par(scene, late),
        reveal.crosswords(scene, Revealed(number=2, letters=LETTERS, entries=entries, par=par)),
        card.card(scene),
        *report.messages(scene, rounds.report(state, 0)),
    ]
    assert all(map(fits, messages))
    assert "the best found" in messages[0].embeds[0].description
    assert "50% of par" in messages[0].embeds[0].description
    assert sum(e.description.count("no sums\n-#") for m in messages for e in m.embeds) == 199


@pytest.mark.parametrize(("pace", "board"), [("sealed", "solitaire"), ("relaxed", "practice")])
async def test_only_a_solitaire_against_the_timer_sets_a_record(sim, pace, board):
    ada = sim.player()
    await start(sim, [ada], mode="solitaire", pace=pace)
    if pace == "sealed":
        await ada.press("Open")
    await finish(sim, ada, HUNDRED)
    assert sim.sql("SELECT board, points FROM results") == [(board, 100)]


async def test_open_and_done_replace_the_dm_that_they_are_on(sim):
    ada, ben = sim.players(2)
    await start(sim, [ada, ben], mode="same spill", pace="sealed")
    assert "⏳ Deadline: <t:" in ada.last_dm
    await ada.press("Open", ada.dms[-1])
    (prompt,) = ada.dms
    assert CUBES in text_of(prompt) and prompt.attachments
    await ada.dm(HUNDRED)
    await ada.press("Done", ada.dms[-1])
    assert len(ada.dms) == 2
    assert "You are done" in ada.last_dm
    assert all("⏳ Deadline: <t:" in text_of(m) for m in [*ada.dms, await sim.card()])


async def test_a_daily_spill_offers_answer_only_to_those_who_have_opened_it(sim):
    ada = sim.player()
    ada.close_dms()
    await sim.moderator().slash("rumpus schedule", what="spill round", time="09:00")
    await sim.advance(10 * 3600)
    assert labels(await sim.card()) == ["Open", "Leave"]
    opened = await ada.press("Open")
    assert "100 points" in said(await ada.submit(await ada.press("Answer", opened), HUNDRED))
    assert "Answer" in labels(reply_of(await ada.press("Open", await sim.card())))


async def test_the_cubes_left_over_spell_nothing_rude(sim, throws):
    throws.append("OPERATIONSJMASS")
    ada = sim.player()
    await start(sim, [ada], mode="solitaire")
    await ada.dm(HUNDRED)
    assert "Left over: `S S A`" in ada.last_dm


async def test_done_turns_green_only_once_there_is_a_crossword(sim):
    ada = sim.player()
    await start(sim, [ada], mode="solitaire")
    await ada.dm("zzz")
    await ada.dm(HUNDRED)
    assert [controls(dm)[0].style.name for dm in ada.dms] == ["secondary", "secondary", "success"]
