"""The playground's HTTP API, with a bot that knows no games."""

import asyncio
import base64
import time
from contextlib import asynccontextmanager

import aiohttp
import pytest

from bot.playground.server import address, listen, serve
from tests.playground.demo import Demo


class Api:
    def __init__(self, http, world):
        self.http = http
        self.world = world
        self.ids = {player.name: player.id for player in world.players}

    def dm(self, name):
        return self.world.dms[self.ids[name]].id

    async def get(self, path):
        return await (await self.http.get(path)).json()

    async def post(self, path, who="Ada", channel=None, **body):
        place = {"player": str(self.ids[who]), "channel": str(channel or self.world.channel.id)}
        return await (await self.http.post(f"/api/{path}", json=place | body)).json()

    async def send(self, text, **more):
        return await self.post("act", do="send", text=text, **more)

    async def press(self, message, custom_id, **more):
        return await self.post(
            "act", do="press", message=message["id"], custom_id=custom_id, **more
        )

    async def see(self, text, channel=None):
        """Follow the state as the page does, until a message holds the text."""
        version = ""
        async with asyncio.timeout(15):
            while True:
                state = await self.get(f"/api/state?seen={version}")
                version = state["version"]
                for message in reversed(state["messages"][str(channel or self.world.channel.id)]):
                    if text in message["content"]:
                        return message


@asynccontextmanager
async def open_api():
    with listen(0) as listener:
        async with (
            serve(Demo(), listener) as world,
            aiohttp.ClientSession(address(listener)) as http,
        ):
            yield Api(http, world)
            assert world.env.errors == []


def stops(state):
    return [stop["at"] for stop in state["stops"]]


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


async def test_only_its_own_page_is_answered():
    async with open_api() as api:
        for headers in ({"Host": "evil.test"}, {"Origin": "http://evil.test"}, {"Origin": "null"}):
            assert (await api.http.get("/api/state", headers=headers)).status == 403
            assert (await api.http.post("/api/skip", headers=headers)).status == 403
        own = {"Host": "localhost:1234", "Origin": "http://localhost:1234"}
        page = await api.http.get("/", headers=own)
        assert page.status == 200
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        assert (await api.http.get("/..%2Fserver.py")).status == 404


def test_it_listens_on_loopback():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


async def test_typed_options_reach_the_bot():
    async with open_api() as api:
        await api.send(
            "/Demo  options a b count: 3 pace:Very Relaxed who:ben where:#games role:@game night"
        )
        reply = await api.see("a b")
        assert reply["content"] == "a b|3|very relaxed|Ben|games|Game night"
        assert reply["command"] == {"player": str(api.ids["Ada"]), "name": "demo options"}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/nothing", "no such command"),
        ("/demo options", "needs word:"),
        ("/demo options a count:many", "whole number"),
        ("/demo options a count:10", "≤ 9"),
        ("/demo options a pace:slow", "one of: live, very relaxed"),
        ("/demo options cuont:3", "not an option"),
        ("/demo slow now", "takes no options"),
        ("/admin pack add", "needs a file"),
        ("  ", "Type something"),
        pytest.param("x" * 2001, "2000 characters", id="long"),
    ],
)
async def test_a_bad_line_is_refused_with_the_reason(line, reason):
    async with open_api() as api:
        assert reason in (await api.send(line))["error"]


async def test_a_malformed_request_is_refused():
    async with open_api() as api:
        assert (await api.http.post("/api/act", data=b"{")).status == 400
        assert "cannot act there" in (await api.send("hi", channel=api.dm("Ben")))["error"]
        assert "deleted" in (await api.press({"id": "1"}, "count"))["error"]


async def test_only_the_first_player_is_a_moderator():
    async with open_api() as api:
        file = upload("p.txt", b"Fruit")
        assert (
            "no such command" in (await api.send("/admin pack add", who="Ben", file=file))["error"]
        )
        await api.send("/admin pack add", file=file)
        assert (await api.see("p.txt"))["content"] == "p.txt: b'Fruit'"


@pytest.mark.parametrize(
    ("typed", "lines", "ready"),
    [
        ("/pl", ["/demo play "], False),
        ("/demo play", ["/demo play private:"], True),
        ("/demo play ", ["/demo play private:"], True),
        ("/demo play pri", ["/demo play private:"], False),
        ("/demo play private:", ["/demo play private:True ", "/demo play private:False "], False),
        ("/demo play private:true", ["/demo play private:True "], True),
        ("/demo play private:True ", [], True),
        ("/demo options word:apr", ["/demo options word:apricot "], True),
        ("/demo options a pace:very r", ["/demo options a pace:very relaxed "], False),
        ("/demo options a who: b", ["/demo options a who: @Ben "], False),
        ("/demo options a who:Ben co", ["/demo options a who:Ben count:"], False),
        ("/demo say ", ["/demo say text:"], False),
        ("/demo say hello", [], True),
        ("/demo timer 5 ends_after:", [], True),
    ],
)
async def test_the_picker_completes_commands_options_and_values(typed, lines, ready):
    async with open_api() as api:
        found = await api.post("suggest", text=typed)
        assert ([row["text"] for row in found["rows"]], found["ready"]) == (lines, ready)


async def test_a_private_reply_is_marked_and_works_only_for_its_owner():
    async with open_api() as api:
        await api.send("/demo play private:true", who="Ben")
        panel = await api.see("Panel")
        assert panel["only_for"] == str(api.ids["Ben"])
        assert "not visible" in (await api.press(panel, "count"))["error"]
        await api.press(panel, "count", who="Ben")
        assert (await api.see("Counted by Ben"))["id"] == panel["id"]
        assert "did not respond" in (await api.press(panel, "ignore", who="Ben"))["error"]


async def test_actions_sent_at_once_all_happen():
    async with open_api() as api:
        sent = [(name, f"{name}{n}") for name in api.ids for n in range(4)]
        await asyncio.gather(*(api.send(text, who=who, channel=api.dm(who)) for who, text in sent))
        for who, text in sent:
            assert await api.see(f"Got '{text}'", api.dm(who))


async def test_dms_carry_replies_files_edits_and_commands():
    async with open_api() as api:
        dm = api.dm("Ada")
        await api.send("/demo say hello", channel=dm)
        hello = await api.see("hello", dm)
        await api.send("one", channel=dm, reply_to=hello["id"], file=upload("a.png", b"x"))
        await api.see("Got 'one', reply=True, ['a.png']", dm)
        mine = (await api.get("/api/state"))["messages"][str(dm)][1]
        await api.post("act", do="edit", channel=dm, message=mine["id"], text="two")
        assert await api.see("Edited to 'two'", dm)


async def test_the_group_dm_has_a_user_install_that_can_only_reply():
    async with open_api() as api:
        group = api.world.group.channel.id
        offered = await api.post("suggest", channel=group, text="/")
        assert [row["label"] for row in offered["rows"]] == ["/anywhere"]
        assert "no such command" in (await api.send("/demo play", channel=group))["error"]
        await api.send("/anywhere", channel=group)
        panel = await api.see("group, user install, en-US", group)
        await api.see("Cannot post", group)
        await api.press(panel, "count", who="Ben", channel=group)
        await api.see("Counted by Ben", group)
        form = (await api.press(panel, "write", channel=group))["form"]
        await api.post("act", do="submit", channel=group, form=form["id"], values={"note": "hi"})
        await api.see("Noted 'hi'", group)
        await api.send("unheard", channel=group)
        await api.see("unheard", group)
        assert "unheard" not in api.world.env.transcript()
        await api.send("heard", channel=api.dm("Ada"))
        assert await api.see("Got 'heard'", api.dm("Ada"))


async def test_the_language_switch_sets_everybodys_locale():
    async with open_api() as api:
        await api.post("act", do="locale", locale="pt-BR")
        await api.send("/anywhere", who="Ben", channel=api.dm("Ben"))
        assert await api.see("DM, server install, pt-BR", api.dm("Ben"))
        await api.send("/anywhere")
        assert await api.see("server, server install, pt-BR")


async def test_only_pictures_are_served_as_what_they_are():
    async with open_api() as api:
        await api.send("/demo files")
        picture, page = [await api.http.get(f["url"]) for f in (await api.see(""))["files"]]
        assert (await picture.read()).startswith(b"\x89PNG")
        assert (picture.content_type, page.content_type) == (
            "image/png",
            "application/octet-stream",
        )


async def test_timers_fire_by_themselves_on_the_wall_clock():
    async with open_api() as api:
        [deadline] = stops((await api.send("/demo timer 3"))["state"])
        assert abs(deadline - time.time()) < 5
        await api.see("Time is up")
        assert time.time() >= deadline


async def test_skip_goes_just_past_the_nearest_countdown():
    async with open_api() as api:
        assert "Nothing is counting down" in (await api.post("skip"))["error"]
        await api.send("/demo timer 172800")
        near, far = stops((await api.send("/demo timer 120"))["state"])
        state = (await api.post("skip"))["state"]
        assert near < state["now"] < near + 10
        assert stops(state) == [far]
        assert await api.see("Time is up")
        assert (await api.post("skip"))["state"]["now"] > far


async def test_a_countdown_that_ends_early_is_not_skipped_to():
    """The DM still shows it, but the card does not."""
    async with open_api() as api:
        [deadline] = stops((await api.send("/demo timer 600 ends_after:60"))["state"])
        state = (await api.post("skip"))["state"]
        assert state["now"] < deadline - 500
        assert stops(state) == []


async def test_slow_work_holds_up_neither_players_nor_timers():
    async with open_api() as api:
        await api.send("/demo slow")
        assert (await api.see(""))["thinking"]
        await api.send("/demo play")
        assert (await api.press(await api.see("Panel"), "write"))["form"]["title"] == "A note"
        await api.send("/demo timer 1")
        await api.see("Time is up")
        assert not await api.world.is_idle()
        api.world.env.bot.slow_work_may_end.set()
        assert not (await api.see("Solved"))["thinking"]
