"""A small bot that uses everything the playground can show."""

import asyncio
import io
import threading
from typing import Literal

import discord
from discord import app_commands, ui
from PIL import Image


class Note(ui.Modal, title="A note"):
    text = ui.Label(
        text="Your note",
        component=ui.TextInput(custom_id="note", style=discord.TextStyle.long, default="a\nb"),
    )

    async def on_submit(self, interaction):
        await interaction.response.send_message(f"Noted {self.text.component.value!r}")


class Panel(ui.View):
    @ui.button(label="Count", emoji="➕", custom_id="count", style=discord.ButtonStyle.success)
    async def count(self, interaction, button):
        await interaction.response.edit_message(content=f"Counted by {interaction.user.name}")

    @ui.button(label="Write", custom_id="write")
    async def write(self, interaction, button):
        await interaction.response.send_modal(Note())

    @ui.button(label="Remove", custom_id="remove", style=discord.ButtonStyle.danger)
    async def remove(self, interaction, button):
        await interaction.response.defer()
        await interaction.delete_original_response()

    @ui.button(label="Ignore", custom_id="ignore")
    async def ignore(self, interaction, button):
        pass

    @ui.select(
        custom_id="fruit",
        placeholder="Fruit",
        max_values=2,
        options=[discord.SelectOption(label=name) for name in ("fig", "pear", "plum")],
    )
    async def fruit(self, interaction, select):
        await interaction.response.send_message("Chose " + " and ".join(select.values))

    @ui.select(cls=ui.RoleSelect, custom_id="role", placeholder="Role")
    async def role(self, interaction, select):
        await interaction.response.send_message(f"Chose {select.values[0].mention}")


class Demo(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True, dm_messages=True))
        self.tree = app_commands.CommandTree(self)
        self.slow_work_may_end = threading.Event()
        self.tasks = set()
        for command in (demo, admin, anywhere):
            self.tree.add_command(command)

    async def setup_hook(self):
        await self.tree.sync()

    async def on_message(self, message):
        if not message.author.bot:
            reply = message.reference and message.reference.message_id
            files = [file.filename for file in message.attachments]
            await message.channel.send(f"Got {message.content!r}, reply={bool(reply)}, {files}")

    async def on_raw_message_edit(self, event):
        if not event.message.author.bot:
            await event.message.channel.send(f"Edited to {event.message.content!r}")

    def later(self, seconds, work):
        def start():
            self.tasks.add(asyncio.create_task(work()))

        asyncio.get_running_loop().call_later(seconds, start)


demo = app_commands.Group(name="demo", description="Demo")
admin = app_commands.Group(
    name="admin",
    description="Admin",
    guild_only=True,
    default_permissions=discord.Permissions(manage_guild=True),
)
pack = app_commands.Group(name="pack", description="Packs", parent=admin)


@app_commands.command(description="Say where it was used")
@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
async def anywhere(interaction):
    context = interaction.context
    facts = [
        "group" if context.private_channel else "DM" if context.dm_channel else "server",
        "user install" if interaction.is_user_integration() else "server install",
        interaction.locale.value,
    ]
    await interaction.response.send_message(", ".join(facts), view=Panel(timeout=None))
    try:
        await interaction.client.get_partial_messageable(interaction.channel_id).send("Posted")
    except discord.Forbidden:
        await interaction.followup.send("Cannot post")


@demo.command(description="Show a panel")
async def play(interaction, private: bool = False):
    await interaction.response.send_message("Panel", view=Panel(timeout=None), ephemeral=private)


@demo.command(description="Repeat some markdown")
async def say(interaction, text: str):
    await interaction.response.send_message(text.replace("⏎", "\n"))


@demo.command(description="Show the options")
async def options(
    interaction,
    word: str,
    count: app_commands.Range[int, 1, 9] = 1,
    pace: Literal["live", "very relaxed"] = "live",
    who: discord.Member | None = None,
    where: discord.TextChannel | None = None,
    role: discord.Role | None = None,
):
    await interaction.response.send_message(f"{word}|{count}|{pace}|{who}|{where}|{role}")


@options.autocomplete("word")
async def words(interaction, current):
    found = [word for word in ("apple", "apricot", "berry") if word.startswith(current)]
    return [app_commands.Choice(name=word.title(), value=word) for word in found]


@demo.command(description="Start a timer")
async def timer(interaction, seconds: int, ends_after: int | None = None):
    now = discord.utils.utcnow().timestamp()
    deadline = int(now) + seconds
    await interaction.response.send_message("Timer set")
    card = await interaction.channel.send(f"Closes <t:{deadline}:R>", view=Panel(timeout=None))
    await interaction.user.send(f"Answer <t:{deadline}:R>")

    async def close():
        await card.edit(content="Time is up")

    interaction.client.later(ends_after or deadline + 1 - now, close)


@demo.command(description="Work in the background")
async def slow(interaction):
    await interaction.response.defer()
    await asyncio.to_thread(interaction.client.slow_work_may_end.wait, 30)
    await interaction.followup.send("Solved")


@demo.command(description="Send files")
async def files(interaction):
    picture = io.BytesIO()
    Image.new("RGB", (300, 120), "teal").save(picture, "PNG")
    picture.seek(0)
    embed = discord.Embed(title="Board", colour=0xE8573F).set_image(url="attachment://board.png")
    attached = [
        discord.File(picture, "board.png", description="A teal board"),
        discord.File(io.BytesIO(b"<script>1</script>"), "page.html"),
    ]
    await interaction.response.send_message(embed=embed, files=attached)


@demo.command(description="Open a thread")
async def thread(interaction):
    opened = await interaction.channel.create_thread(
        name="Long game", type=discord.ChannelType.public_thread
    )
    card = await opened.send("In the thread", view=Panel(timeout=None))
    view = ui.View().add_item(ui.Button(label="Go there", url=card.jump_url))
    await interaction.response.send_message("Opened", view=view)


@pack.command(description="Upload a pack")
async def add(interaction, file: discord.Attachment):
    await interaction.response.send_message(f"{file.filename}: {await file.read()!r}")
