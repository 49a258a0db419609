"""A chat's daily board. It shows points alone, so anybody may see it."""

from collections.abc import Mapping

from bot.daily import days
from bot.daily.boards import Standings
from bot.text import number, say, say_plural
from bot.transport.message import Message
from cogs.controls import Style, button
from cogs.daily import wording
from cogs.text import clip, medal, plain
from db.daily import Key
from db.daily_boards import Line, Span

SHOWN = 8


def message(boards: Mapping[Key, Standings], span: Span, *, public: bool) -> Message:
    today, _, code = next(iter(boards))
    text = []
    for key, standings in boards.items():
        count = say_plural("{count} player", "{count} players", standings.size)
        text.append(f"### {wording.EMOJI[key.kind]} {wording.name(key.kind)} · {count}")
        text += lines(standings.but(mine=None) if public else standings, span)
    text.append(say("-# A result joins this board when its player opens `/daily` here."))
    if span == "day":
        embed = wording.embed("🏆 " + say("Daily board #{number}", number=today), text)
        embed.set_footer(text=wording.dateline(today, code))
        other = button(say("This week"), wording.custom_id("turn", code, "week"))
    else:
        embed = wording.embed("🏆 " + say("Daily board: this week"), text)
        embed.set_footer(
            text=say("Since {date}", date=wording.dateline(days.monday_of(today), code))
        )
        other = button(say("Today"), wording.custom_id("turn", code, "day"))
    row = [other, button(say("Refresh"), wording.custom_id("turn", code, span))]
    if public:
        row.append(button(say("Play"), wording.custom_id("home", code), Style.primary))
    else:
        row.append(button(say("Post"), wording.custom_id("post", code, span)))
        row.append(wording.home_button(say("Back"), code))
    return Message(embeds=[embed], rows=[row])


def lines(standings: Standings, span: Span = "day") -> list[str]:
    def worded(line: Line) -> str:
        name = shown(line.name, standings)
        if standings.mine and line.user_id == standings.mine.user_id:
            name = f"**{name}**"
        text = f"{medal(line.place)} {name} · {number(line.points)}"
        if span == "week":
            text += " · " + say_plural("{count} day", "{count} days", line.days)
        return text

    return [worded(line) for line in standings.lines]


def shown(name: str, standings: Standings) -> str:
    return plain(clip(standings.masked(name), 32))
