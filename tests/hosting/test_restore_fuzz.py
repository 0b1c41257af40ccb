"""Whatever the file, `restore` loads it or changes nothing, within a cap on memory and time."""

import asyncio
import gzip
import hashlib
import json
from argparse import Namespace
from random import Random

import pytest

from app.cli import restore
from app.cli.database import opened
from app.failure import Failure
from app.store import schema
from app.store.backups.backup_file import MAX_LINE_MIB
from tests.hosting.support import all_rows
from tests.releases.pinned import RELEASES
from tests.support.capped import MIB, capped
from tests.support.mangling import corrupt, mangle, seeds

pytestmark = pytest.mark.slow

GOOD = RELEASES[0].path("postgres.gz").read_bytes()
HEADER, *BATCHES, _ = gzip.decompress(GOOD).splitlines(keepends=True)


def sealed(*lines):
    body = b"".join(lines)
    seal = {"type": "end", "sha256": hashlib.sha256(body).hexdigest()}
    return gzip.compress(body + json.dumps(seal).encode(), compresslevel=1)


def as_line(part):
    return json.dumps(part, separators=(",", ":")).encode() + b"\n"


def refusal(file, url, data, max_line_mib=MAX_LINE_MIB):
    """None if it was restored."""
    file.write_bytes(data)
    try:
        restore.run(Namespace(file=str(file), database_url=url, max_line_mib=max_line_mib))
    except Failure as failure:
        line = str(failure)
        assert line.isprintable() and len(line) < 400
        assert line.endswith("Nothing has been changed."), line
        return line
    return None


async def empty(url):
    async with opened(url) as database, database.transaction() as transaction:
        await transaction.run_sync(schema.metadata.drop_all)
        await transaction.exec_driver_sql("DROP TABLE alembic_version")


def mangled(rng):
    if (way := rng.random()) < 0.1:
        return corrupt(GOOD, rng)
    lines = [HEADER, *BATCHES]
    at = rng.randrange(len(lines))
    if way < 0.2:
        lines[at] = corrupt(lines[at], rng)
    else:
        part = json.loads(lines[at])
        mangle(part["rows"] if at and way < 0.8 else part, rng)
        lines[at] = as_line(part)
    return sealed(*lines)


def fuzz(file, url, seed):
    """A file that fails the test is left in place."""
    rng, refused = Random(seed), 0
    for _ in range(30):
        if refusal(file, url, mangled(rng)):
            refused += 1
            assert asyncio.run(all_rows(url)) == {}
        else:
            asyncio.run(empty(url))
    return refused


@pytest.mark.parametrize("seed", seeds())
def test_a_mangled_backup_loads_or_changes_nothing(seed, database_url, tmp_path):
    assert capped(fuzz, tmp_path / "backup", database_url, seed, cpu_seconds=60) > 10


def bombs(file, url):
    def then(start, repeated, times):
        # Gzip files may be joined, so the test need not hold what they unpack to.
        return gzip.compress(HEADER + start) + gzip.compress(repeated) * times

    rows = b'{"type":"rows","table":"guests","columns":["id"],"rows":['
    files = {
        "over 64 MiB": then(b"", b" " * MIB, 4000),
        "too many values": then(rows, b"[]," * MIB, 20),
        "holds too many values": then(rows + b"[", b'"\\"",' * MIB, 12),
        "the same rows twice": then(b"", (rows + b'["a"]]}\n') * 10_000, 4000),
        "cannot be read": then(b"", b"\n" * MIB, 4000),
        "it cannot be read": sealed(HEADER, b'{"x":' + b"[" * 100_000 + b"\n"),
        "damaged": sealed(HEADER, rows + b"[" + b"9" * 100_000 + b"]]}\n"),
        "do not fit": sealed(HEADER, rows + b'["a"]]}\n'),
        "brought up to date": sealed(
            HEADER, *(b.replace(b'roster\\":{', b'roster\\":{,') for b in BATCHES)
        ),
        "PowerShell": GOOD.decode("cp437").encode("utf-16"),
        "has been unpacked": gzip.decompress(GOOD),
        "not a backup": RELEASES[0].read("glovebox.db"),
    }
    return {cause: refusal(file, url, data) for cause, data in files.items()}


def test_bombs_and_other_files_are_refused_by_name(sqlite_url, tmp_path):
    for cause, line in capped(bombs, tmp_path / "backup", sqlite_url, memory=400 * MIB).items():
        assert cause in line
    assert [file.name for file in tmp_path.iterdir()] == ["backup"]


def test_the_limit_on_a_line_can_be_raised(sqlite_url, tmp_path):
    long = {
        "table": "guests",
        "columns": ["id", "name", "created_at"],
        "rows": [["a", "x" * MIB, 1]],
    }
    attempt = (tmp_path / "backup", sqlite_url, sealed(HEADER, as_line({"type": "rows", **long})))
    assert "--max-line-mib" in capped(refusal, *attempt, 1)
    assert capped(refusal, *attempt, 2) is None
