"""What all of the dailies' messages share: names, buttons and the look."""

import discord

from bot.daily import days
from bot.daily.attempt import Play
from bot.games.contract import counted
from bot.games.spill.standings import percent
from bot.languages import ENGLISH, language
from bot.text import say
from bot.transport.message import Button
from cogs.controls import Style, button
from cogs.text import when
from db.daily import Key, Kind

COLOUR = 0xF4B32E
EMOJI: dict[Kind, str] = {"spill": "🔠", "list": "🎲"}


def name(kind: Kind) -> str:
    return say("Daily Spill") if kind == "spill" else say("Daily List")


def title(key: Key) -> str:
    return f"{EMOJI[key.kind]} {name(key.kind)} #{key.number}"


def dateline(number: int, code: str) -> str:
    """The date, and the language unless it is English."""
    date = days.date_of(number).isoformat()
    return date if code == ENGLISH.code else f"{date} · {language(code).name}"


def embed(heading: str, lines: list[str]) -> discord.Embed:
    return discord.Embed(title=heading, description="\n".join(lines), colour=COLOUR)


def score(play: Play) -> str:
    """Of a scored attempt."""
    work = play.attempt.work
    points, out_of = work.points, work.out_of(play.puzzle)
    if play.puzzle.key.kind == "list":
        return say("{points} of {most} points", points=points, most=out_of)
    return say("{score}, {share}% of par", score=counted(points), share=percent(points, out_of))


def deadline(play: Play) -> str:
    return "⏳ " + say("Deadline: {when}", when=when(play.attempt.until))


def reply(play: Play, how_to_answer: str) -> list[str]:
    """To a request for help, for time or to stop, if the last message made one."""
    if "more_time" in play.attempt.asked:
        return ["ℹ️ " + say("This game's timer cannot be extended. {hint}", hint=how_to_answer)]
    return [f"ℹ️ {how_to_answer}"] if play.attempt.asked else []


def custom_id(verb: str, *arguments: object) -> str:
    return ":".join(map(str, ("daily", verb, *arguments)))


def play_button(kind: Kind, code: str) -> Button:
    """It starts the daily of the day on which it is pressed, for whoever presses it."""
    label = say("Play the Spill") if kind == "spill" else say("Play the List")
    return button(label, custom_id("play", kind, code), Style.primary, emoji=EMOJI[kind])


def home_button(label: str, code: str = "") -> Button:
    """With no language, it opens that of wherever it is pressed."""
    return button(label, custom_id("home", code))


def board_button(code: str) -> Button:
    return button(say("Leaderboard"), custom_id("board", code, "day"), emoji="🏆")


def alone_button() -> Button:
    """For the bot's DM: it leads to the games against computers."""
    return button(say("More games"), "alone:menu", emoji="🤖")


def answer_buttons(play: Play) -> list[Button]:
    """Done is green only once there is an answer, as it ends the day's one attempt."""
    key, answered = play.puzzle.key, play.attempt.work.answered
    return [
        button(say("Answer"), custom_id("form", *key), Style.primary),
        button(
            say("Done"), custom_id("done", *key), Style.success if answered else Style.secondary
        ),
    ]
