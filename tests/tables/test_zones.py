"""Time zones and times of day as people type them."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.games.contract import Refusal
from bot.languages import ENGLISH, language
from bot.tables import zone_names, zones
from bot.text import speaking

NOON = datetime(2027, 1, 15, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [("GMT+2", 2), ("UTC+2", 2), ("utc − 5", -5), ("+02:00", 2), ("UTC+5:30", 5.5), ("+5.5", 5.5),
     ("(UTC+0545)", 5.75), ("UTC-3:30", -3.5), ("UTC+0", 0), ("GMT", 0), ("Etc/GMT+2", -2)],
)  # fmt: skip
def test_an_offset_counts_eastwards(typed, hours):
    zone = zones.parse_zone(typed)
    assert NOON.astimezone(ZoneInfo(zone)).utcoffset().total_seconds() == hours * 3600
    assert zones.parse_zone(zones.label(zone)) == zone


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/paris", "Europe/Paris"),
        (" Paris, France", "Europe/Paris"),
        ("EST", "America/New_York"),
        ("Pacific Time", "America/Los_Angeles"),
        ("Portland, Oregon", "America/Los_Angeles"),
        ("Japan Standard Time", "Asia/Tokyo"),
        ("India", "Asia/Kolkata"),
        ("Mumbai", "Asia/Kolkata"),
        ("Germany", "Europe/Berlin"),
        ("the U.K.", "Europe/London"),
        ("São Paulo", "America/Sao_Paulo"),
        ("İstanbul", "Europe/Istanbul"),
        ("buenos aires", "America/Argentina/Buenos_Aires"),
    ],
)
def test_a_zone_by_its_usual_names(typed, zone):
    assert zones.parse_zone(typed) == zone == zones.suggest(typed)[0]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("IST", "Asia/Kolkata, Europe/Dublin or Asia/Jerusalem"),
        ("USA", "America/New_York, America/Chicago"),
        ("Georgia", "America/New_York or Asia/Tbilisi"),
        ("Paris, Texas", "America/Chicago or Europe/Paris"),
        ("Londn", "Did you mean Europe/London"),
        *((typed, "Give a city") for typed in ("../etc/passwd", "Europe", "UTC+15", "", "x" * 500)),
    ],
)
def test_an_unclear_zone_is_asked_about(typed, advice):
    with pytest.raises(Refusal, match=advice):
        zones.parse_zone(typed)


def test_every_name_leads_to_real_zones():
    every = {zone for found in zone_names.names(ENGLISH).values() for zone in found}
    assert all(ZoneInfo(zone) for zone in every)


def test_no_suggestion_has_its_sign_turned():
    assert zones.suggest("GMT+2") == ["Etc/GMT-2"]
    assert zones.local_time("Etc/GMT-2", NOON.timestamp()) == "UTC+2, where it is now 14:00"


@pytest.mark.parametrize(
    ("typed", "minute"),
    [("19:30", 1170), ("7.30 PM", 1170), ("19h30", 1170), ("19:30 pm", 1170), ("0700", 420),
     ("12am", 0), ("noon", 720), ("10h30", 630), ("at 7 in the evening", 1140), ("24:00", 0)],
)  # fmt: skip
def test_times_of_day(typed, minute):
    assert zones.parse_time(typed) == minute


@pytest.mark.parametrize("typed", ["25:00", "13am", "19:60", "teatime", "2 at night"])
def test_what_is_no_time_is_refused(typed):
    with pytest.raises(Refusal, match="can't read"):
        zones.parse_time(typed)


@pytest.mark.parametrize(("typed", "minute"), [("7", 420), ("7:45", 465), ("10:30", 630)])
def test_the_advice_for_an_unclear_time_can_be_typed(typed, minute):
    with pytest.raises(Refusal, match="morning or evening") as refusal:
        zones.parse_time(typed)
    advised = re.findall(r"[\d:]+ [ap]m", str(refusal.value))
    assert [*map(zones.parse_time, advised)] == [minute, minute + 720]


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("22-8", (22, 8)),
        ("from 10pm to 7 am", (22, 7)),
        ("10:00 – 18:00", (10, 18)),
        ("off", (0, 0)),
    ],
)
def test_quiet_hours(typed, hours):
    assert zones.parse_quiet(typed) == hours


@pytest.mark.parametrize(
    ("code", "night", "none"),
    [
        ("es", "de 22 a 8", "Ninguno"),
        ("es", "desde las 10 de la noche hasta las 8 de la mañana", "ninguna"),
        ("pt", "das 22h às 8h", "nenhum"),
        ("de", "von 22 bis 8 Uhr", "keine"),
        ("fr", "de 22h à 8h", "aucune"),
        ("fr", "10pm to 8am", "none"),
    ],
)
def test_quiet_hours_in_the_persons_language(code, night, none):
    with speaking(language(code)):
        assert zones.parse_quiet(night) == (22, 8)
        assert zones.parse_quiet(none) == (0, 0)


@pytest.mark.parametrize("typed", ["10-7", "22", "22:30-8", "2" + " " * 4000 + "x"], ids=range(4))
def test_unclear_quiet_hours_are_refused(typed):
    with pytest.raises(Refusal):
        zones.parse_quiet(typed)


@pytest.mark.parametrize(
    ("code", "place", "zone", "time"),
    [
        ("es", "Nueva York", "America/New_York", "a las 7 de la tarde"),
        ("pt", "Japão", "Asia/Tokyo", "às 7 da noite"),
        ("de", "Türkei", "Europe/Istanbul", "19 Uhr"),
        ("fr", "Londres", "Europe/London", "7 h du soir"),
        ("fr", "EST", "America/New_York", "7 in the evening"),
    ],
)
def test_places_and_times_are_read_in_the_readers_language_and_in_english(code, place, zone, time):
    with speaking(language(code)):
        assert (zones.parse_zone(place), zones.parse_time(time)) == (zone, 19 * 60)


@pytest.mark.parametrize(
    ("code", "typed", "hour", "minute"),
    [
        ("pt", "7:30 da noite", 19, 30),
        ("pt", "às 10h15 da noite", 22, 15),
        ("pt", "8 horas da noite", 20, 0),
        ("pt", "7h da manha", 7, 0),
        ("pt", "2 da madrugada", 2, 0),
        ("es", "9:30 de la noche", 21, 30),
    ],
)
def test_a_part_of_the_day_may_follow_minutes_or_a_word_for_hours(code, typed, hour, minute):
    with speaking(language(code)):
        assert zones.parse_time(typed) == hour * 60 + minute


@pytest.mark.parametrize(
    ("code", "typed", "zone"),
    [
        ("de", "München", "Europe/Berlin"),
        ("de", "MEZ", "Europe/Berlin"),
        ("es", "Sevilla", "Europe/Madrid"),
        ("fr", "heure de Paris", "Europe/Paris"),
        ("pt", "horário de Brasília", "America/Sao_Paulo"),
    ],
)
def test_a_language_has_its_own_cities_and_abbreviations(code, typed, zone):
    with speaking(language(code)):
        assert zones.parse_zone(typed) == zone
