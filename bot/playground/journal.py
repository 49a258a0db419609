"""What the simulated Discord remembers between launches, in a file beside the bot's database.

Each change is appended as a line of JSON before the bot hears of it, so the two still agree after
a kill. The server, its people and their DMs are not in it: they get the same ids at every launch.
"""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from simcord.backend.models import Channel, Message

from bot.playground.simulator import Simulator


class Damaged(Exception):
    """The file is not a journal."""


class Entry(msgspec.Struct, omit_defaults=True):
    """`lead` is how many seconds the simulated clock was ahead of the wall clock."""

    lead: float
    commands: list[dict[str, Any]] | None = None
    thread: Channel | None = None
    message: Message | None = None
    files: list[bytes] = []
    deleted: tuple[int, int] | None = None


def beside(database: Path) -> Path:
    return database.with_name(f"{database.name}.chat")


class Journal:
    def __init__(self, path: Path, backend: Simulator) -> None:
        """Put back what the file holds, and keep it up to date from now on."""
        self._path, self._backend = path, backend
        self.lead = 0.0
        # What follows the last line break is empty, or was cut short by a kill.
        for line in path.read_bytes().split(b"\n")[:-1]:
            try:
                self._restore(msgspec.json.decode(line, type=Entry))
            except (msgspec.DecodeError, KeyError) as error:
                raise Damaged(f"{path} is damaged") from error
        self._compact()
        backend.watchers.append(self._note)

    def note_time(self) -> None:
        self._append(self._entry())

    def _restore(self, entry: Entry) -> None:
        backend = self._backend
        self.lead = max(self.lead, entry.lead)
        if entry.commands is not None:
            backend.commands[None] = {(it["name"], it["type"]): it for it in entry.commands}
        if thread := entry.thread:
            if thread.id not in backend.channels:
                backend.get_guild(thread.guild_id or 0).thread_ids.append(thread.id)
                backend.messages[thread.id] = {}
            backend.channels[thread.id] = thread
        if message := entry.message:
            backend.messages[message.channel_id][message.id] = message
            for file, data in zip(message.attachments, entry.files, strict=True):
                backend.cdn.store_attachment(
                    int(file["id"]), message.channel_id, file["filename"], data, None
                )
        if entry.deleted:
            backend.messages[entry.deleted[0]].pop(entry.deleted[1], None)

    def _compact(self) -> None:
        backend = self._backend
        entries = [self._commands()]
        entries += [self._entry(thread=it) for it in backend.channels.values() if it.is_thread]
        entries += [self._message(it) for each in backend.messages.values() for it in each.values()]
        draft = self._path.with_name(f"{self._path.name}.new")
        draft.write_bytes(msgspec.json.Encoder().encode_lines(entries))
        draft.replace(self._path)

    def _note(self, event: str, payload: Mapping[str, Any]) -> None:
        match event:
            case "COMMANDS_SYNC":
                self._append(self._commands())
            case "THREAD_CREATE" | "THREAD_UPDATE":
                self._append(self._entry(thread=self._backend.get_channel(int(payload["id"]))))
            case "MESSAGE_CREATE" | "MESSAGE_UPDATE":
                stored = self._backend.get_message(int(payload["channel_id"]), int(payload["id"]))
                self._append(self._message(stored))
            case "MESSAGE_DELETE":
                self._append(self._entry(deleted=(int(payload["channel_id"]), int(payload["id"]))))

    def _commands(self) -> Entry:
        return self._entry(commands=list(self._backend.commands.get(None, {}).values()))

    def _message(self, message: Message) -> Entry:
        files = [self._backend.cdn.get(file["url"]) or b"" for file in message.attachments]
        return self._entry(message=message, files=files)

    def _entry(self, **change: Any) -> Entry:
        self.lead = max(self.lead, self._backend.clock.now().timestamp() - time.time())
        return Entry(self.lead, **change)

    def _append(self, entry: Entry) -> None:
        with self._path.open("ab") as file:
            file.write(msgspec.json.encode(entry) + b"\n")
