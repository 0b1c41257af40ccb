import asyncio
import gzip
import hashlib
import io
import json
import sys
import zlib
from contextlib import aclosing, suppress
from pathlib import Path
from random import Random

import pytest

from app.cli.database import opened
from app.failure import Failure
from app.store import Store
from app.store.backups import backup_file
from app.store.backups.backup_file import BadBackup
from app.store.backups.copying import WrongDatabase, restore, snapshot
from app.store.migrate import migrate, upgrade
from app.store.steps.entry import Entry
from engines.core.verify import verify
from engines.registry import GAMES
from tests.hosting.support import all_rows, execute, glovebox, refusal_of, run
from tests.support.client import act_message, seated_table
from tests.support.postgres import empty_database
from tests.support.server import PROJECT, Server

pytestmark = pytest.mark.slow

AWKWARD = 'Zoë \u2028 \\n "🚗" %s :name $1\n'


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def target_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'target.db'}"
    return request.getfixturevalue("second_postgres_url")


@pytest.fixture
async def second_postgres_url(postgres_server):
    async with empty_database(postgres_server) as url:
        yield url


def entry(seq, guests=()):
    return Entry("t", seq, AWKWARD, "playing", 2**42, None, "", True, "{}", guests)


async def fill(url):
    """Puts something in every SQL table."""
    async with opened(url) as database:
        await migrate(database)
        store = Store(database, "node")
        guest, _ = await store.guests.create(AWKWARD, 1)
        await store.guests.create_link(guest.id, None, 2)
        await store.contents.put("c", "game", AWKWARD, 0)
        await execute(url, f"INSERT INTO uploads VALUES ('{guest.id}', 'c', 'a.csv', '{{}}', 3)")
        await store.log.create("game", bytes(32), entry(1, [guest.id]))
        await store.chat.add("t", "m", AWKWARD)
        result = "'t', 0, 'game', 6, NULL, 'Bot', 'easy', NULL, false, true, true"
        await execute(url, f"INSERT INTO results VALUES ({result})")
        for table, row in {
            "server_keys": "'push', 'key'",
            "subscriptions": "'s', (SELECT hash FROM tokens), 'e', 'p', 'a', 'site', 'en', 8",
            "outbox": f"'t', '{guest.id}', 'turn', 8, 0, ''",
            "clubs": "'k', 'link', 'Club', 8, 'CODE', 9, true, false, true, 3, 2, 1",
            "organisers": f"'k', '{guest.id}'",
            "members": f"'k', 'p', 1, 'Ann', '{guest.id}', 8, true, 0, NULL, NULL",
            "club_results": "'k', 'old', 0, 'game', 6, 'p', NULL, 1, true, false, 0, "
            "NULL, NULL, 1, false",
            "reviews": "'t', '{}'",
            "tallies": "'k', '', 'p', 1, 1, 1000, '{}'",
            "tournaments": "'cup', 'k', 8, '{}'",
            "entrants": "'cup', 'p', 1, false",
            "rounds": "'cup', 1, '{}'",
            "shares": "'t', 'standings', 'link'",
        }.items():
            await execute(url, f"INSERT INTO {table} VALUES ({row})")
        await execute(url, "INSERT INTO codes VALUES ('t', 'CODE', 7)")
        await execute(url, "INSERT INTO taken_down VALUES ('gone')")
        await execute(url, "INSERT INTO signed_out VALUES ('pass', 5)")
        await store.presence.beat(4)
        await store.presence.publish({"t": "{}"})


async def backup_of(url):
    file = io.BytesIO()
    async with opened(url) as database:
        await backup_file.write(file, snapshot(database))
    return file.getvalue()


async def load(url, data):
    async with opened(url) as database:
        return await restore(database, io.BytesIO(data))


def resealed(data, change):
    """A backup with other contents and an honest checksum."""
    *parts, _ = map(json.loads, gzip.decompress(data).split(b"\n")[:-1])
    change(parts)
    body = "".join(json.dumps(part, separators=(",", ":")) + "\n" for part in parts).encode()
    seal = {"type": "end", "sha256": hashlib.sha256(body).hexdigest()}
    return gzip.compress(body + json.dumps(seal).encode())


async def test_everything_but_presence_is_restored_to_either_kind(database_url, target_url):
    await fill(database_url)
    original = await all_rows(database_url)
    assert all(original.values())
    assert await load(target_url, await backup_of(database_url)) == 1
    assert await all_rows(target_url) == original | {"nodes": set(), "presence": set()}


async def test_a_backup_is_of_one_moment_and_holds_up_no_writer(database_url):
    await fill(database_url)
    async with opened(database_url) as database, aclosing(snapshot(database)) as parts:
        await anext(parts)
        assert await Store(database, "node").log.append(entry(2))
        rows = {batch.table: batch.rows async for batch in parts}
    assert rows["steps"] == [("t", 1, AWKWARD)]


async def test_a_game_backed_up_in_play_goes_on_from_the_copy(either_server, sqlite_url, tmp_path):
    file = tmp_path / "backup"
    table, guests = await seated_table(either_server, options={"sections": 12})
    async with guests[0].connect(table) as red:
        message = act_message(red.my_asks[0])
        ack = await red.send(message)
        await red.say("See you there")
        backing_up = asyncio.create_task(
            glovebox("backup", file, "--database-url", either_server.database_url)
        )
        while not backing_up.done():
            busy, (_, blue) = await seated_table(either_server, options={"sections": 12})
            async with blue.connect(busy) as socket:
                await socket.act(socket.my_asks[0])
        await backing_up
    assert file.stat().st_mode & 0o777 == 0o600
    await glovebox("restore", file, "--database-url", sqlite_url)
    rows = await all_rows(sqlite_url)
    assert sum(head[4] for head in rows["tables"]) == len(rows["steps"])
    async with (
        Server(sqlite_url) as copy,
        guests[0].on(copy).connect(table) as red,
        guests[1].on(copy).connect(table) as blue,
    ):
        assert await red.send(message) == ack
        assert [line["text"] for line in red.of_type("chat")] == ["See you there"]
        await asyncio.gather(red.play(Random(1)), blue.play(Random(2)))
        assert verify((await copy.http.get(f"/api/tables/{table}/record")).content, GAMES)


async def test_a_backup_can_go_through_pipes(sqlite_url, tmp_path):
    await fill(sqlite_url)
    data = await glovebox("backup", "-", "--database-url", sqlite_url)
    target = {"GLOVEBOX_DATABASE_URL": f"sqlite:///{tmp_path}/new.db"}
    assert await glovebox("restore", "-", stdin=data, env=target) == b"Restored 1 table.\n"


async def test_a_damaged_backup_is_refused_before_the_database_is_opened(sqlite_url, tmp_path):
    await fill(sqlite_url)
    good = await backup_of(sqlite_url)
    text = gzip.decompress(good)
    lines = [line + b"\n" for line in text.split(b"\n")[:-1]]

    def flipped(at):
        return good[:at] + bytes([good[at] ^ 255]) + good[at + 1 :]

    def unpacks_alike(data):
        """Now and then the changed byte only points at another copy of the same text."""
        with suppress(OSError, EOFError, zlib.error):
            return gzip.decompress(data) == text

    damaged = [
        text,
        good + good,
        gzip.compress(text.replace(b"playing", b"waiting")),
        *(gzip.compress(b"".join(lines[:at] + lines[at + 1 :])) for at in range(len(lines))),
        *(good[:length] for length in range(len(good))),
        # The first ten bytes of a gzip file hold only a date and the like.
        *(data for data in map(flipped, range(10, len(good))) if not unpacks_alike(data)),
    ]
    for data in damaged:
        with pytest.raises(BadBackup):
            await load(f"sqlite:///{tmp_path}/new.db", data)
    assert not (tmp_path / "new.db").exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda parts: parts[0].update(format=2, schema=None), "newer Glovebox"),
        (lambda parts: parts[0].update(schema="9999"), "newer Glovebox"),
        (lambda parts: parts[-1]["rows"].append(parts[-1]["rows"][0]), "do not fit"),
        (lambda parts: parts[-1].update(table="unheard_of"), "do not fit"),
    ],
    ids=["format", "schema", "repeated rows", "unknown table"],
)
async def test_a_backup_that_cannot_be_loaded_changes_nothing(
    sqlite_url, target_url, change, cause
):
    await fill(sqlite_url)
    with pytest.raises(BadBackup, match=cause):
        await load(target_url, resealed(await backup_of(sqlite_url), change))
    assert await all_rows(target_url) == {}


async def test_a_database_in_use_is_refused_unchanged(database_url):
    await fill(database_url)
    before = await all_rows(database_url)
    with pytest.raises(WrongDatabase, match="not empty"):
        await load(database_url, await backup_of(database_url))
    assert await all_rows(database_url) == before


async def test_an_older_backup_loads_where_a_server_has_only_been_started(sqlite_url, target_url):
    async with opened(sqlite_url) as old, old.transaction() as transaction:
        await transaction.run_sync(upgrade, "0001")
        await transaction.exec_driver_sql("INSERT INTO contents VALUES ('c', 'game', 'body')")
    async with opened(target_url) as new:
        await migrate(new)
        await Store(new, "node").presence.beat(1)
    await load(target_url, await backup_of(sqlite_url))
    assert (await all_rows(target_url))["contents"] == {("c", "game", "body", len("body"), 0)}


async def test_a_newer_database_is_refused_untouched(database_url):
    await fill(database_url)
    data = await backup_of(database_url)
    await execute(database_url, "UPDATE alembic_version SET version_num = '9999'")
    before = await all_rows(database_url)
    for attempt in (lambda: backup_of(database_url), lambda: load(database_url, data)):
        with pytest.raises(Failure, match="newer Glovebox"):
            await attempt()
    serve = ("serve", "--host", "127.0.0.1", "--port", 0, "--database-url", database_url)
    assert "newer Glovebox" in await refusal_of(*serve)
    assert await all_rows(database_url) == before


async def test_a_failed_backup_spoils_no_file(sqlite_url, tmp_path):
    await fill(sqlite_url)
    database, yesterday = Path(sqlite_url.removeprefix("sqlite:///")), tmp_path / "yesterday"
    yesterday.write_bytes(await backup_of(sqlite_url))
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert "not a backup" in await refusal_of("backup", database, "--database-url", sqlite_url)
    mistyped = ("--database-url", f"{sqlite_url}x")
    assert "There is no database" in await refusal_of("backup", yesterday, *mistyped)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize("target", ["games.backup", "- > piped"])
async def test_a_full_disk_gives_one_line_and_leaves_yesterdays_backup(
    postgres_url, tmp_path, target
):
    await fill(postgres_url)
    yesterday = await backup_of(postgres_url)
    (tmp_path / "games.backup").write_bytes(yesterday)
    noise = Random(1).randbytes(200_000).hex()
    await execute(postgres_url, f"UPDATE chat SET body = '{noise}'")
    # No file may grow past a few kilobytes.
    script = f'cd "$1" && ulimit -f 16 && exec "$0" -m app backup {target}'
    env = {"GLOVEBOX_DATABASE_URL": postgres_url, "PYTHONPATH": str(PROJECT)}
    done = await run("sh", "-c", script, sys.executable, tmp_path, env=env)
    (line,) = done.stderr.decode().splitlines()
    assert (done.returncode, line.partition(": ")[2]) == (1, "File too large. No backup was made.")
    assert {file.name for file in tmp_path.iterdir()} <= {"games.backup", "piped"}
    assert (tmp_path / "games.backup").read_bytes() == yesterday


async def test_a_backup_names_its_database(database_url, tmp_path):
    await fill(database_url)
    async with opened(database_url) as database:
        named = f"database {database.place}.".encode()
    assert named in await glovebox("backup", tmp_path / "file", "--database-url", database_url)
    piped = await run(sys.executable, "-m", "app", "backup", "-", "--database-url", database_url)
    assert named in piped.stderr


async def test_the_default_file_is_not_saved_once_the_server_has_left_it(postgres_url, tmp_path):
    here = {"cwd": tmp_path, "env": {"PYTHONPATH": str(PROJECT)}}
    command = ("env", f"PYTHONPATH={PROJECT}", sys.executable, "-m", "app")
    await fill(f"sqlite:///{tmp_path}/glovebox.db")
    async with Server(postgres_url, command=command, cwd=tmp_path):
        assert "last used the database" in await refusal_of("backup", "a", **here)
    await glovebox("backup", "a", "--database-url", "sqlite:///glovebox.db", **here)
    async with (
        Server("", command=command, cwd=tmp_path),
        Server(postgres_url, command=command, cwd=tmp_path),
    ):
        await glovebox("backup", "a", **here)


async def test_big_rows_go_in_short_lines(sqlite_url, target_url):
    await fill(sqlite_url)
    async with opened(sqlite_url) as database:
        for number in range(5):
            await Store(database, "node").contents.put(f"big{number}", "game", "x" * 400_000, 0)
    data = await backup_of(sqlite_url)
    assert max(map(len, gzip.decompress(data).split(b"\n"))) < 1_000_000
    await load(target_url, data)
    assert (await all_rows(target_url))["contents"] == (await all_rows(sqlite_url))["contents"]


async def test_a_restore_that_fills_the_disk_leaves_no_database(sqlite_url, tmp_path):
    await fill(sqlite_url)
    await execute(sqlite_url, f"UPDATE chat SET body = '{'x' * 2_000_000}'")
    (tmp_path / "games.backup").write_bytes(await backup_of(sqlite_url))
    script = 'ulimit -f 1000 && exec "$0" -m app restore "$1/games.backup"'
    env = {"GLOVEBOX_DATABASE_URL": f"sqlite:///{tmp_path}/new.db"}
    done = await run("sh", "-c", script, sys.executable, tmp_path, env=env)
    assert done.stderr.decode().endswith("new.db: disk I/O error\n")
    assert list(tmp_path.glob("new.db*")) == []
