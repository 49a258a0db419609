"""`rumpus doctor`: checks what a host can get wrong, and says how to mend it."""

import argparse
import asyncio
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import discord

from bot.cli import CommandError
from bot.cli.environment import Settings, load_settings
from bot.cli.lock import InUse, sole_use
from bot.cli.run import BAD_TOKEN, NO_TOKEN, prepare_discord
from bot.text import listed
from bot.transport import errors, permissions
from bot.transport.clock import Clock
from bot.tree import invite_link
from bot.words import fit
from db import backup, features, migrate

LOW_DISK = 200_000_000


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FIX"]
    subject: str
    text: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def run(arguments: argparse.Namespace) -> int:
    """Exits 1 if anything must be fixed."""
    try:
        settings = load_settings()
    except CommandError as error:
        findings = [Finding("FIX", "settings", str(error))]
    else:
        findings = [_settings(settings), *_database(settings.database)]
        findings += asyncio.run(_discord(settings))
    for finding in findings:
        print(f"{finding.verdict:<4} {finding.subject}: {finding.text}")
    return int(any(finding.verdict == "FIX" for finding in findings))


def _settings(settings: Settings) -> Finding:
    try:
        fit.use_model(settings.referee_model)
    except fit.ModelError as error:
        return Finding("FIX", "settings", str(error))
    if not 0 < settings.request_rate <= 50:
        text = "RUMPUS_REQUEST_RATE is over Discord's usual 50. Lower it unless yours was raised."
        return Finding("note", "settings", text)
    return Finding("ok", "settings", "all valid")


def _database(path: Path) -> Iterator[Finding]:
    if lacks := features.missing(sqlite3.connect(":memory:")):
        cure = "Use a Python with SQLite 3.38 or later."
        yield Finding(
            "FIX", "database", f"SQLite {sqlite3.sqlite_version} lacks {listed(lacks)}. {cure}"
        )
        return
    try:
        with suppress(InUse), sole_use(path):
            pass
        if not path.exists():
            yield Finding("ok", "database", f"{path} will be made at the first run")
        else:
            with backup.connect(path) as conn:
                version = migrate.check(conn, path)
                if damage := backup.damage(conn):
                    raise sqlite3.DatabaseError(damage)
                backup.try_writing(conn)
            yield Finding("ok", "database", f"{path} is sound, format {version}")
    except (CommandError, migrate.UnusableDatabase) as error:
        yield Finding("FIX", "database", str(error))
        return
    except sqlite3.Error as error:
        cure = "Check who may write to it; if it is damaged, run `rumpus restore BACKUP`."
        yield Finding("FIX", "database", f"{path}: {error}. {cure}")
    if (free := shutil.disk_usage(path.parent).free) < LOW_DISK:
        yield Finding("FIX", "disk", f"only {free // 10**6} MB is free. Make room beside {path}.")


async def _discord(settings: Settings) -> list[Finding]:
    """Over HTTP only: it spends none of the day's gateway logins."""
    if settings.token is None:
        return [Finding("FIX", "token", NO_TOKEN)]
    prepare_discord()
    clock, intents = Clock(), discord.Intents(guilds=True)
    async with discord.Client(intents=intents, http_trace=clock.trace(lambda: True)) as client:
        try:
            await client.login(settings.token.get_secret_value().strip())
            servers = [guild async for guild in client.fetch_guilds(limit=None, with_counts=False)]
            assert client.application is not None
            findings = [Finding("ok", "token", f"it belongs to {client.user}"), _drift(clock)]
            findings += _application(client.application)
            link = invite_link(client.application.id)
            if not servers:
                findings.append(Finding("note", "servers", f"none yet. Invite the bot: {link}"))
            return findings + [await _permissions(client, server, link) for server in servers]
        except discord.LoginFailure:
            return [Finding("FIX", "token", BAD_TOKEN)]
        except errors.FAILURES as error:
            return [
                Finding("FIX", "network", f"cannot reach Discord ({error}). Check the network.")
            ]


def _drift(clock: Clock) -> Finding:
    if abs(clock.offset) < 1:
        return Finding("ok", "clock", "within about a second of Discord's")
    how = f"about {abs(clock.offset):.0f} s {'slow' if clock.offset > 0 else 'fast'}"
    return Finding("note", "clock", f"{how}. Games follow Discord's; turn on time synchronisation.")


def _application(app: discord.AppInfo) -> Iterator[Finding]:
    if app.interactions_endpoint_url:
        text = "Clear “Interactions Endpoint URL” in the portal, or no command will arrive."
        yield Finding("FIX", "application", text)
    for_servers = app.guild_integration_config
    link = (for_servers and for_servers.oauth2_install_params) or app.install_params
    if link and "bot" not in link.scopes and not app.custom_install_url:
        text = (
            "the Add App link installs the commands without the bot. On the portal's Installation "
            "page, add the scope “bot” and the bot's permissions under Guild Install."
        )
        yield Finding("FIX", "install link", text)
    if app.user_integration_config is None:
        text = "off, so /daily works only where the bot is. Tick it on the Installation page."
        yield Finding("note", "user install", text)
    if not app.privacy_policy_url:
        text = "every app needs one. Publish docs/privacy.md, and link it in the portal."
        yield Finding("note", "privacy policy", text)


async def _permissions(client: discord.Client, server: discord.Guild, link: str) -> Finding:
    assert client.user is not None
    guild = await client.fetch_guild(server.id, with_counts=False)
    have = (await guild.fetch_member(client.user.id)).guild_permissions
    subject = f"permissions in {server.name}"
    cure = f"Give them to the bot's role, or invite it again: {link}"
    if missing := permissions.lacking(have):
        return Finding("FIX", subject, f"lacks {', '.join(map(str, missing))}. {cure}")
    if missing := permissions.lacking(have, permissions.WANTED):
        return Finding(
            "note",
            subject,
            f"long games get no thread without {', '.join(map(str, missing))}. {cure}",
        )
    return Finding("ok", subject, "all there (a channel's own overrides can still deny them)")
