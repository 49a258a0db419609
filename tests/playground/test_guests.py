"""Simulated guests, at the real games."""

import math
from collections import Counter
from random import Random

import pytest

from bot.games.scatter.content import known_answers
from bot.languages import language
from bot.playground import answers
from bot.playground.offers import words
from bot.playground.world import Refused
from tests.playground.party import open_party


async def fill(party, command):
    await party.command("Ada", command)
    await party.do("Ada", party.world.channel.id, do="invite")
    while party.world.guests.next_at < math.inf:
        await party.idle()
    await party.press("Ada", "start")


def pressed(party):
    """How often each verb has been used."""
    events = party.world.backend.transcript
    ids = [it["data"].get("custom_id") for _, name, it in events if name == "INTERACTION_CREATE"]
    return Counter(custom_id.split(":")[3] for custom_id in ids if custom_id)


async def test_they_join_answer_and_get_ready(tmp_path):
    async with open_party(tmp_path / "play.db") as party:
        with pytest.raises(Refused, match="Start a game first"):
            await party.do("Ada", party.world.channel.id, do="invite")
        await fill(party, "/scatter play")
        for _ in range(40):
            if pressed(party)["ready"] < 20:
                await party.skip()
        verbs = pressed(party)
        assert verbs["join"] == 20 and verbs["ready"] >= 20 and verbs["done"] > 10
        assert not verbs.keys() & {"leave", "quit", "more", "next", "hold", "reroll"}
        assert verbs["favour"] > 0
        for guest in party.world.guests.members:
            assert any(message.author_id == guest.id for message in party.dms(guest))


async def test_their_crosswords_count(tmp_path):
    async with open_party(tmp_path / "play.db") as party:
        await fill(party, "/spill play")
        await party.skip()
        for guest in party.world.guests.members:
            assert any("✅" in words(message) for message in party.dms(guest))
            assert sum(message.author_id == guest.id for message in party.dms(guest)) <= 3


async def test_they_play_a_sealed_round_after_a_restart_and_skip_passes_their_timers(tmp_path):
    database, journal = tmp_path / "play.db", tmp_path / "play.db.chat"
    journal.touch()
    async with open_party(database, journal) as party:
        await fill(party, "/scatter play pace:sealed")
    async with open_party(database, journal) as party:
        began = party.world.now
        await party.skip()
        assert party.world.now > began + 3600
        for guest in party.world.guests.members:
            assert any(message.author_id == guest.id for message in party.dms(guest))


async def test_those_who_find_a_seat_take_their_turns_at_ellsworth(tmp_path):
    async with open_party(tmp_path / "play.db") as party:
        await fill(party, "/ellsworth play")
        assert pressed(party)["join"] == 3
        for _ in range(40):
            if not pressed(party).keys() & {"choose", "reply"}:
                await party.skip()
        assert pressed(party).keys() & {"choose", "reply"}
        events = party.world.backend.interactions.values()
        assert len({interaction.user_id for interaction in events}) == 4


def test_a_room_of_them_gives_duplicates_slips_and_talk():
    puzzle = answers.read("## 🎲 Letter B · Round 1\n1. An animal:\n2. Nothing \\*known\\*:")
    assert puzzle == ((1, "An animal", "B"), (2, "Nothing *known*", "B"))
    rng = Random(1)
    sent = [text for _ in range(100) for text in answers.answer(puzzle[:1], rng)]
    given = Counter(
        text.removeprefix("1. ").lower() for text in sent if text not in answers.CHATTER
    )
    right = {text.lower() for text in known_answers("An animal")}
    assert max(given.values()) > 10
    assert 3 < sum(count for text, count in given.items() if text not in right) < 25
    assert set(sent) & set(answers.CHATTER)


def test_they_read_a_key_letter_from_beyond_a_to_z():
    assert answers.read("## 🎲 Letra Ñ · Ronda 1\n1. Un animal:") == ((1, "Un animal", "Ñ"),)
    sealed = answers.read("## 🎲 Letras B y Ñ · Ronda 1\n1. Un país (B):\n2. Un país (Ñ):")
    assert sealed == ((1, "Un país", "B"), (2, "Un país", "Ñ"))


def test_they_answer_in_the_tables_language():
    puzzle, rng = answers.read("## 🎲 Buchstabe B · Runde 1\n1. Ein Tier:"), Random(1)
    sent = [text for _ in range(50) for text in answers.answer(puzzle, rng, "de")]
    right = {text.lower() for text in known_answers("Ein Tier", language("de"))}
    assert sum(text.removeprefix("1. ").lower() in right for text in sent) > 30
    assert not set(sent) & set(answers.CHATTER)
