"""A game night through the cog: choosing a game, the paced reveal, and what each person is told."""

from bot.games.scatter import content
from bot.tables.replay import replays
from tests.games.scatter.playing import animals
from tests.support.scatter import known_list, letter, pick, reveal, table
from tests.support.sim import controls, labels, said, text_of


def category_post(sim, heading):
    return next(message for message in sim.messages() if heading in text_of(message))


async def test_a_paced_reveal_from_its_first_category_to_the_next_round(sim):
    ada, ben, cleo, *_ = players = await table(sim, 7, breather=15, letters="ACDEFGHI")
    await reveal(sim, players, *animals(7))
    assert "bison" not in sim.transcript()
    assert "for the host, Ada" in said(await ben.press("Next"))
    await ada.press("Next")
    post = category_post(sim, "2. An animal · ")
    await pick(ben, "These are the same", "bison", "bear", on=post)
    assert "at least 2 votes" in sim.post("Ben challenges")
    await cleo.press("The same")
    await cleo.choose("bat", await cleo.press("Favourite", post))
    await ada.press("Hold")
    await sim.restart()
    await sim.advance(300)
    assert "holding the game" in text_of(sim.messages()[-1])
    assert "from round 2" in said(await (late := sim.player("Late")).press("Join"))
    for _ in range(4):
        await ada.press("Next")
    await ada.press("Scores")
    scores = sim.post("Round 1 of 2: scores")
    assert "**bison** and **bear** match. 2 voted for that, and 0 against." in scores
    assert "favourite, with 1 vote: **bat** (Ben)" in scores
    assert not late.dms
    await ada.press("Start next round")
    assert "Round 2 of 2" in late.last_dm
    assert await sim.bot.db.read(lambda conn: replays(conn, 1))


async def test_a_small_tables_breather_costs_no_request(sim):
    async def requests(breather):
        ada, _ = players = await table(sim, 2, breather=breather)
        await reveal(sim, players, "1. zebra")
        before = len(sim.env.http_requests)
        while "Round 2 of 2" not in ada.last_dm:
            await sim.skip()
        spent = len(sim.env.http_requests) - before
        await ada.press("Leave the game", await ada.press("Leave"))
        return spent

    assert await requests(15) == await requests(0)


async def test_the_host_of_a_small_table_can_hold_its_review(sim):
    ada, _ = players = await table(sim, 2)
    await reveal(sim, players, "1. zebra")
    await ada.press("Hold")
    await sim.advance(300)
    await ada.press("Carry on")
    await sim.advance(59)
    assert (await sim.view()).state.phase == "review"


async def test_doubted_answers_come_first_and_a_failed_vote_says_why(sim):
    players = await table(sim, 6, doubts=True, letters="ACDEFGHI", rounds=1)
    await reveal(sim, players, "1. quince\n2. yak", "2. banana")
    first = controls(category_post(sim, "### 2. An animal"))[0].options[0]
    assert (first.label, first.description) == ("banana", "❓ Doesn’t fit · An animal · Ben")
    await players[2].choose("banana")
    await sim.skip()
    assert "**banana** stands. A change needed 2 votes, and had 1." in sim.transcript()


async def test_a_game_ends_in_one_message_with_its_last_votes_and_favourite(sim):
    _, ben, cleo = players = await table(sim, 3, letters="ACDEFGHI", rounds=1)
    await reveal(sim, players, "1. quince\n2. yak\n3. Oslo\n4. Zoe", "1. kiwi\n2. bat")
    post = category_post(sim, "### 2. An animal")
    await cleo.choose("bat", await cleo.press("Favourite", post))
    await pick(ben, "Challenge", "quince", "yak", "Oslo", on=post)
    before = sim.messages()[-1].id
    await sim.skip()
    [result] = [message for message in sim.messages() if message.id > before]
    assert "final result" in text_of(result) and "1 vote: **bat** (Ben)" in text_of(result)
    assert text_of(result).count("⚖️") == 2
    await sim.restart()
    assert said(await sim.player().press("Round 1 of 1: the votes")).count("is struck") == 3


async def test_a_banned_word_is_shown_nowhere(sim):
    known_list(sim)
    await sim.moderator().slash("rumpus words ban", words="quince")
    players = await table(sim, 3)
    await reveal(sim, players, "1. Quinces", "1. quince jam", "1. fig")
    menus = [c for m in sim.messages() for c in controls(m) if hasattr(c, "options")]
    assert "🚫 ~~••• jam~~" in sim.transcript()
    assert "uince" not in sim.transcript() + str([menu.options for menu in menus])


async def test_a_table_chooses_a_theme_a_list_or_its_own_categories(sim):
    players = ada, _ = sim.players(2)

    async def dealt(**options):
        await sim.start("scatter play", players, **options)
        return (await sim.view()).state.categories

    assert set(await dealt(theme="Pop culture")) <= content.themes()["pop"].keys()
    named = content.lists()[3]
    assert await dealt(list=named.name.upper()) == list(named.categories)
    assert await dealt(categories="Pets, @everyone, Pies") == ["Pets", "@everyone", "Pies"]
    assert not any(message.mention_everyone for message in sim.messages())
    for options, why in [
        ({"theme": "cars"}, "The themes are Everyday life"),
        ({"list": "Nope"}, "No list here"),
        ({"categories": "Pets"}, "I counted 1"),
        ({"categories": "a, b, c", "theme": "food"}, "leave out the theme"),
        ({"preset": "Stop", "pace": "relaxed"}, "played live"),
    ]:
        assert why in said(await ada.slash("scatter play", **options))
    assert sim.sql("SELECT count(*) FROM tables") == [(3,)]


async def test_themes_and_lists_are_suggested(sim):
    known_list(sim, lists="both")
    ada = sim.player()

    async def suggested(option, typed):
        result = await ada.member.autocomplete(sim.channel, "scatter play", option, typed)
        return [choice["value"] for choice in result]

    assert await suggested("theme", "food, cult") == ["food,pop"]
    assert await suggested("list", "tes") == ["Test"]


async def test_a_table_plays_junior_where_the_server_plays_grown_up(sim):
    known_list(sim, scoring="grown-up", categories=12, fresh=True, rounds=3)
    await sim.player().slash("scatter play", preset="Junior", rounds=1)
    options = (await sim.view()).table.game_options
    assert (options.scoring, options.categories, options.rounds) == ("junior", 6, 1)


async def test_stop_by_its_button_after_the_host_has_rolled_again(sim):
    known_list(sim, letters="BCDLMPST")
    ada, ben = players = sim.players(2)
    await sim.start("scatter play", players, preset="Stop", categories="Thing, Noun, Word")
    assert "Roll again" not in labels(ben.dms[-1])
    await ada.press("Roll again", ada.dms[-1])
    assert "rolled again" in ben.last_dm
    key = await letter(sim)
    await ben.dm(f"1. {key}ock\n2. {key}and\n3. {key}ent")
    await ben.press("Stop", ben.dms[-1])
    assert "Ben has called Stop" in ada.last_dm
    await ada.dm(f"1. {key}ock\n2. zebra")
    await sim.advance(11.5)
    shown = sim.post("Round 1 of 3 · Letter")
    assert "🤝 **+5**" in shown and "**+10**" in shown and "*wrong letter*" in shown
