from argparse import ArgumentParser, Namespace
from pathlib import Path

from app.commands.failure import Failure
from engines.core.verify import UnsoundRecord, verify
from engines.registry import GAMES


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("record", type=Path, metavar="RECORD.json")


def run(arguments: Namespace) -> None:
    try:
        checks = verify(arguments.record.read_bytes(), GAMES)
    except UnsoundRecord as problem:
        # It may quote the record, which must not get to write on the terminal.
        cause = "".join(letter if letter.isprintable() else "?" for letter in str(problem))
        raise Failure(f"The record is not sound. {cause}") from None
    print("The record is sound.", *(f"- {check}" for check in checks), sep="\n")
