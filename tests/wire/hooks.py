"""Changes made to the bot inside its own process, before it starts."""


def reword_a_command():
    from cogs.scatter.cog import ScatterCog

    ScatterCog.play.description = "As a later release might put it."
