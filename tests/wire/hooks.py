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

    lexicon._load = None
