"""A Daily Spill on the screen: the cubes, the verdict on a try, and the crossword against par."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.daily.attempt import Play
from bot.daily.spill import SpillWork
from bot.games.contract import counted
from bot.games.spill.crossword import Layout
from bot.games.spill.crossword.manners import is_rude
from bot.games.spill.standings import bar, percent
from bot.text import number, say
from bot.transport.message import Message, Upload
from cogs.controls import Field
from cogs.daily import wording
from cogs.spill import pictures
from cogs.spill.wording import example, spellings, spill_picture
from cogs.text import clip, plain


def position(play: Play, work: SpillWork) -> Message:
    """The prompt, and once there is a try, the receipt."""
    letters, heading = play.puzzle.letters, wording.title(play.puzzle.key)
    foot = [f"**`{' '.join(letters)}`**", wording.deadline(play)]
    rows = [wording.answer_buttons(play)]
    if work.tries or work.talk:
        return Message(
            embeds=[wording.embed(heading, [*_verdict(play, work), "", *foot])], rows=rows
        )
    how = say(
        "Press **Answer** and type the words of one crossword, such as `{example}`. Your best try "
        "counts.\n-# Each word scores its length squared, less the square of the cubes left.",
        example=example(play.puzzle.language),
    )
    if spelt := spellings(play.puzzle.language):
        how += "\n-# " + say("On the cubes, {spellings}.", spellings=spelt)
    picture = spill_picture(letters)
    embed = wording.embed(heading, [how, *foot]).set_image(url=picture.url)
    return Message(embeds=[embed], rows=rows, uploads=[picture])


def box(play: Play, work: SpillWork, hint: str) -> Field:
    """It names the cubes, since a form hides the chat on a phone."""
    so_far = " ".join(work.best.words) if work.best else ""
    typed = work.tries[-1].text if work.flagged else so_far
    return Field(
        " ".join(play.puzzle.letters), typed, hint, example(play.puzzle.language), long=True
    )


def revealed(play: Play, work: SpillWork) -> tuple[list[str], list[Upload]]:
    lines = [_sum(play, work.best) if work.best else say("You made no crossword.")]
    par = play.puzzle.par
    if par is None or par.layout is None:
        return lines, []
    words, points = ", ".join(par.layout.words), number(par.layout.score)
    lines.append(say("**Par {points}**: {words}", points=points, words=words))
    draw = partial(
        pictures.crossword, par.layout.rows, _spare(play, par.layout), say("Par"), points, "#1b998b"
    )
    return lines, [Upload("par.png", draw, " / ".join(par.layout.rows))]


def squares(play: Play, work: SpillWork) -> str:
    return bar(percent(work.points, work.out_of(play.puzzle)))


def compared(works: Sequence[tuple[str, SpillWork]], text: Callable[[str], str]) -> list[str]:
    """Each person's words, under their name."""
    return [
        f"**{name}** · {work.points}\n"
        + (", ".join(map(text, work.best.words)) if work.best else "—")
        for name, work in works
    ]


def _verdict(play: Play, work: SpillWork) -> list[str]:
    latest, best = None if work.talk else work.tries[-1], work.best
    reply = wording.reply(play, say("Send me the words of one crossword."))
    if latest is None:
        lines = [] if reply else [say("I took that for talk, so nothing has changed.")]
    elif latest.layout:
        grid = "\n".join(" ".join(row) for row in latest.layout.rows)
        points = counted(max(latest.layout.score, 0))
        lines = [f"✅ **{points}**", f"```\n{grid}\n```{_sum(play, latest.layout)}"]
    elif latest.faults:
        lines = ["❌ " + plain(clip(" ".join(map(str, latest.faults)), 900))]
    else:
        lines = [say("Checking your words")]
    lines += reply
    if best and (latest is None or best != latest.layout):
        lines.append(
            say(
                "Your best still counts: {words}, **{score}**.",
                words=", ".join(best.words),
                score=counted(work.points),
            )
        )
    return lines


def _sum(play: Play, layout: Layout) -> str:
    """`JEALOUS 49 + JOT 9 + SIP 9 − 16 (A B E R) = 51`."""
    text = " + ".join(f"{word} {len(word) ** 2}" for word in layout.words)
    if layout.left:
        text += f" − {len(layout.left) ** 2} (`{' '.join(_spare(play, layout))}`)"
    return f"{text} = **{layout.score}**".replace("-", "−")


def _spare(play: Play, layout: Layout) -> str:
    """The cubes left over: in alphabetical order, unless that spells something rude."""
    return layout.left[::-1] if is_rude(layout.left, play.puzzle.language) else layout.left
