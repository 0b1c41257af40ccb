import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path
from shlex import quote
from typing import Any

from app.cli.flags import key_and_value
from app.failure import Failure
from app.settings import load_settings
from engines.core import ContentError, ContentKind, Parsed, Upload
from engines.core.content import digest_of
from engines.core.errors import ChoiceNeeded
from engines.registry import GAMES


def configure(parser: ArgumentParser) -> None:
    games = [game.id for game in GAMES.values() if game.content]
    verbs = parser.add_subparsers(required=True, dest="verb")
    check = verbs.add_parser("check", help="read a file and say what was understood")
    check.add_argument("game", choices=games)
    check.add_argument("file", type=Path)
    check.add_argument("--json", action="store_true")
    check.add_argument(
        "--set",
        action="append",
        default=[],
        type=key_and_value,
        metavar="K=V",
        help="how to read the file; the game's page lists the choices",
    )
    export = verbs.add_parser("export", help="write shipped content as a spreadsheet")
    export.add_argument("game", choices=games)
    export.add_argument("name")
    export.add_argument("file", type=Path)
    export.add_argument("--sheet", help="write this one sheet, as CSV")


def run(arguments: Namespace) -> None:
    kind = GAMES[arguments.game].content
    assert kind is not None
    if arguments.verb == "check":
        _check(kind, arguments)
    else:
        _export(kind, arguments)


def read_content(kind: ContentKind[Any], file: Path, fields: Mapping[str, str]) -> Parsed[Any]:
    settings = load_settings()
    if file.stat().st_size > settings.max_unpacked_bytes:
        raise Failure(f"{file} is over the limit of {settings.max_unpacked_bytes:,} bytes.")

    def progress(share: float) -> None:
        _show(f"Reading {file.name}: {share:.0%}")

    upload = Upload(file.name, file.read_bytes(), fields, settings.max_unpacked_bytes, progress)
    try:
        progress(0)
        return kind.parse(upload)
    except ChoiceNeeded as problem:
        raise Failure(
            f"{problem} Add --set {problem.choice}={quote(problem.values[-1])}, for example."
        ) from None
    except ContentError as problem:
        raise Failure(str(problem)) from None
    finally:
        _show("")


def _show(status: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{status}", end="", file=sys.stderr, flush=True)


def _check(kind: ContentKind[Any], arguments: Namespace) -> None:
    parsed = read_content(kind, arguments.file, dict(arguments.set))
    digest = digest_of(parsed.content)
    if arguments.json:
        print(json.dumps({"summary": parsed.summary, "digest": digest}))
    else:
        print(parsed.summary["text"], f"Digest: {digest}", sep="\n")


def _export(kind: ContentKind[Any], arguments: Namespace) -> None:
    if arguments.name not in kind.shipped:
        raise Failure(f"There is no {arguments.name!r}. Choose from: {', '.join(kind.shipped)}.")
    if arguments.file.suffix.lower() == ".csv" and not arguments.sheet:
        raise Failure("A CSV file holds one sheet: name it with --sheet, or write an .xlsx file.")
    if arguments.file.suffix.lower() == ".xlsx" and arguments.sheet:
        raise Failure("--sheet writes CSV: name a .csv file, or leave it out for a workbook.")
    try:
        arguments.file.write_bytes(kind.export(kind.shipped[arguments.name](), arguments.sheet))
    except ContentError as problem:
        raise Failure(str(problem)) from None
