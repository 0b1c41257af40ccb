"""The `glovebox` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from app.failure import Failure

COMMANDS = {
    "serve": "migrate the database, then serve",
    "doctor": "check a running server from outside, and say what to mend",
    "backup": "write everything to one file, even while people play",
    "restore": "load a backup into an empty database",
    "simulate": "play bots against each other, with no server",
    "bot": "sit a bot at a table on any server: your own, or one of the game's",
    "verify": "check a game's record",
    "content": "check or export a game's data, such as a season",
}


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(prog="glovebox")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        # Only the chosen command is imported, so that `verify` does not wait for the web stack.
        if name in arguments[:1]:
            module = import_module(f"app.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    parsed = parser.parse_args(arguments)
    try:
        parsed.run(parsed)
    except Failure as failure:
        sys.exit(str(failure))
    except OSError as problem:
        sys.exit(f"{problem.filename}: {problem.strerror}." if problem.filename else str(problem))
    except KeyboardInterrupt:
        sys.exit(130)
