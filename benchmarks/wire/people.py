"""A person at a Discord client: all that they do reaches the bot through the gateway."""

from benchmarks.wire.interactions import (
    COMMAND,
    COMPONENT,
    FORM_SUBMIT,
    Interaction,
    Interactions,
)
from benchmarks.wire.model import BOT_ID, Channel, Json, Message
from benchmarks.wire.world import World


class Person:
    """One member."""

    def __init__(self, world: World, interactions: Interactions, user_id: int) -> None:
        self.id = user_id
        self.dm = world.dm(user_id)
        self._world, self._interactions = world, interactions

    @property
    def inbox(self) -> list[Message]:
        """The bot's DMs to them, oldest first."""
        return [message for message in self.dm.messages.values() if message.author == BOT_ID]

    def say(self, text: str, reply_to: Message | None = None) -> Message:
        """Send the bot a DM."""
        message = Message(self._world.new_id(), self.dm, self.id, {"content": text})
        message.reply_to = reply_to.id if reply_to else None
        self._world.publish(message)
        return message

    def edit(self, message: Message, text: str) -> None:
        message.edit({"content": text})
        self._world.publish(message)

    def slash(self, channel: Channel, name: str, **options: object) -> Interaction:
        """Use a command, such as `scatter play`. Only what the bot has synced can be used."""
        first, *rest = name.split()
        command = _named(self._world.commands, first)
        data = {"id": command["id"], "name": first, "type": 1}
        data["options"] = _options(command, rest, options)
        return self._interactions.begin(COMMAND, self.id, channel, data)

    def press(self, message: Message, control: Json | str, *values: str) -> Interaction:
        """Press a button, given itself or its label, or choose values from a select."""
        found = message.button(control) if isinstance(control, str) else control
        if found is None:
            raise LookupError(f"no {control} button on: {message.text}")
        data = {"custom_id": found["custom_id"], "component_type": found["type"]}
        if values:
            data["values"] = list(values)
        return self._interactions.begin(COMPONENT, self.id, message.channel, data, message)

    def submit(self, opened: Interaction, *texts: str) -> Interaction:
        """Fill in, from the top, the form that an interaction opened."""
        assert opened.form is not None
        rows, typed = [], iter(texts)
        for row in opened.form["components"]:
            if box := row.get("component") or next(iter(row.get("components", [])), None):
                filled = {"type": 4, "custom_id": box["custom_id"], "value": next(typed, "")}
                inner = {"component": filled} if "component" in row else {"components": [filled]}
                rows.append({"type": row["type"], **inner})
        data = {"custom_id": opened.form["custom_id"], "components": rows}
        return self._interactions.begin(FORM_SUBMIT, self.id, opened.channel, data, opened.source)


def _named(specs: list[Json], name: str) -> Json:
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise LookupError(f"the bot has synced no command or option called {name}")


def _options(spec: Json, path: list[str], values: dict[str, object]) -> list[Json]:
    offered = spec.get("options", [])
    if path:
        inner = _named(offered, path[0])
        options = _options(inner, path[1:], values)
        return [{"name": path[0], "type": inner["type"], "options": options}]
    return [
        {"name": name, "type": _named(offered, name)["type"], "value": value}
        for name, value in values.items()
    ]
