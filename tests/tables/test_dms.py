"""Reading Discord's message objects."""

import discord
import pytest

from bot.tables import dms

MESSAGE = {
    "id": "1456074443980800017",
    "channel_id": "7",
    "author": {"id": "5"},
    "type": 0,
    "content": "1. pear",
    "edited_timestamp": None,
}


@pytest.mark.parametrize(
    ("changes", "typed"),
    [
        ({}, True),
        ({"type": discord.MessageType.reply.value}, True),
        ({"type": discord.MessageType.pins_add.value}, False),
        ({"type": discord.MessageType.call.value}, False),
        ({"author": {"id": "5", "bot": True}}, False),
        ({"guild_id": "9"}, False),
    ],
)
def test_only_a_persons_own_words_in_a_dm_are_read(changes, typed):
    assert dms.is_typed(MESSAGE | changes) == typed


def test_stamps_agree_with_discord_py():
    sent = discord.utils.snowflake_time(int(MESSAGE["id"])).timestamp()
    assert dms.read(MESSAGE, list) == (int(MESSAGE["id"]), 5, 7, "1. pear", sent, sent, None)
    edited = "2026-01-01T00:02:03.456000+00:00"
    dm = dms.read(MESSAGE | {"edited_timestamp": edited}, list)
    assert (dm.created, dm.stamp) == (sent, discord.utils.parse_time(edited).timestamp())


@pytest.mark.parametrize(
    ("answered", "found"),
    [
        (None, None),  # It has been deleted.
        ({"id": "1"}, []),
        ({"components": [{"components": [{"url": "x"}, {"custom_id": "t:3:1"}]}]}, ["", "t:3:1"]),
    ],
)
def test_a_reply_is_addressed_by_the_buttons_of_what_it_answers(answered, found):
    assert dms.read(MESSAGE | {"referenced_message": answered}, list).replies_to == found
