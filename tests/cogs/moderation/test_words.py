"""`/rumpus words`, through the cog."""

from itertools import islice, product

from tests.support.sim import reply_of, said


def stored(sim):
    return dict(sim.sql("SELECT word, allowed FROM words"))


async def test_words_are_allowed_banned_cleared_listed_and_logged(sim):
    mod = sim.moderator()
    await mod.slash("rumpus words allow", words="Yeet, “Café”;off  no")
    await mod.slash("rumpus words ban", words="OFF")
    assert said(await mod.slash("rumpus words clear", words="no never")) == "Cleared no."
    assert "Allowed\ncafé and yeet\nBanned\noff" in said(await mod.slash("rumpus words list"))
    log = said(await mod.slash("rumpus log"))
    assert all(deed in log for deed in ("allowed 4 words", "banned 1 word: off", "cleared 1 word"))


async def test_a_new_game_takes_its_own_servers_words_only(sim):
    mod = sim.moderator()
    await mod.slash("rumpus words allow", words="yeet")
    await mod.slash("rumpus words ban", words="cat")
    elsewhere = sim.visitor(mod, *sim.server("Other"), moderator=True)
    await elsewhere.slash("rumpus words ban", words="dog")
    assert "None of those" in said(await elsewhere.slash("rumpus words clear", words="cat"))
    assert "yeet" not in said(await elsewhere.slash("rumpus words list"))
    await sim.start("spill play", sim.players(2))
    state = (await sim.view()).state
    assert (state.allowed, state.banned) == (["yeet"], ["cat"])


async def test_one_bad_word_refuses_them_all(sim):
    mod = sim.moderator()
    for bad in ("r2d2", "a", "don't", "x" * 31, "@everyone"):
        assert "is not a word" in said(await mod.slash("rumpus words allow", words=f"fine {bad}"))
    assert "no word" in said(await mod.slash("rumpus words ban", words=", ,"))
    assert stored(sim) == {}


async def test_a_thousand_words_are_the_most_and_are_listed_in_a_file(sim):
    mod = sim.moderator()
    words = ["".join(letters) for letters in islice(product("abcdef", repeat=4), 1000)]
    await mod.slash("rumpus words allow", words=" ".join(words))
    assert "may have 1,000" in said(await mod.slash("rumpus words ban", words="aaaa extra"))
    assert stored(sim) == dict.fromkeys(words, 1)
    [file] = reply_of(await mod.slash("rumpus words list")).message.attachments
    assert (await file.read()).decode().split() == words


async def test_an_ordinary_member_is_refused(sim):
    await sim.moderator().slash("rumpus words ban", words="cat")
    ada = sim.player()
    results = [await ada.slash(f"rumpus words {v}", words="cat") for v in ("allow", "ban", "clear")]
    results.append(await ada.slash("rumpus words list"))
    assert ["That is for moderators" in said(result) for result in results] == [True] * 4
    assert stored(sim) == {"cat": 0}


async def test_a_word_is_kept_as_typed_and_found_again_in_any_spelling(sim):
    mod = sim.moderator()
    reply = await mod.slash("rumpus words allow", words="Straße œuvre Łódź cafe\u0301 STRASSE")
    assert "Allowed straße, œuvre, łódź and café," in said(reply)
    await mod.slash("rumpus words ban", words="oeuvre")
    await mod.slash("rumpus words clear", words="lodz cafe")
    assert stored(sim) == {"straße": 1, "oeuvre": 0}
