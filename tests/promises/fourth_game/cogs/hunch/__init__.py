"""Hunch's cog, written against the manual of the first release. Never change its code."""

from bot.games.hunch.rules import GAME, Asked, Guess, HunchState, Receipt
from discord import app_commands

from bot.client import Interaction, Rumpus
from bot.games.contract import Pace
from bot.tables.message import Message
from cogs.ask import Field, Style
from cogs.table.game import GameCog, Press
from cogs.table.scene import Scene


@app_commands.guild_only()
class HunchCog(GameCog[HunchState], name="hunch", description="Hunch"):
    game = GAME
    colour = 0x336699
    emoji = "🔮"
    blurb = "Guess my number {if you can}."

    @app_commands.command(description="Guess a number.")
    async def play(self, interaction: Interaction, pace: Pace | None = None):
        await self.open(interaction, pace, None)

    def how_to_play(self):
        return Message(embeds=[self.embed("Hunch", "The nearest guess wins.")])

    def card(self, scene: Scene[HunchState]):
        guessed = ", ".join(scene.name(seat) for seat in scene.state.entries)
        rows = [_buttons(scene)] if scene.state.misses is None else []
        return Message(f"Guessed: {guessed}", rows=rows)

    def render(self, scene, event):
        if isinstance(event, Asked):
            return [Message("Which number?", rows=[_buttons(scene)])]
        if isinstance(event, Receipt):
            entry = event.entry
            text = f"You say {entry.number} {scene.text(entry.boast)}" if entry else "Go on."
            label = scene.masked(f"Done, {scene.label(event.seat)}")
            return [Message(text, rows=[[scene.button(label, "done")]])]
        return [Message(f"It was {event.secret}.")]

    def press(self, scene, press: Press):
        if press.verb == "hint":
            return Message("It is less than 10.")
        return Guess(seat=press.player, number=int(press.arguments[0]))

    def form(self, scene, seat):
        return Field("Your number", "", "From 1 to 9")


def _buttons(scene):
    return [
        scene.button("Five", "guess", 5, style=Style.primary),
        scene.button("Hint", "hint"),
        scene.button("Open", "open"),
        scene.button("Answer", "form"),
        scene.button("Done", "done"),
    ]


async def setup(bot: Rumpus):
    await bot.add_cog(HunchCog(bot))
