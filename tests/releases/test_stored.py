"""What any release has stored opens whole, and plays on."""

import asyncio
import json
from itertools import product

import pytest

from app.store import schema
from app.store.steps.entry import SeatResult
from engines.core import Upload
from engines.core.content import digest_of
from engines.core.verify import UnsoundRecord, verify
from engines.registry import GAMES
from tests.hosting.support import all_rows, eventually, glovebox
from tests.releases.filling import CHAT, CONDITIONS, play
from tests.releases.pinned import RELEASES
from tests.support.client import Guest
from tests.support.server import Server

# The waiting rooms are as old as their release.
KEEP_ALL = {"waiting_room_days": 36_500}


def holds(today, then):
    """The same, but for fields that have been added."""
    if isinstance(then, dict) and isinstance(today, dict):
        return all(name in today and holds(today[name], then[name]) for name in then)
    if isinstance(then, list) and isinstance(today, list):
        return len(today) == len(then) and all(map(holds, today, then))
    return today == then


async def check_what_it_holds(table, guests):
    host, path = guests[0], f"/api/tables/{table['id']}"
    shown = await host.call("GET", path)
    for name in (
        "game",
        "status",
        "paused",
        "options",
        "settings",
        "commitment",
        "rematch",
        "host",
    ):
        assert holds(shown[name], table[name]), name
    for seat, then in zip(shown["seats"], table["seats"], strict=True):
        assert all(seat[name] == then[name] for name in ("name", "member", "bot", "wins"))
    assert shown["seq"] >= table["seq"]
    assert table["id"] in [own["id"] for own in await host.call("GET", "/api/guests/me/tables")]
    assert (await host.request("GET", f"/t/{table['id']}")).status_code == 200
    uploads = (await host.call("GET", "/api/games/grandstand/content"))["mine"]
    assert holds(uploads, table["uploads"])
    if "record" in table:
        assert holds(await host.call("GET", f"{path}/record"), table["record"])
    async with host.connect(table["id"]) as socket:
        assert (len(socket.state["you"]), socket.state["fault"]) == (1, None)
        assert (await socket.wait(lambda: socket.of_type("chat")))[-1]["text"] == CHAT


async def play_on(table, guests):
    host, path = guests[0], f"/api/tables/{table['id']}"
    if table["status"] == "waiting":
        await host.do(table["id"], "start")
        await play(table["id"], guests, steps=8)
        ending = await host.request("POST", f"{path}/end", {"scored": True})
        # A short game may have ended by itself.
        assert ending.is_success or ending.json()["error"]["code"] == "finished"
    elif table["status"] == "playing":
        if table["paused"]:
            await host.do(table["id"], "resume")
        await play(table["id"], guests)
    assert verify((await host.request("GET", f"{path}/record")).content, GAMES)
    assert await host.call("GET", f"{path}/replay")


async def check(server, tables):
    seated = [(table, [Guest(server, *guest) for guest in table["guests"]]) for table in tables]
    await asyncio.gather(*(check_what_it_holds(*each) for each in seated))
    await asyncio.gather(*(play_on(*each) for each in seated))
    assert "Traceback" not in server.output


@pytest.mark.parametrize("source", ["sqlite", "backup"])
def test_every_game_is_kept_in_every_condition(source):
    tables = [table for release in RELEASES for table in release.load("tables")[source]]
    kept = {(table["game"], "paused" if table["paused"] else table["status"]) for table in tables}
    assert kept == set(product(GAMES, CONDITIONS))
    assert any(table["rematch"] for table in tables)
    assert any(table["uploads"] for table in tables)


@pytest.mark.slow
async def test_a_sqlite_file_opens_and_plays_on(release, sqlite_url, tmp_path):
    (tmp_path / "glovebox.db").write_bytes(release.read("glovebox.db"))
    async with Server(sqlite_url, **KEEP_ALL) as server:
        await check(server, release.load("tables")["sqlite"])


@pytest.mark.slow
async def test_old_tables_gain_result_rows_and_keep_their_seasons(release, database_url):
    await glovebox("restore", release.path("postgres.gz"), "--database-url", database_url)
    tables = release.load("tables")["backup"]
    finished = {table["id"]: table for table in tables if table["status"] == "finished"}
    async with Server(database_url, **KEEP_ALL) as server:

        async def all_filled_in():
            fields = [
                dict(zip(schema.results.c.keys(), row, strict=True))
                for row in (await all_rows(database_url))["results"]
            ]
            rows = sorted(SeatResult(**each) for each in fields)
            return rows if {row.table_id for row in rows} >= finished.keys() else None

        rows = await eventually(all_filled_in)
        for table_id, table in finished.items():
            own = [row for row in rows if row.table_id == table_id]
            record = await Guest(server, *table["guests"][0]).call(
                "GET", f"/api/tables/{table_id}/record"
            )
            assert [row.place for row in own] == record["result"]["places"]
            assert [row.seat for row in own if row.won] == table["record"]["result"]["winners"]
    stored = await all_rows(database_url)
    content = schema.tables.c.keys().index("content_id")
    named = {row[content] for row in stored["tables"] if GAMES[row[1]].content}
    assert named == {row[0] for row in stored["contents"]}


@pytest.mark.slow
async def test_a_backup_of_postgres_opens_and_plays_on(release, database_url):
    # Under a server that is already running, as it is after `docker compose up`.
    async with Server(database_url, **KEEP_ALL) as server:
        assert (await server.http.get("/")).status_code == 200
        await glovebox("restore", release.path("postgres.gz"), "--database-url", database_url)
        await check(server, release.load("tables")["backup"])


@pytest.mark.slow
def test_records_are_still_sound(release):
    records = release.records()
    assert len(records) > len(GAMES)
    for record in records:
        assert verify(record, GAMES)


@pytest.mark.slow
def test_a_forged_move_in_an_old_record_is_still_caught(release):
    for record in map(json.loads, release.records()):
        moves = [step for step in record["steps"] if step["seat"] is not None]
        if moves:
            moves[-1]["key"] = "never asked"
            with pytest.raises(UnsoundRecord):
                verify(json.dumps(record).encode(), GAMES)


@pytest.mark.slow
@pytest.mark.parametrize("action", [{"type": "timer", "id": "?"}, {"type": "lay"}])
def test_older_rules_excuse_no_step_that_the_game_never_asked_for(release, action):
    for record in map(json.loads, release.records()):
        if steps := [step for step in record["steps"][1:] if step["events"]]:
            steps[-1]["action"] = action
            with pytest.raises(UnsoundRecord):
                verify(json.dumps(record).encode(), GAMES)


def test_exported_seasons_read_as_they_did(release):
    def read(name, data):
        return digest_of(GAMES["grandstand"].content.parse(Upload(name, data)).content)

    season = release.load("season")
    assert read("season.xlsx", release.path("season.xlsx").read_bytes()) == season["id"]
    assert "drivers" in season["sheets"]
    for name, sheet in season["sheets"].items():
        assert read(f"{name}.csv", sheet["csv"].encode()) == sheet["id"], name
