"""Writes down what people do, and all that the bot shows them in return."""

import difflib
import re

import discord

EPHEMERAL = discord.MessageFlags(ephemeral=True).value


class Recorder:
    """Notes each message once the bot has come to rest. An edit shows as its changed lines."""

    def __init__(self, sim):
        self.sim, self.lines = sim, []
        self._began = sim.now
        self._people = []
        self._numbers, self._shown = {}, {}

    def person(self, player):
        self._people.append(player)
        return Scripted(self, player)

    def cast(self, count):
        return [self.person(player) for player in self.sim.players(count)]

    def heading(self, text):
        self.lines += ["", "", f"======== {text} ========"]

    async def skip(self):
        """Let the next deadline pass."""
        await self.step("The next deadline passes", self.sim.skip())

    async def step(self, deed, doing):
        result = await doing
        self.lines += ["", f"> {deed}"]
        if modal := getattr(result, "modal", None):
            self._write("a form opens", _form(modal))
        self._note_changes()
        return result

    @property
    def text(self):
        """With times counted from the start, and without Discord's ids."""
        text = "\n".join(line.rstrip() for line in self.lines).strip() + "\n"
        text = re.sub(r"\b\d{17,20}\b", "ID", text)
        return re.sub(r"\b\d{10}(\.\d+)?\b", lambda at: f"{float(at[0]) - self._began:.0f}s", text)

    def _note_changes(self):
        present = set()
        for place, message in self._messages():
            present.add(message.id)
            number = self._numbers.setdefault(message.id, len(self._numbers) + 1)
            lines, old = _message(message), self._shown.get(message.id)
            self._shown[message.id] = lines
            if old is None:
                privately = ", privately" if message.flags & EPHEMERAL else ""
                self._write(f"[{number}] {place}{privately}", lines)
            elif old != lines:
                changes = list(difflib.unified_diff(old, lines, n=0, lineterm=""))[2:]
                self._write(f"[{number}] is edited", [c for c in changes if c[0] != "@"])
        for gone in [known for known in self._shown if known not in present]:
            del self._shown[gone]
            self._write(f"[{self._numbers[gone]}] is deleted", [])

    def _messages(self):
        """Place by place, because no order holds between channels."""
        channel = self.sim.channel
        places = {channel.id: "in the channel"}
        places |= {thread.id: f"in the thread “{thread.name}”" for thread in channel.threads}
        places |= {person.user.dm_channel.id: f"DM to {person.name}" for person in self._people}
        for channel_id, place in places.items():
            found = self.sim.env.backend.messages.get(channel_id, {}).values()
            for message in sorted(found, key=lambda m: (not m.flags & EPHEMERAL, m.id)):
                if message.author_id == self.sim.bot.user.id:
                    yield place, message

    def _write(self, title, lines):
        self.lines += [f"  {title}", *(f"      {line}" for line in lines)]


class Scripted:
    """A `Player` whose every deed is written down."""

    def __init__(self, recorder, player):
        self._recorder, self.player = recorder, player

    async def slash(self, command, **options):
        typed = " ".join([command, *(f"{name}:{value}" for name, value in options.items())])
        return await self._do(f"types /{typed}", self.player.slash(command, **options))

    async def dm(self, text):
        return await self._do(f"DMs {text!r}", self.player.dm(text))

    async def edit(self, message, text):
        return await self._do(f"edits their DM to {text!r}", self.player.edit(message, text))

    async def press(self, label, on=None):
        return await self._do(f"presses {label!r}", self.player.press(label, on))

    async def choose(self, label, on=None):
        return await self._do(f"chooses {label!r}", self.player.choose(label, on))

    async def submit(self, shown, text):
        return await self._do(f"submits {text!r}", self.player.submit(shown, text))

    async def _do(self, deed, doing):
        return await self._recorder.step(f"{self.player.name} {deed}", doing)


def _message(message):
    lines = message.content.splitlines()
    for embed in message.embeds:
        parts = [embed.get("title"), embed.get("description")]
        parts += [f"{field['name']}\n{field['value']}" for field in embed.get("fields", ())]
        parts.append(embed.get("footer", {}).get("text"))
        lines += [f"| {line}" for part in parts if part for line in part.splitlines()]
    for file in message.attachments:
        lines.append(f"file {file['filename']}: {file.get('description') or ''}")
    for row in message.components:
        for control in row["components"]:
            lines += _control(control)
    return lines


def _control(control):
    target = control.get("custom_id") or control["url"]
    off = ", disabled" if control.get("disabled") else ""
    if control["type"] == discord.ComponentType.button.value:
        label = f"{(control.get('emoji') or {}).get('name', '')} {control['label']}".strip()
        return [f"({label}) {target}, {discord.ButtonStyle(control['style']).name}{off}"]
    lines = [f"<{control.get('placeholder')}> {target}{off}"]
    for option in control.get("options", ()):
        about = f" ({option['description']})" if option.get("description") else ""
        lines.append(f"    {option['value']}: {option['label']}{about}")
    return lines


def _form(modal):
    lines = [f"{modal['title']} {modal['custom_id']}"]
    for label in modal["components"]:
        box = label["component"]
        parts = [label["label"], label.get("description"), box.get("placeholder"), box.get("value")]
        lines += [f"| {line}" for part in parts if part for line in part.splitlines()]
    return lines
