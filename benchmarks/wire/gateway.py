"""The gateway: sessions, shards, and the replay that a resumed session gets."""

import asyncio
import secrets
import struct
from collections import Counter, deque
from dataclasses import dataclass, field
from random import Random

from aiohttp import WSMsgType, web
from pydantic_core import to_json

from benchmarks.wire.model import BOT_ID, TOKEN, Guild, Json, user_json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS, DIRECT_MESSAGES = 1 << 0, 1 << 12
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15
_WHOLE_TEXT_FRAME = 0x81


@dataclass(eq=False)
class _Link:
    """One websocket. Frames are written by hand, so that a burst costs one system call."""

    transport: asyncio.Transport
    unsent: list[bytes] = field(default_factory=list)

    def send(self, op: int, data: object = None) -> None:
        self.write(to_json({"op": op, "d": data}))

    def write(self, text: bytes) -> None:
        if not self.unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        if (size := len(text)) < 126:
            header = struct.pack("!BB", _WHOLE_TEXT_FRAME, size)
        elif size < 2**16:
            header = struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, size)
        else:
            header = struct.pack("!BBQ", _WHOLE_TEXT_FRAME, 127, size)
        self.unsent += header, text

    def _flush(self) -> None:
        if not self.transport.is_closing():
            self.transport.write(b"".join(self.unsent))
        self.unsent.clear()


@dataclass(eq=False)
class _Session:
    link: _Link | None
    intents: int
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    sequence: int = 0
    backlog: deque[tuple[int, bytes]] = field(default_factory=deque)
    held: list[bytes] | None = None
    """The events that an outage is keeping back."""

    def send(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = to_json({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.backlog.append((self.sequence, frame))
        if self.held is not None:
            self.held.append(frame)
        elif self.link:
            self.link.write(frame)

    def forget(self, up_to: int) -> None:
        while self.backlog and self.backlog[0][0] <= up_to:
            self.backlog.popleft()


class Gateway:
    """At most one session for each shard. A new session replays nothing."""

    def __init__(self, guilds: dict[int, Guild], shards: int, rng: Random) -> None:
        self.url = ""
        self.shards = shards
        self.repeat_chance = 0.0
        """How often an event is delivered twice."""
        self.counts: Counter[str] = Counter()
        self._guilds, self._rng = guilds, rng
        self._sessions: dict[int, _Session] = {}
        self._silenced: list[_Link] = []

    @property
    def connected(self) -> bool:
        """Whether every shard is listening."""
        return sum(s.link is not None for s in self._sessions.values()) == self.shards

    def shard_of(self, guild: int | None) -> int:
        """DMs all arrive on shard 0."""
        return ((guild or 0) >> 22) % self.shards

    def dispatch(self, event: str, data: Json, guild: int | None = None, intent: int = 0) -> None:
        """Tell the bot, if it has a session that asked for this kind of event."""
        session = self._sessions.get(self.shard_of(guild))
        if session is None or intent & ~session.intents:
            return
        session.send(event, data)
        if self.repeat_chance and self._rng.random() < self.repeat_chance:
            self.counts["repeated"] += 1
            session.send(event, data)

    def drop(self, *, resumable: bool = True) -> None:
        """Cut every connection. Unless `resumable`, the sessions are forgotten too."""
        self.silence()
        while self._silenced:
            self._silenced.pop().transport.abort()
        if not resumable:
            self._sessions.clear()

    @property
    def stalled(self) -> bool:
        return any(session.held is not None for session in self._sessions.values())

    def stall(self) -> None:
        """An outage: heartbeats are acknowledged, and no event gets through."""
        for session in self._sessions.values():
            session.held = session.held or []

    def recover(self) -> None:
        for session in self._sessions.values():
            held, session.held = session.held or [], None
            for frame in held:
                if session.link:
                    session.link.write(frame)

    def silence(self) -> None:
        """Let nothing more through any connection, and tell neither end."""
        for session in self._sessions.values():
            if session.link:
                session.link.transport.pause_reading()
                self._silenced.append(session.link)
                session.link = None

    async def serve(self, request: web.BaseRequest) -> web.WebSocketResponse:
        """Talk to one connection until it ends."""
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        assert request.transport is not None
        link = _Link(request.transport)
        link.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and (code := self._hear(link, frame.json())):
                    await socket.close(code=code)
        finally:
            for session in self._sessions.values():
                if session.link is link:
                    session.link = None
        self.counts[f"closed {socket.close_code}"] += 1
        return socket

    def _hear(self, link: _Link, frame: Json) -> int | None:
        """Act on a frame from the bot; give a close code to hang up with."""
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            self.counts["heartbeats"] += 1
            link.send(ACK)
            for session in self._sessions.values():
                if session.link is link:
                    session.forget(data or 0)
        elif op in (IDENTIFY, RESUME) and data["token"] != TOKEN:
            return 4004
        elif op == IDENTIFY:
            return self._identify(link, data)
        elif op == RESUME:
            self._resume(link, data)
        return None

    def _identify(self, link: _Link, data: Json) -> int | None:
        shard, count = data.get("shard", (0, 1))
        if count != self.shards:
            return 4011
        if data["intents"] & PRIVILEGED:
            return 4014
        self.counts["identified"] += 1
        session = self._sessions[shard] = _Session(link, data["intents"])
        guilds = [guild for guild in self._guilds.values() if self.shard_of(guild.id) == shard]
        ready = {
            "v": 10,
            "user": user_json(BOT_ID),
            "application": {"id": str(BOT_ID), "flags": 0},
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, count],
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.send("READY", ready)
        for guild in guilds if session.intents & GUILDS else ():
            session.send("GUILD_CREATE", guild.arrival())
        return None

    def _resume(self, link: _Link, data: Json) -> None:
        session = next((s for s in self._sessions.values() if s.id == data["session_id"]), None)
        if session is None:
            link.send(INVALID_SESSION, False)
            return
        self.counts["resumed"] += 1
        session.link, session.held = link, None
        session.forget(data["seq"] or 0)
        for _, frame in session.backlog:
            link.write(frame)
        session.send("RESUMED", {})
