"""A backup's format: gzipped lines of JSON. A header, batches of rows, then their SHA-256."""

import codecs
import gzip
import hashlib
import zlib
from collections.abc import AsyncIterable, Iterator
from typing import IO, Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

FORMAT = 1
MAX_LINE_MIB = 64

Cell: TypeAlias = str | int | float | bool | None
Row: TypeAlias = tuple[Cell, ...]

_OPENING = b'{"type":"glovebox-backup",'
_MOST_OUTSIDE_TEXT = 200_000  # 200 rows of the widest table need a tenth of it
_OTHER_FILES = {
    codecs.BOM_UTF16_LE: "This file was saved as text, which is what > does in PowerShell, and "
    "no backup can be got back from it. Make another, and give `backup` the name of a file.",
    _OPENING: "This backup has been unpacked. Pack it with gzip again.",
    b"SQLite format 3": "This is a SQLite database, not a backup. `backup` makes one from it.",
}


class BadBackup(Exception):
    pass


class _Versioned(Struct):
    """All that every future header must share with today's."""

    format: Annotated[int, Meta(ge=1, le=1_000_000)]


class Header(_Versioned, tag="glovebox-backup"):
    schema: str


class Batch(Struct, tag="rows"):
    table: str
    columns: list[str]
    rows: Annotated[list[Row], Meta(min_length=1)]


class _Seal(Struct, tag="end"):
    sha256: str


Part: TypeAlias = Header | Batch


async def write(file: IO[bytes], parts: AsyncIterable[Part]) -> None:
    digest = hashlib.sha256()
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as lines:
        async for part in parts:
            line = msgspec.json.encode(part) + b"\n"
            digest.update(line)
            lines.write(line)
        lines.write(msgspec.json.encode(_Seal(digest.hexdigest())) + b"\n")


def looks_like_backup(file: IO[bytes]) -> bool:
    file.seek(0)
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as lines:
            return lines.read(len(_OPENING)) == _OPENING
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def read(file: IO[bytes], max_line_mib: int = MAX_LINE_MIB) -> Iterator[Part]:
    """The header comes first. Damage may show only at the end, so read it all before use."""
    if not looks_like_backup(file):
        raise _not_a_backup(file)
    file.seek(0)
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as unpacked:
            yield from _parts(_lines(unpacked, max_line_mib))
    except EOFError:
        raise damaged("it is cut short") from None
    except (OSError, zlib.error, ValueError, RecursionError, msgspec.DecodeError):
        raise damaged("it cannot be read") from None


def damaged(cause: str) -> BadBackup:
    return BadBackup(f"The backup is damaged: {cause}.")


def from_the_future(version: str) -> BadBackup:
    return BadBackup(f"The backup was made by a newer Glovebox ({version}). Upgrade this one.")


def _not_a_backup(file: IO[bytes]) -> BadBackup:
    file.seek(0)
    beginning = file.read(len(_OPENING))
    for sign, cause in _OTHER_FILES.items():
        if beginning.startswith(sign):
            return BadBackup(cause)
    return BadBackup("This is not a Glovebox backup, or its beginning is damaged.")


def _lines(unpacked: gzip.GzipFile, max_line_mib: int) -> Iterator[bytes]:
    """A small file can unpack to a huge one, so each line is measured before it is decoded."""
    most = max_line_mib * 1024 * 1024
    while line := unpacked.readline(most + 1):
        if len(line) > most:
            raise BadBackup(
                f"The backup has a line of over {max_line_mib} MiB. "
                "If you trust it, raise --max-line-mib."
            )
        if _outside_text(line) > _MOST_OUTSIDE_TEXT:
            raise damaged("a line holds too many values")
        yield line


def _outside_text(line: bytes) -> int:
    """How much of a line is not inside its strings. Decoded, that part grows fortyfold."""
    unescaped = line.replace(b"\\\\", b"").replace(b'\\"', b"")
    pieces = unescaped.split(b'"', _MOST_OUTSIDE_TEXT)
    return len(pieces) + sum(map(len, pieces[::2]))


def _parts(lines: Iterator[bytes]) -> Iterator[Part]:
    first = next(lines)
    if (version := msgspec.json.decode(first, type=_Versioned).format) > FORMAT:
        raise from_the_future(f"format {version}")
    yield msgspec.json.decode(first, type=Header)
    digest, seen = hashlib.sha256(first), set()
    for line in lines:
        part = msgspec.json.decode(line, type=Batch | _Seal)
        if isinstance(part, _Seal):
            if part.sha256 != digest.hexdigest() or next(lines, None):
                raise damaged("its checksum does not match")
            return
        # Millions of the same line pack into almost nothing.
        if hash(line) in seen:
            raise damaged("it has the same rows twice")
        seen.add(hash(line))
        digest.update(line)
        yield part
    raise EOFError
