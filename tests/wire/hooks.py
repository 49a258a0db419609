"""Changes made to the bot inside its own process, before it starts."""


def reword_a_command():
    from cogs.scatter.cog import ScatterCog

    ScatterCog.play.description = "As a later release might put it."


def hurry():
    """Short timers run for two seconds, and a heartbeat gets one to be acknowledged."""
    from bot.games.deadlines import Deadline
    from bot.transport import heartbeat

    after_prompts = Deadline.after_prompts
    Deadline.after_prompts = staticmethod(lambda now, seconds: after_prompts(now, 2))
    heartbeat.PATIENCE = 1


def have_no_lexicon():
    """Only the referee's process, which runs no hooks, can judge."""
    from bot.words import lexicon

    lexicon._shelves = lexicon._vectors = None


def _shift_the_clock(seconds):
    import datetime

    import discord

    utcnow = discord.utils.utcnow
    discord.utils.utcnow = lambda: utcnow() + datetime.timedelta(seconds=seconds())


def run_fast():
    _shift_the_clock(lambda: 30)


def run_slow():
    _shift_the_clock(lambda: -30)


def leap_a_year_on_demand():
    """The host's clock is a year ahead while the file `leap` exists."""
    from pathlib import Path

    _shift_the_clock(lambda: 365 * 86_400 * Path("leap").exists())


def suspect_sooner():
    from bot.background import closing

    closing.SUSPICIOUS = 1


def back_up_at_once():
    from bot.background import backups

    backups.LOOK_EVERY = 0.2


def lose_shard_1_at_the_first_dm():
    from bot.client import Rumpus

    async def on_message(bot, message):
        await bot.shards[1].disconnect()

    Rumpus.on_message = on_message
