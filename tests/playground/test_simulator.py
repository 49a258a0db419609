"""Chats that the bot is not in, as the other tests reach them."""

import pytest
import simcord

from tests.playground.demo import Demo
from tests.support.sim import said, simulate, text_of


@pytest.mark.parametrize(
    ("place", "name"), [("group_dm", "group"), ("server_without_bot", "server")]
)
async def test_a_user_install_replies_and_cannot_post(tmp_path, place, name):
    async with simulate(tmp_path / "unused.db", down=True) as sim:
        await sim.env.restart_bot(Demo())
        chat = getattr(sim, place)()
        ada, ben = (player.within(chat) for player in sim.players(2))
        ada.set_locale("fr")
        result = await ada.slash("anywhere")
        assert text_of(result.response) == f"{name}, user install, fr"
        assert said(result) == "Cannot post"
        await ben.press("Count")
        assert sim.post("Counted by Ben", chat.channel)
        with pytest.raises(simcord.SetupError, match="not offered"):
            await ada.slash("demo play")
        assert text_of((await ada.slash_in_dm("anywhere")).response) == "DM, server install, fr"
