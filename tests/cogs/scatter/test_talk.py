"""Talk, undo and unanswered questions, through the cog."""

import pytest

from tests.support.scatter import known_list, letter, reveal, table


async def lines(sim, seat=0):
    return (await sim.view()).state.sheet(seat).answers


async def test_talk_is_set_aside_and_one_press_undoes_a_misreading(sim):
    ada, _ = await table(sim, 2, letters="ABCDEFGH")
    await ada.dm("brb")
    assert "I did not take “brb” for an answer" in ada.last_dm
    assert (await sim.view()).state.sheets == {}
    await ada.dm("quince")
    await ada.dm("tricky")
    misread = ada.dms[-1]
    await ada.dm("yak")
    await ada.press("That was talk", misread)
    assert await lines(sim) == {0: "quince", 1: "yak"}
    await ada.dm("you know where")
    await ada.press("It’s an answer", ada.dms[-1])
    assert await lines(sim) == {0: "quince", 1: "yak", 2: "you know where"}


async def test_talk_after_a_full_sheet_holds_nobody_up_and_is_not_published(sim):
    ada, ben = await table(sim, 2, pace="relaxed", letters="ABCDEFGH")
    await ada.dm("quince\nyak\nYork\nZoe\nrugby\ntea")
    await ada.dm("thanks, see you tomorrow")
    await ada.dm("done 👍")
    await ben.dm("1. ugli\nok done")
    await sim.advance(5)
    assert "quince" in sim.transcript()
    assert "tomorrow" not in sim.transcript()


async def test_an_unanswered_question_loses_nothing_and_says_what_was_taken(sim):
    ada, ben = await table(sim, 2, letters="ABCDEFGH")
    await reveal(sim, [ada, ben], "zebra\nrugby\ndone", "1. ugli")
    assert "2. An animal: ❓ zebra" in ada.last_dm
    await sim.skip()
    assert "I took the likeliest:\nAn animal: **zebra**\nA sport: **rugby**" in ada.last_dm
    assert {a.text: a.slot for a in (await sim.view()).state.round.answers} == {
        "ugli": 0,
        "zebra": 1,
        "rugby": 4,
    }


async def test_the_likeliest_reading_takes_one_press(sim):
    ada, _ = await table(sim, 2)
    await ada.dm("zebra\nrugby")
    await ada.press("As marked", ada.dms[-1])
    assert await lines(sim) == {1: "zebra", 4: "rugby"}


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("more time please", "More time is for live rounds"),
        ("help me", "Send “done” when you have finished"),
        ("stop!!", "Nobody calls Stop in this game"),
    ],
)
async def test_a_command_costs_none_of_the_answers_sent_with_it(sim, command, reply):
    ada, _ = await table(sim, 2, pace="relaxed", letters="ABCDEFGH")
    await ada.dm(f"1. quince\n{command}")
    assert reply in ada.last_dm
    assert await lines(sim) == {0: "quince"}


async def test_a_sheet_that_ends_in_stop_calls_it(sim):
    ada, _ = await table(sim, 2, scoring="stop")
    first = await letter(sim)
    ends = ["ango", "ull", "oston", "ella", "owling", "eer"]
    await ada.dm("\n".join(first + end for end in ends) + "\nSTOP!")
    assert (await sim.view()).state.stop.seat == 0


async def test_the_receipt_shows_repeats_and_never_prints_a_banned_word(sim):
    sim.sql("INSERT OR IGNORE INTO guilds (id) VALUES (?)", sim.guild.id)
    await sim.moderator().slash("rumpus words ban", words="zounds")
    ada, _ = await table(sim, 2)
    await ada.dm("1. mice\n2. mouse\n3. big zounds\nzounds is a word, is it not?")
    assert "**mouse** · *a repeat of 1 scores nothing*" in ada.last_dm
    assert "this server bans" in ada.last_dm
    assert "zounds" not in ada.last_dm


async def test_a_table_hears_its_own_language(sim):
    known_list(sim)
    ada, _ = players = sim.players(2)
    await sim.start("scatter play", players, language="es")
    answer = f"el {await letter(sim)}ato"
    for text in ("ahora vuelvo", answer, "ayuda por favor"):
        await ada.dm(text)
    assert f"**{answer}**\n" in ada.last_dm
    assert "listo" in ada.last_dm
    await ada.dm("¡Listo!")
    assert (await sim.view()).state.window.done == [0]
    assert await lines(sim) == {0: answer}


async def test_talk_on_the_key_letter_can_be_taken_back(sim):
    ada, _ = await table(sim, 2, letters="ABCDEFGH")
    await ada.dm(f"{await letter(sim)}oodness gracious")
    await sim.advance(10)
    await ada.press("That was talk", ada.dms[-1])
    assert await lines(sim) == {}
