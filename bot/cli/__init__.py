"""The `rumpus` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from importlib.metadata import version

COMMANDS = {
    "run": "connect to Discord",
    "play": "open the playground: the bot on a simulated Discord, in your browser",
    "doctor": "check settings, token, database and permissions",
    "status": "say whether a bot is running and connected; exits 1 if not",
    "backup": "copy the database, even while the bot runs",
    "restore": "replace the database with a backup",
    "pack": "check a category list or question deck",
    "solve": "print the best crossword for a spill",
    "judge": "ask the Scattergories referee",
}


class CommandError(Exception):
    """A failure that the operator can mend; printed as one line."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand. With none: `run` if a token is set, otherwise `play`."""
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="rumpus",
        description="Three family word games for Discord. With no command: "
        "run if DISCORD_TOKEN is set, otherwise play.",
    )
    parser.add_argument("--version", action="version", version=f"rumpus {version('rumpus')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    parsers = {
        name: commands.add_parser(name, help=text, description=text)
        for name, text in COMMANDS.items()
    }
    try:
        if not words or (words[0].startswith("--") and words[0] not in ("--help", "--version")):
            from bot.cli.environment import load_settings

            words.insert(0, "run" if load_settings().token else "play")
        # Only the chosen module is imported, so `solve` never pays for discord.py.
        if words[0] in COMMANDS:
            module = importlib.import_module(f"bot.cli.{words[0]}")
            module.add_arguments(parsers[words[0]])
            parsers[words[0]].set_defaults(run=module.run)
        arguments = parser.parse_args(words)
        return int(arguments.run(arguments))
    except CommandError as error:
        print(f"rumpus: {error}", file=sys.stderr)
        return 1
