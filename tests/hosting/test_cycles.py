"""Collections are rare, so whatever comes and goes must be freed without one."""

import asyncio
import json
import signal
import sys
from random import Random

import pytest

from engines.registry import GAMES
from tests.hosting import garbage_probe
from tests.support.client import seated_table
from tests.support.server import Server

pytestmark = pytest.mark.slow
PROBED = (sys.executable, "-m", garbage_probe.__name__)


async def garbage_of(server):
    """What of ours has become garbage since the last call, by the time that every room has gone."""

    def reports():
        return server.output.rpartition("\n")[0].split(garbage_probe.MARK)[1:]

    found = set()
    async with asyncio.timeout(60):
        while True:
            await server.http.get("/healthz")  # by when the last request has been wound up
            seen = len(reports())
            server.process.send_signal(signal.SIGUSR1)
            while len(reports()) == seen:
                await asyncio.sleep(0.05)
            report = json.loads(reports()[-1].splitlines()[0])
            found.update(report["ours"])
            if not report["rooms"]:
                return found


async def test_a_refused_upload_leaves_none(sqlite_url):
    limit, upload = 200_000, "/api/games/grandstand/content"

    async def of_unknown_length():
        for _ in range(3):
            yield b" " * limit

    async with Server(
        sqlite_url, command=PROBED, max_upload_bytes=limit, max_body_bytes=limit
    ) as server:
        red = await server.guest()
        await garbage_of(server)
        answers = [
            await red.request("POST", upload, files={"file": ("bad.csv", b"x" * limit)}),
            await red.request("POST", upload, files={"file": ("big.csv", b"x" * (limit + 1))}),
            await red.request("POST", upload, content=of_unknown_length()),
            await red.request("POST", "/api/guests", content=of_unknown_length()),
        ]
        assert [answer.status_code for answer in answers] == [422, 413, 413, 413]
        assert await garbage_of(server) == set()


async def test_tables_and_their_connections_leave_none(sqlite_url):
    async with Server(sqlite_url, command=PROBED, idle_room_seconds=1) as server:
        await garbage_of(server)
        await asyncio.gather(*(play_a_little_and_leave(server, game) for game in GAMES))
        table, [red, _] = await seated_table(server)
        async with red.connect(table) as player:
            await red.call("GET", f"/api/tables/{table}/frames?session=a")
            await red.call("DELETE", f"/api/tables/{table}")
            assert await player.closed() == 4404
        assert await garbage_of(server) == set()
        assert "Traceback" not in server.output


async def play_a_little_and_leave(server, game):
    table, [red] = await seated_table(server, game, people=1, bots=["easy"])
    async with red.connect(table) as player, server.watch(table) as watcher:
        await player.say("Hello")
        await player.send("not a message")
        watcher.raw.transport.abort()
        await player.play(Random(1), until=lambda state: state["seq"] > 6)
        await red.do(table, "pause")
