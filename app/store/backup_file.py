"""A backup's format: gzipped lines of JSON. A header, batches of rows, then their SHA-256."""

import gzip
import hashlib
import zlib
from collections.abc import AsyncIterable, Iterator
from typing import IO, Any, TypeAlias

import msgspec
from msgspec import Struct

FORMAT = 1

_OPENING = b'{"type":"glovebox-backup",'


class BadBackup(Exception):
    pass


class _Versioned(Struct):
    """All that every future header must share with today's."""

    format: int


class Header(_Versioned, tag="glovebox-backup"):
    schema: str


class Batch(Struct, tag="rows"):
    table: str
    columns: list[str]
    rows: list[tuple[Any, ...]]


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


def read(file: IO[bytes]) -> Iterator[Part]:
    """The header comes first. Damage may show only at the end, so read it all before use."""
    if not looks_like_backup(file):
        raise BadBackup("This is not a Glovebox backup, or its beginning is damaged.")
    file.seek(0)
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as lines:
            yield from _parts(lines)
    except (OSError, EOFError, zlib.error, ValueError, msgspec.DecodeError) as problem:
        cause = "it is cut short" if isinstance(problem, EOFError) else "it cannot be read"
        raise damaged(cause) from None


def damaged(cause: str) -> BadBackup:
    return BadBackup(f"The backup is damaged: {cause}.")


def from_the_future(version: str) -> BadBackup:
    return BadBackup(f"The backup was made by a newer Glovebox ({version}). Upgrade this one.")


def _parts(lines: Iterator[bytes]) -> Iterator[Part]:
    first = next(lines)
    if (version := msgspec.json.decode(first, type=_Versioned).format) > FORMAT:
        raise from_the_future(f"format {version}")
    yield msgspec.json.decode(first, type=Header)
    digest = hashlib.sha256(first)
    for line in lines:
        part = msgspec.json.decode(line, type=Batch | _Seal)
        if isinstance(part, _Seal):
            if part.sha256 != digest.hexdigest() or next(lines, None):
                raise damaged("its checksum does not match")
            return
        digest.update(line)
        yield part
    raise EOFError
