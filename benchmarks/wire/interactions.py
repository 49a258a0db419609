"""Commands, presses and forms, and the bot's responses to them."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field

from benchmarks.wire import model
from benchmarks.wire.model import BOT_ID, EPHEMERAL, ApiError, Channel, Json, Message
from benchmarks.wire.sizes import FILE_BYTES, check_form, check_message, invalid
from benchmarks.wire.world import World, fields_of

COMMAND, COMPONENT, FORM_SUBMIT = 2, 3, 5
REPLY, DEFER, DEFER_UPDATE, UPDATE, FORM = 4, 5, 6, 7, 9
RESPONSE_SECONDS, TOKEN_SECONDS = 3.0, 900.0


@dataclass(eq=False)
class Interaction:
    """One use of a command or control, and what came back."""

    id: int
    kind: int
    user: int
    channel: Channel
    source: Message | None
    response: int | None = None
    original: Message | None = None
    form: Json | None = None
    replies: list[Message] = field(default_factory=list)
    _answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def age(self) -> float:
        return time.time() - model.stamp_of(self.id)

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.replies)

    async def answered(self, within: float = RESPONSE_SECONDS) -> bool:
        """Wait for a response that the person can see."""
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                await self._answered.wait()
        return self._answered.is_set()

    def show(self, message: Message | None = None) -> None:
        if message and message not in self.replies:
            self.replies.append(message)
        self._answered.set()


class Interactions:
    """Every interaction so far, by its token."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._all: dict[str, Interaction] = {}

    def begin(
        self, kind: int, user: int, channel: Channel, data: Json, source: Message | None = None
    ) -> Interaction:
        """Send an interaction to the bot. Everyone here may manage their server."""
        interaction = Interaction(self._world.new_id(), kind, user, channel, source)
        token = f"token-{interaction.id}"
        self._all[token] = interaction
        event: Json = {
            "id": str(interaction.id),
            "application_id": str(BOT_ID),
            "type": kind,
            "token": token,
            "version": 1,
            "data": data,
            "channel": channel.json(),
            "channel_id": str(channel.id),
            "app_permissions": str(channel.permissions),
            "attachment_size_limit": FILE_BYTES,
            "locale": "en-US",
            "context": 1 if channel.guild is None else 0,
        }
        if channel.guild is None:
            event["user"] = model.user_json(user)
        else:
            permissions = str(model.EVERYDAY | model.MANAGE_SERVER)
            event["member"] = model.member_json(user) | {"permissions": permissions}
            event["guild_id"] = str(channel.guild)
        if source:
            event["message"] = source.json()
        self._world.gateway.dispatch("INTERACTION_CREATE", event, channel.guild)
        return interaction

    def respond(self, token: str, body: Json) -> Json:
        """The first response: once only, and within three seconds."""
        interaction = self._all.get(token)
        if interaction and interaction.response is not None:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if interaction is None or interaction.age > RESPONSE_SECONDS:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        if kind == REPLY:
            interaction.original = self._reply(interaction, data)
        elif kind == DEFER:
            interaction.original = self._draft(interaction, data)
        elif kind in (DEFER_UPDATE, UPDATE) and interaction.source:
            interaction.original = interaction.source
            if kind == UPDATE:
                self._world.revise(interaction.source, data)
            interaction.show(interaction.source if kind == UPDATE else None)
        elif kind == FORM and interaction.kind != FORM_SUBMIT:
            check_form(data)
            interaction.form = data
            interaction.show()
        else:
            raise invalid("that response does not fit")
        interaction.response = kind
        about: Json = {"id": str(interaction.id), "type": interaction.kind}
        resource: Json = {"type": kind}
        if interaction.original and kind != DEFER_UPDATE:
            about["response_message_id"] = str(interaction.original.id)
            resource["message"] = interaction.original.json()
        return {"interaction": about, "resource": resource}

    def follow_up(self, token: str, body: Json) -> Message:
        """A further message. The first after "thinking" takes that message's place."""
        interaction = self._open(token)
        if interaction.response == DEFER and not interaction.replies:
            return self.revise(token, "@original", body)
        return self._reply(interaction, body)

    def find(self, token: str, name: str) -> Message:
        """One of an interaction's messages, by id or as `@original`."""
        interaction = self._open(token)
        if name == "@original" and interaction.original:
            return interaction.original
        for message in interaction.replies:
            if str(message.id) == name:
                return message
        raise ApiError(404, 10008, "Unknown Message")

    def revise(self, token: str, name: str, body: Json) -> Message:
        message = self.find(token, name)
        self._world.revise(message, body)
        self._all[token].show(message)
        return message

    def _open(self, token: str) -> Interaction:
        interaction = self._all.get(token)
        if interaction is None or interaction.response is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        if interaction.age > TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return interaction

    def _draft(self, interaction: Interaction, body: Json) -> Message:
        message = Message(self._world.new_id(), interaction.channel, BOT_ID, fields_of(body))
        if (body.get("flags") or 0) & EPHEMERAL:
            message.only_for = interaction.user
        return message

    def _reply(self, interaction: Interaction, body: Json) -> Message:
        check_message(body)
        message = self._draft(interaction, body)
        self._world.publish(message)
        interaction.show(message)
        return message
