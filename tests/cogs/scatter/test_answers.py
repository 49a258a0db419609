"""Typing answers, and what comes back."""

import pytest

from tests.support.scatter import CATEGORIES, challenge, known_list, play_round, reveal, table
from tests.support.sim import said, text_of


async def sheet(sim, seat=0):
    return (await sim.view()).state.sheet(seat).answers


async def test_a_pasted_prompt_filled_in_is_understood_and_the_receipt_shows_it(sim):
    ada, _ = await table(sim, 2)
    await ada.dm(ada.last_dm.replace("fruit:", "fruit: quince").replace("sport:", "sport: rugby"))
    assert await sheet(sim) == {0: "quince", 4: "rugby"}
    assert "1. A fruit: **quince**" in ada.last_dm
    assert "2. An animal: —" in ada.last_dm


async def test_an_edit_counts_before_the_deadline_and_not_after(sim):
    ada, _ = await table(sim, 2)
    message = await ada.dm("1. quince\n2. yak")
    await sim.advance(60)
    await ada.edit(message, "1. ugli")
    assert "**ugli**" in ada.last_dm
    await sim.advance(60.5)
    await ada.edit(message, "1. olive")
    assert "Time was up" in ada.last_dm
    await sim.skip()
    shown = sim.post("Round 1 of 2 · Letter")
    assert "ugli" in shown
    assert not any(word in shown for word in ("quince", "yak", "olive"))
    await sim.skip()
    await ada.edit(message, "1. orange")
    assert "a round that has closed" in ada.last_dm
    assert (await sim.view()).state.sheets == {}


async def test_deleting_a_dm_changes_nothing(sim):
    ada, _ = await table(sim, 2)
    await ada.user.delete(await ada.dm("1. quince"))
    assert await sheet(sim) == {0: "quince"}


async def test_too_few_plain_lines_are_asked_about_and_placed_by_the_player(sim):
    ada, _ = await table(sim, 2)
    await ada.dm("yak\nrugby")
    assert "Which category are “yak” and “rugby” for?" in ada.last_dm
    assert await sheet(sim) == {}
    question = ada.dms[-1]
    await ada.dm("1. quince")
    await ada.choose("5.", await ada.choose("2.", ada.dms[-1]))
    assert await sheet(sim) == {0: "quince", 1: "yak", 4: "rugby"}
    assert "3 of 6" in ada.last_dm
    assert len(ada.dms) == 3
    assert "has changed" in said(await ada.press("In order", question))


async def test_a_question_still_open_at_the_deadline_can_be_answered_but_nothing_added(sim):
    ada, ben = await table(sim, 2)
    await reveal(sim, [ada, ben], "quince\nyak", "ugli\nzebra")
    assert "quince" not in sim.transcript()
    question = ada.dms[-1]
    await ada.dm("3. York")
    await ada.press("In order", question)
    await sim.skip()
    shown = sim.post("Round 1 of 2 · Letter")
    assert "⭕ **yak**" in shown
    assert "York" not in shown
    assert "⭕ **zebra**" in shown


async def test_a_picture_and_an_overlong_answer_get_a_clear_reply_and_lose_nothing(sim):
    ada, _ = await table(sim, 2)
    await ada.dm("1. quince")
    picture = {"id": "1", "filename": "a.png", "size": 1, "url": "a", "proxy_url": "a"}
    await ada.dm("", attachments=[picture])
    assert "only read text" in ada.last_dm
    await ada.dm(f"1. {'long ' * 30}\n2. yak")
    assert "over 100 characters" in ada.last_dm
    assert await sheet(sim) == {0: "quince", 1: "yak"}


async def test_one_of_three_with_closed_dms_plays_the_whole_game_by_form(sim):
    known_list(sim, letters="ABCDEFGH")
    ada, _, cleo = players = sim.players(3)
    cleo.close_dms()
    await sim.start("scatter play", players)
    for _ in range(2):
        assert "I can't DM Cleo" in text_of(await sim.card())
        receipt = await cleo.submit(await cleo.press("Answer"), "1. A fruit: quince\n2. yak")
        assert receipt.ephemeral
        assert "**quince**" in said(receipt)
        form = await cleo.press("Answer")
        assert "2. An animal: yak" in form.modal["components"][0]["component"]["value"]
        await play_round(sim, [ada], "1. ugli")
    assert "Cleo wins" in sim.post("final result")
    tried = [r for r in sim.env.http_requests if str(cleo.user.dm_channel.id) in r.path]
    assert len(tried) == 2


async def test_a_form_sent_after_its_round_gives_the_text_back(sim):
    ada, _ = await table(sim, 2)
    form = await ada.press("Answer", ada.dms[-1])
    await sim.skip()
    assert "You typed: 1. quince" in said(await ada.submit(form, "1. quince"))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("~~cat~~", r"\~\~cat\~\~"),
        ("<@12345678901234567>", "\\<@\u200b12345678901234567\\>"),
        ("[a](https://example.com/x)", "\\[a\\](https:\u200b//example.\u200bcom/x)"),
        ("'); DROP TABLE tables;--x", "'); DROP TABLE tables;--x"),
    ],
)
async def test_answers_and_nicknames_stay_plain_text(sim, typed, shown):
    known_list(sim, rounds=1)
    ada, ben = sim.player(nick=typed), sim.player(nick="___")
    await sim.start("scatter play", [ada, ben])
    await play_round(sim, [ada], f"1. {typed}\n2. ___")
    assert f"**{shown}** · {shown}" in sim.post("Round 1 of 1 · Letter")
    assert r"\_\_\_" in sim.post("final result")
    assert shown in said(await ada.slash("leaderboard"))
    assert not any(message.mentions or message.mention_everyone for message in sim.messages())


@pytest.mark.parametrize(("count", "mark"), [(26, "*"), (26, "🦓"), (200, "_")])
async def test_a_big_table_of_100_character_answers_fits_discords_limits(sim, count, mark):
    known_list(sim, rounds=1, letters="ABCDEFGH")
    players = [sim.player(f"P{n}", nick=f"{n}".ljust(32, "_")) for n in range(count)]
    await sim.start("scatter play", players)
    for n, player in enumerate(players):
        texts = [f"w{n}x{slot}y".ljust(100, mark) for slot in range(len(CATEGORIES))]
        await player.dm("\n".join(texts[: 6 if n == 0 else 5] + ["-"] * (n > 0)))
    for _ in CATEGORIES:
        await sim.skip()
    shown = sim.transcript()
    assert all(f"**w{n}x{slot}y" in shown for n in range(count) for slot in range(5))
    assert "Your vote is in" in said(await challenge(players[1], "w0x0y", "Doesn"))
    await sim.skip()
    assert "wins!" in sim.post("final result")
    for message in sim.messages():
        assert len(text_of(message).encode("utf-16-le")) // 2 <= 6000


async def test_a_table_holds_200_and_no_more(sim):
    ada = sim.player()
    await ada.slash("scatter play")
    sim.sql(
        "UPDATE tables SET frame = json_set(frame, '$.seats', json(?))",
        str([{"name": "P", "user_id": n + 1} for n in range(200)]).replace("'", '"'),
    )
    assert "full at 200" in said(await sim.player().press("Join"))
