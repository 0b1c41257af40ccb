"""What any released version has stored must open, and play on."""

import asyncio
import json
from itertools import product

import pytest

from engines.core.verify import verify
from engines.registry import GAMES
from tests.hosting.make_backup import BACKUPS, play
from tests.hosting.support import glovebox
from tests.support.client import Guest
from tests.support.server import Server

VERSIONS = sorted(backup.stem for backup in BACKUPS.glob("*.gz"))


def tables_of(version):
    return [json.loads(line) for line in (BACKUPS / f"{version}.jsonl").read_text().splitlines()]


async def check(server, table):
    guests = [Guest(server, *guest) for guest in table["guests"]]
    host, path = guests[0], f"/api/tables/{table['id']}"
    assert [own["id"] for own in await host.call("GET", "/api/guests/me/tables")] == [table["id"]]
    assert (await host.request("GET", f"/t/{table['id']}")).status_code == 200
    async with host.connect(table["id"]) as socket:
        first = socket.of_type("state")[0]
        assert (first["you"], first["fault"]) == ([0], None)
        assert (first["status"], first["commitment"]) == (table["status"], table["commitment"])
        assert first["seq"] >= table["seq"]
        assert (await socket.wait(lambda: socket.of_type("chat")))[0]["text"] == "Good luck 🚗"
    if table["status"] == "waiting":
        await host.do(table["id"], "start")
        await play(table["id"], guests, steps=8)
        ending = await host.request("POST", f"{path}/end", {"scored": True})
        # A short game may have ended by itself.
        assert ending.is_success or ending.json()["error"]["code"] == "finished"
    elif table["status"] == "playing":
        await play(table["id"], guests)
    else:
        assert first["result"] == table["result"]
    assert verify((await host.request("GET", f"{path}/record")).content, GAMES)
    assert await host.call("GET", f"{path}/replay")


def test_every_game_is_kept_in_every_status():
    kept = {(table["game"], table["status"]) for v in VERSIONS for table in tables_of(v)}
    assert kept == set(product(GAMES, ("waiting", "playing", "finished")))


@pytest.mark.slow
@pytest.mark.parametrize("version", VERSIONS)
async def test_a_backup_opens_and_plays_on(version, database_url):
    # Under a server that is already running, as it is after `docker compose up`.
    async with Server(database_url) as server:
        assert (await server.http.get("/")).status_code == 200
        await glovebox("restore", BACKUPS / f"{version}.gz", "--database-url", database_url)
        await asyncio.gather(*(check(server, table) for table in tables_of(version)))
        assert "Traceback" not in server.output
