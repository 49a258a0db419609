"""Daily rounds and game nights."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from tests.support.scatter import configure, known_list
from tests.support.sim import said, text_of

HOUR, DAY = 3600, 86_400
LONDON = ZoneInfo("Europe/London")


async def test_thirty_days_across_a_clock_change_with_downtime(sim):
    await sim.advance(datetime(2026, 3, 14, tzinfo=UTC).timestamp() - sim.now)
    await sim.moderator().slash("rumpus schedule", what="scatter round", time="9am", zone="london")
    for day in range(30):
        if day % 7 == 3:
            async with sim.downtime():
                await sim.advance(12 * HOUR)
        else:
            await sim.advance(12 * HOUR)
        await sim.restart()
        await sim.advance(12 * HOUR)
    cards = [m for m in sim.messages() if "Table " in text_of(m)]
    posted = [card.created_at.astimezone(LONDON) for card in cards]
    assert len({at.date() for at in posted}) == len(posted) == 30
    on_time = [at for day, at in enumerate(posted) if day % 7 != 3]
    assert {(at.hour, at.minute) for at in on_time} == {(9, 0)}
    assert {at.tzname() for at in on_time} == {"GMT", "BST"}


async def test_days_of_downtime_post_one_round_and_no_stale_game_night(sim):
    mod = sim.moderator()
    await mod.slash("rumpus schedule", what="spill round", time="09:00")
    await mod.slash("rumpus schedule", what="scatter night", time="02:00")
    async with sim.downtime():
        await sim.advance(3.5 * DAY)
    assert sim.sql("SELECT json_extract(frame, '$.game') FROM tables") == [("spill",)]


async def test_the_daily_list_is_open_to_all_and_builds_a_streak_to_share(sim):
    known_list(sim, letters="ABCDEFGH", long_review=0)
    ada, ben = sim.players(2)
    await sim.moderator().slash("rumpus schedule", what="scatter round", time="09:00")
    await sim.advance(10 * HOUR)
    for _ in range(3):
        for player, sheet in ((ada, "1. quince\n2. zebra"), (ben, "1. quince")):
            assert "A fruit" in said(await player.press("Open"))
            await player.dm(sheet)
            await player.dm("done")
        assert "Sealed" in text_of(await sim.card())
        await sim.advance(DAY)
    shared = said(await ada.press("My result"))
    assert (
        shared == "Rumpus · Daily List · 2026-01-03\n"
        "🟥🟨⬜⬜⬜⬜\n1 point · place 1 of 2\n🔥 3 days in a row"
    )


async def test_a_weekly_game_night_opens_a_lobby_and_pings_only_its_role(sim):
    known_list(sim)
    mod, ada, ben = sim.moderator(), sim.player(), sim.player()
    role = sim.guild.create_role("Players", mentionable=True)
    options = {"what": "scatter night", "time": "7:30 pm", "every": "Friday", "role": role}
    listing = await mod.slash("rumpus schedule", **options)
    assert "every Friday at 19:30 UTC" in said(listing)
    assert "already scheduled" in said(await mod.slash("rumpus schedule", **options))
    await sim.advance(DAY + 19.6 * HOUR)
    [card] = sim.messages()
    assert [mention.id for mention in card.role_mentions] == [role.id]
    for player in (ada, ben):
        await player.press("Join")
    await ada.press("Start")
    assert "Round 1 of 2" in ben.last_dm
    await mod.choose("Game night", await mod.slash("rumpus schedule"))
    await sim.advance(8 * DAY)
    assert sim.sql("SELECT count(*) FROM tables") == [(1,)]


async def test_an_unclear_schedule_is_refused(sim):
    mod = sim.moderator()

    async def refusal(**options):
        return said(await mod.slash("rumpus schedule", what="scatter round", **options))

    assert "both what and time" in await refusal()
    assert "morning or evening" in await refusal(time="7")
    assert "could be" in await refusal(time="7pm", zone="Australia")
    assert "opt in" in await refusal(time="7pm", role=sim.guild.default_role)
    assert sim.sql("SELECT * FROM schedules") == []


async def set_zone(mod, zone):
    return await mod.submit(await mod.choose("Time zone", await mod.slash("rumpus settings")), zone)


def hours_posted(sim):
    return [(m.created_at.day, m.created_at.hour) for m in sim.messages() if "Table " in text_of(m)]


async def test_seven_pm_at_gmt_plus_two_is_five_in_greenwich(sim):
    options = {"what": "scatter night", "time": "7pm", "zone": "GMT+2"}
    listing = said(await sim.moderator().slash("rumpus schedule", **options))
    assert "at 19:00 UTC+2" in listing and "UTC+2, where it is now 02:00" in listing
    assert sim.sql("SELECT next_at % 86400 FROM schedules") == [(17 * HOUR,)]


async def test_schedules_move_with_the_servers_zone_and_no_day_gets_two_rounds(sim):
    mod = sim.moderator()
    await mod.slash("rumpus schedule", what="scatter round", time="9am")
    await mod.slash("rumpus schedule", what="spill night", time="9am", zone="Tokyo", every="Monday")
    await sim.advance(10 * HOUR)
    told = said(await set_zone(mod, "UTC-5"))
    assert "1 schedule has moved" in told and "1 schedule keeps a zone of its own" in told
    await sim.advance(DAY + 5 * HOUR)
    assert hours_posted(sim) == [(1, 9), (2, 14)]


async def test_a_schedule_that_moves_onto_another_is_not_posted_twice(sim):
    mod = sim.moderator()
    await mod.slash("rumpus schedule", what="scatter round", time="9am")
    await mod.slash("rumpus schedule", what="scatter round", time="9am", zone="Tokyo")
    await set_zone(mod, "Japan")
    assert sim.sql("SELECT zone FROM schedules") == [("Asia/Tokyo",)]


async def test_a_daily_that_cannot_be_dealt_says_why_and_leaves_no_lobby(sim):
    mod, role = sim.moderator(), sim.guild.create_role("Players", mentionable=True)
    await mod.slash("rumpus schedule", what="scatter round", time="9am", role=role)
    configure(sim, scatter_lists="server")
    await sim.advance(9.1 * HOUR)
    assert "could not start. This server plays only its own lists" in sim.transcript()
    assert not any(message.role_mentions for message in sim.messages())
    assert sim.sql("SELECT status FROM tables") == [("cancelled",)]
    assert "could not open schedule 1" in said(await mod.slash("rumpus log"))


async def test_what_cannot_be_dealt_is_not_scheduled(sim):
    mod = sim.moderator()
    configure(sim, scatter_lists="server")
    for what in ("scatter round", "scatter night"):
        reply = await mod.slash("rumpus schedule", what=what, time="9am")
        assert "plays only its own lists, and has none" in said(reply)
    assert sim.sql("SELECT id FROM schedules UNION SELECT id FROM tables") == []
