"""What the page can ask a player to do. Each action is one JSON request."""

from functools import partial
from typing import Annotated, Any, Literal

import simcord
from pydantic import Base64Bytes, BaseModel, Field, TypeAdapter
from simcord.backend.models import Interaction

from bot.playground import slash
from bot.playground.simulator import LOCALES
from bot.playground.world import Deed, Place, Refused, World

MESSAGE_LIMIT = 2000
UPLOAD_LIMIT = 10 * 1024 * 1024
STRING_SELECT = 3


class Upload(BaseModel):
    name: str = Field(min_length=1)
    data: Base64Bytes


class Request(BaseModel):
    """Who asks, and where."""

    player: int
    channel: int


class Typing(Request):
    text: str = Field(max_length=8000)


class Send(Request):
    """A message, or a slash command if it starts with a slash."""

    do: Literal["send"]
    text: str
    reply_to: int | None = None
    file: Upload | None = None

    async def perform(self, world: World, place: Place) -> Interaction | None:
        upload = (self.file.name, self.file.data) if self.file else None
        if upload and len(upload[1]) > UPLOAD_LIMIT:
            raise Refused("Discord takes files of up to 10 MB. Choose a smaller one.")
        if self.text.lstrip().startswith("/"):
            return await slash.run(world, place, self.text, upload)
        text = _sendable(self.text, has_file=bool(upload))
        files = [upload] if upload else []
        reply = _message(world, place, self.reply_to) if self.reply_to else None
        sending: Deed
        if place.channel.guild:
            sending = partial(
                place.member.send, place.channel, text, reply_to=reply, attachments=files
            )
        else:
            sending = partial(
                _send_privately,
                world,
                place,
                text,
                reference={"message_id": reply.id} if reply else None,
                attachments=world.backend.store_attachments(place.channel.id, files),
            )
        return await world.act(place, sending)


class Edit(Request):
    do: Literal["edit"]
    message: int
    text: str

    async def perform(self, world: World, place: Place) -> Interaction | None:
        message = _message(world, place, self.message)
        text = _sendable(self.text, has_file=bool(message.attachments))
        return await world.act(place, partial(place.actor.edit, message, text))


class Press(Request):
    do: Literal["press"]
    message: int
    custom_id: str

    async def perform(self, world: World, place: Place) -> Interaction | None:
        message = _message(world, place, self.message)
        _control(message, self.custom_id)
        return await world.act(place, partial(place.actor.click, message, custom_id=self.custom_id))


class Choose(Request):
    do: Literal["choose"]
    message: int
    custom_id: str
    values: list[str]

    async def perform(self, world: World, place: Place) -> Interaction | None:
        message = _message(world, place, self.message)
        values: list[Any] = self.values
        if _control(message, self.custom_id)["type"] != STRING_SELECT:
            things: list[Any] = [*world.members, *world.channels, *world.guild.roles.values()]
            by_id = {str(thing.id): thing for thing in things}
            values = [by_id.get(value) for value in values]
        return await world.act(
            place, partial(place.actor.select, message, values, custom_id=self.custom_id)
        )


class Submit(Request):
    do: Literal["submit"]
    form: int
    values: dict[str, str]

    async def perform(self, world: World, place: Place) -> Interaction | None:
        if self.form not in world.backend.interactions:
            raise Refused("That form is gone. Open it again.")
        shown = simcord.InteractionResult(world.env, world.backend.interactions[self.form])
        return await world.act(place, partial(place.actor.submit_modal, shown, self.values))


class SetLocale(Request):
    """The language of the server's Discord and everybody's own, which interactions carry."""

    do: Literal["locale"]
    locale: str

    async def perform(self, world: World, place: Place) -> None:
        if self.locale not in LOCALES:
            raise Refused("Rumpus does not speak that language.")
        world.backend.locale = self.locale
        world.version += 1


class Invite(Request):
    """The guests join the newest table."""

    do: Literal["invite"]

    async def perform(self, world: World, place: Place) -> None:
        if (invitation := world.guests.invitation()) is None:
            raise Refused("The guests need a table that they can join. Start a game first.")
        world.guests.invite(*invitation)
        world.version += 1


Action = Send | Edit | Press | Choose | Submit | SetLocale | Invite
ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="do")])


async def _send_privately(world: World, place: Place, text: str, **more: Any) -> None:
    """In a DM or the group DM."""
    world.backend.create_message(place.channel.id, place.member.id, text, **more)
    await world.env.settle()


def _sendable(text: str, has_file: bool) -> str:
    text = text.strip()
    if len(text) > MESSAGE_LIMIT:
        raise Refused(f"Discord takes {MESSAGE_LIMIT} characters; this has {len(text)}.")
    if not text and not has_file:
        raise Refused("Type something first.")
    return text


def _message(world: World, place: Place, message_id: int) -> simcord.ResponseMessage:
    stored = world.backend.messages[place.channel.id].get(message_id)
    if stored is None:
        raise Refused("That message has been deleted.")
    return simcord.ResponseMessage(world.env, stored)


def _control(message: simcord.ResponseMessage, custom_id: str) -> dict[str, Any]:
    for row in message.components:
        for control in row["components"]:
            if control.get("custom_id") == custom_id:
                return dict(control)
    raise Refused("That message has just changed. Look again.")
