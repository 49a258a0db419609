"""S14 to S17, remembered votes and moderators' rulings, played through the cog."""

import pytest

from tests.support.scatter import challenge, join, play_round, points, reveal, table
from tests.support.sim import controls, reply_of, said

ONE_ROUND = {"rounds": 1, "letters": "ACDEFGHI"}
SPARE = "\n3. York\n4. Zoe\n5. rugby"
"""Three safe points, which keep a tie-break out of the way."""


async def scored(sim):
    await sim.skip()
    return points(sim)


@pytest.mark.parametrize(
    ("count", "strike", "keep", "falls"),
    [
        (3, [], [], True),
        (3, [2], [0], True),
        (3, [], [0, 2], False),
        (3, [], [0], True),  # a tie, without the author's vote
        (4, [], [2], False),  # still a tie
        (6, [], [], False),  # one of five others is under a quarter
        (6, [2], [], True),
        (2, [], [], False),
        (2, [], [0], False),
        (2, [0], [], True),  # the author concedes
    ],
)
async def test_s14_how_votes_decide(sim, count, strike, keep, falls):
    players = await table(sim, count, **ONE_ROUND)
    await reveal(sim, players, "1. zebra" + SPARE)
    await challenge(players[1], "zebra", "Doesn")
    for seat in strike:
        await players[seat].press("Strike it")
    for seat in keep:
        await players[seat].press("Keep it")
    assert (await scored(sim))["Ada"] == (3 if falls else 4)


async def test_s14_three_challenges_each_and_one_upheld_is_given_back(sim):
    _, ben, cleo = players = await table(sim)
    await reveal(sim, players, "1. zebra\n2. yam\n3. York\n4. Zoe\n5. rugby")
    await challenge(ben, "zebra", "Doesn")
    await cleo.press("Strike it")
    for answer in ("yam", "York", "Zoe"):
        assert "Your vote is in" in said(await challenge(ben, answer, "Doesn"))
    assert "no challenges left" in said(await challenge(ben, "rugby", "Doesn"))


async def test_s14_between_two_an_answer_falls_if_the_referee_also_doubts_it(sim):
    ada, ben = players = await table(sim, 2, doubts=True, **ONE_ROUND)
    await reveal(sim, players, "2. banana" + SPARE)
    await ada.press("Keep it", await ada.press("Vote"))
    await challenge(ben, "banana", "Doesn")
    assert (await scored(sim))["Ada"] == 3


async def test_s14_a_lone_person_decides_alone_and_computers_never_vote(sim):
    ada = sim.player()
    await ada.slash("scatter play")
    await ada.press("Play now")
    await sim.skip()
    answer = (await sim.view()).state.round.answers[0].text
    assert "is struck. 1 voted for that, and 0 against." in said(
        await challenge(ada, answer, "Doesn")
    )


async def test_the_review_ends_when_all_are_ready_but_a_challenge_reopens_it(sim):
    ada, ben, cleo = players = await table(sim)
    await reveal(sim, players, "1. zebra")
    await ada.press("Ready")
    await sim.advance(55)
    await challenge(ben, "zebra", "Doesn")
    await sim.advance(15)
    await cleo.press("Ready")
    assert "Waiting for Ada" in said(await ben.press("Ready"))
    await ada.press("Ready")
    assert "Round 2 of 2" in ada.last_dm
    assert "earlier part of the game" in said(await cleo.press("Strike it"))


@pytest.mark.parametrize(("shared", "bens"), [(True, 0), (False, 1)])
async def test_s15_a_ruling_covers_every_matching_answer(sim, shared, bens):
    _, ben, cleo = players = await table(sim, shared_rulings=shared, **ONE_ROUND)
    await reveal(sim, players, "1. zebra" + SPARE, "1. Zebras")
    await challenge(ben, "zebra", "Doesn")
    await cleo.press("Strike it")
    assert await scored(sim) == {"Ada": 3, "Ben": bens, "Cleo": 0}


async def test_s16_a_doubted_answer_stands_with_no_votes_and_mashing_is_no_answer(sim):
    players = await table(sim, doubts=True, **ONE_ROUND)
    await reveal(sim, players, "2. banana\n1. quince", "1. Z\n2. asdfghjkl")
    shown = sim.post("Round 1 of 1 · Letter")
    assert "**banana** · Ada **+1** ❓" in shown
    assert "**quince** · Ada **+1**\n" in shown
    assert "asdf" not in shown
    assert await scored(sim) == {"Ada": 2, "Ben": 0, "Cleo": 0}


async def test_s16_voting_on_a_doubt_costs_no_challenge(sim):
    _, ben, _ = players = await table(sim, doubts=True)
    await reveal(sim, players, "2. banana")
    assert "3 challenges left" in said(await ben.press("Strike it", await ben.press("Vote")))


async def test_s17_padding_is_scored_without_its_describing_word(sim):
    _, ben, cleo = players = await table(sim, **ONE_ROUND)
    await reveal(sim, players, "2. purple yak" + SPARE, "2. yak", "2. polar bear")
    offered = controls(reply_of(await ben.press("Challenge")))[0].options
    assert [each.label for each in offered if "Padding" in each.description] == ["purple yak"]
    await challenge(ben, "purple yak", "Padding")
    await cleo.press("It’s padding")
    assert await scored(sim) == {"Ada": 3, "Ben": 0, "Cleo": 1}


async def test_the_table_can_split_a_match_by_spelling_and_join_two_answers(sim):
    ada, ben, cleo = players = await table(sim, **ONE_ROUND)
    await reveal(sim, players, "2. zebra\n6. soda" + SPARE, "2. zebbra\n6. pop")
    await challenge(ben, "zebbra", "Not a match")
    await ada.press("Different")
    await join(cleo, "soda", "pop")
    await ada.press("The same")
    assert await scored(sim) == {"Ada": 4, "Ben": 1, "Cleo": 0}


async def test_between_two_nobody_cancels_a_rival_by_joining_their_own_answer_to_it(sim):
    _, ben = players = await table(sim, 2, **ONE_ROUND)
    await reveal(sim, players, "6. soda" + SPARE, "6. mud")
    await join(ben, "mud", "soda")
    assert await scored(sim) == {"Ada": 4, "Ben": 1}


async def test_a_server_remembers_its_votes_until_a_moderator_clears_them(sim):
    ada, ben, cleo = players = await table(sim, rounds=3, doubts=True, letters="ACDEFGHI")
    sheets = ("1. zebra\n2. banana\n6. soda", "6. pop")
    await reveal(sim, players, *sheets)
    await challenge(ben, "zebra", "Doesn")
    await challenge(cleo, "zebra", "Doesn")
    for player in (ada, ben):
        await player.press("Keep it", await player.press("Vote"))
    await join(cleo, "soda", "pop")
    await ada.press("The same")
    await sim.skip()
    await reveal(sim, players, *sheets)
    shown = sim.post("Round 2 of 3 · Letter")
    assert "~~zebra~~ · Ada · *ruled out on this server*" in shown
    assert "❌ ~~soda~~ · Ada = ~~pop~~ · Ben" in shown
    assert "❓" not in shown
    offered = controls(reply_of(await ben.press("Challenge")))[0].options
    assert "banana" not in [each.label for each in offered]
    mod = sim.moderator()
    assert "Cleared 3" in said(await mod.press("Clear", await mod.slash("rumpus votes")))
    await sim.skip()
    await reveal(sim, players, *sheets)
    assert "**banana** · Ada **+1** ❓" in sim.post("Round 3 of 3 · Letter")


async def overrule(mod, answer, verdict):
    menu = await mod.press("Overrule", await mod.slash("rumpus table"))
    return await mod.press(verdict, await mod.choose(answer, menu))


async def test_s14_a_moderator_who_is_not_playing_rules_between_two(sim):
    _, ben = players = await table(sim, 2, **ONE_ROUND)
    await reveal(sim, players, "1. zebra" + SPARE)
    await challenge(ben, "zebra", "Doesn")
    mod = sim.moderator()
    await overrule(mod, "zebra", "Doesn")
    assert "**zebra** is struck" in sim.post("A moderator has ruled")
    assert (await scored(sim))["Ada"] == 3
    assert "ruled “Doesn’t fit” in round 1" in said(await mod.slash("rumpus log"))


async def test_a_moderator_cannot_rule_in_their_own_game_of_two(sim):
    mod, ada = sim.moderator(), sim.player("Ada")
    await sim.start("scatter play", [mod, ada])
    assert "another moderator" in said(await mod.press("Overrule", await mod.slash("rumpus table")))


async def test_overruling_a_finished_game_changes_its_winner_and_the_leaderboard(sim):
    ada, _ = players = await table(sim, 2, **ONE_ROUND)
    await play_round(sim, players, "1. zebra\n2. yak", "3. York")
    mod = sim.moderator()
    await overrule(mod, "zebra", "Doesn")
    await overrule(mod, "yak", "Doesn")
    assert "Ben wins" in sim.post("amended result")
    assert "🥇 **Ben** · 1 win in 1 · 1 point" in said(await ada.slash("leaderboard"))
    await overrule(mod, "zebra", "Let it stand")
    assert points(sim) == {"Ada": 1, "Ben": 1}


async def test_two_people_guide_the_referee_but_do_not_bind_the_server(sim):
    ada, ben = players = await table(sim, 2, doubts=True, letters="ACDEFGHI")
    await reveal(sim, players, "1. quince\n2. banana")
    await challenge(ben, "quince", "Doesn")
    await ada.press("Strike it")
    for player in players:
        await player.press("Keep it", await player.press("Vote"))
    await sim.skip()
    await reveal(sim, players, "1. quince\n2. banana")
    shown = sim.post("Round 2 of 2 · Letter")
    assert "**quince** · Ada **+1** ❓" in shown
    assert "**banana** · Ada **+1**\n" in shown
    assert "Your vote is in" in said(await challenge(ben, "banana", "Doesn"))


async def test_a_ruling_after_the_game_reaches_best_words_and_whether_it_counts(sim):
    ada, _ = players = await table(sim, 2, **ONE_ROUND)
    await play_round(sim, players, "1. zebra")
    mod = sim.moderator()
    await overrule(mod, "zebra", "Doesn")
    assert "zebra" not in said(await ada.slash("stats"))
    assert "No games yet" in said(await ada.slash("leaderboard"))
    await overrule(mod, "zebra", "Let it stand")
    assert "**Ada** · 1 win in 1 · 1 point · rating" in said(await ada.slash("leaderboard"))
