"""`rumpus run`: connect to Discord and play until stopped."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from bot.app import create_bot
from bot.cli import CommandError, logs
from bot.cli.environment import Settings, load_settings
from bot.cli.lock import sole_use
from bot.client import Rumpus
from bot.transport.clock import steady_time
from bot.transport.errors import FAILURES, is_passing
from bot.tree import invite_link
from bot.words import fit

log = logging.getLogger(__name__)

NO_TOKEN = "DISCORD_TOKEN is not set. Copy .env.example to .env and put your bot's token in it."
BAD_TOKEN = (
    "Discord refused DISCORD_TOKEN. Reset the token on your application's Bot page "
    "and put the new one in .env."
)
REQUEST_TIMEOUT = 15


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none: settings come from the environment."""


def run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    if settings.token is None:
        raise CommandError(NO_TOKEN)
    token = settings.token.get_secret_value().strip()
    prepare_discord()
    logs.configure(settings.log_level, token)
    logging.getLogger("discord.client").setLevel(logging.WARNING)
    with sole_use(settings.database):
        try:
            asyncio.run(_serve(settings, token))
        except fit.ModelError as error:
            raise CommandError(str(error)) from None
        except discord.LoginFailure:
            raise CommandError(BAD_TOKEN) from None
        except discord.ConnectionClosed as error:
            closed = f"Discord closed the connection with code {error.code}."
            raise CommandError(BAD_TOKEN if error.code == 4004 else closed) from None
        except FAILURES as error:
            if not is_passing(error):
                raise CommandError(f"Discord refused a request: {error}") from None
            raise CommandError(f"cannot reach Discord ({error}). Check the network.") from None
    return 0


def prepare_discord() -> None:
    """Give requests a timeout, for which discord.py has no option, and skip its voice warnings."""
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(total=REQUEST_TIMEOUT)  # type: ignore[misc]
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _serve(settings: Settings, token: str) -> None:
    bot = create_bot(
        database=settings.database,
        request_rate=settings.request_rate or None,
        shards=None,
        referee_process=True,
        referee_model=settings.referee_model,
        local_time=steady_time(),
        backups_kept=settings.backups_kept,
        backup_folder=settings.backup_folder,
        status_note=True,
    )
    async with bot:
        serving = asyncio.create_task(_connect(bot, token))
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
        with suppress(asyncio.CancelledError):
            await serving
    log.info("Stopped")


async def _connect(bot: Rumpus, token: str) -> None:
    await bot.login(token)
    assert bot.application_id is not None
    print(f"Invite Rumpus to a server: {invite_link(bot.application_id)}", flush=True)
    log.info("Using the database %s", bot.db.path)
    _tune_interpreter()
    await bot.connect()


def _tune_interpreter() -> None:
    """Answers make many short-lived objects and few cycles, so collect seldom, and not the code."""
    gc.freeze()
    gc.set_threshold(8_000, 1, 1000)  # Any higher, and one collection nears a 50 ms stall.
    sys.setswitchinterval(0.001)  # How long the event loop waits for a busy thread.
