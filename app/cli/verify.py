from argparse import ArgumentParser, Namespace
from pathlib import Path

from app.cli.flags import positive
from app.failure import Failure
from engines.core.verify import UnsoundRecord, verify
from engines.registry import GAMES

_LONGEST_CAUSE = 300


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("record", type=Path, metavar="RECORD.json")
    parser.add_argument(
        "--max-mib",
        type=positive,
        default=32,
        metavar="N",
        help="the largest record to read (default: %(default)s)",
    )


def run(arguments: Namespace) -> None:
    try:
        checks = verify(_read(arguments.record, arguments.max_mib), GAMES)
    except UnsoundRecord as problem:
        # It may quote the record, which must not get to write on the terminal.
        quoted = str(problem)[:_LONGEST_CAUSE]
        cause = "".join(letter if letter.isprintable() else "?" for letter in quoted)
        raise Failure(f"The record is not sound. {cause}") from None
    except MemoryError:
        raise Failure("There is not enough memory to check this record.") from None
    print("The record is sound.", *(f"- {check}" for check in checks), sep="\n")


def _read(path: Path, max_mib: int) -> bytes:
    most = max_mib * 1024 * 1024
    with path.open("rb") as file:
        if len(encoded := file.read(most + 1)) > most:
            raise Failure(f"The record is over {max_mib} MiB. If you trust it, raise --max-mib.")
    return encoded
