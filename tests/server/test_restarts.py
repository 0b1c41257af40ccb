import asyncio
from contextlib import suppress
from random import Random

import pytest

from tests.support.client import act_message, seated_table
from tests.support.server import Server

pytestmark = pytest.mark.slow


async def test_after_kill_9_under_play_at_fifty_tables_no_step_that_anyone_saw_is_missing(
    database_url,
):
    async with Server(database_url) as server:
        tables = [await seated_table(server) for _ in range(50)]
        sockets = [
            (table, await guest.connect(table).__aenter__())
            for table, guests in tables
            for guest in guests
        ]

        async def play(socket, seed):
            with suppress(ConnectionError):
                await socket.play(Random(seed))
            await socket.__aexit__()

        players = [asyncio.create_task(play(socket, n)) for n, (_, socket) in enumerate(sockets)]
        await sockets[25][1].reach(25)
        server.kill()
        await asyncio.gather(*players)
        assert sum(socket.state["result"] is None for _, socket in sockets) > 90

        await server.start()
        for table, socket in sockets:
            async with server.watch(table) as after:
                assert after.state["seq"] >= max(frame.get("seq", 0) for frame in socket.frames)
                if after.state["seq"] == socket.state["seq"]:
                    assert after.state["view"] == socket.state["view"]


async def test_a_message_and_the_chat_are_remembered_through_a_restart(database_url):
    async with Server(database_url) as server:
        table, (red, _) = await seated_table(server)
        async with red.connect(table) as socket:
            message = act_message(socket.my_asks[0])
            acks = await socket.send(message), await socket.say("Hello", id="hello")
        async with red.connect(table) as socket:
            log = socket.state["log"]
        await server.restart()
        async with red.connect(table) as socket:
            assert (await socket.send(message), await socket.say("Hello", id="hello")) == acks
            assert [line["text"] for line in socket.of_type("chat")] == ["Hello"]
            first = socket.of_type("state")[0]
            assert (first["seq"], first["log"], first["events"]) == (5, log, [])


async def test_a_stored_deadline_is_met_after_a_restart_with_nobody_there(database_url):
    async with Server(database_url) as server:
        table, (host,) = await seated_table(server, people=0, bots=["easy"] * 2, pace="normal")
        await host.do(table, "pause")
        await host.call("PATCH", f"/api/tables/{table}", {"settings": {"pace": "instant"}})
        await host.do(table, "resume")
        await server.restart()
        async with asyncio.timeout(60):
            # The list is made from head rows, so asking for it wakes no table.
            while (await host.call("GET", "/api/guests/me/tables"))[0]["status"] != "finished":
                await asyncio.sleep(0.2)
        assert (await host.call("GET", f"/api/tables/{table}/record"))["result"]["winners"]


async def test_an_idle_room_is_dropped_and_rebuilt_the_same(sqlite_url):
    async with Server(sqlite_url, idle_room_seconds=0.1) as server:
        table, (red,) = await seated_table(server, people=1, bots=["hard"])
        async with red.connect(table) as socket:
            before = await socket.play(
                Random(1), until=lambda state: state["seq"] > 20 and socket.my_asks
            )
        await asyncio.sleep(2.5)
        async with red.connect(table) as socket:
            assert {**socket.state, "events": [], "log": [], "build": ""} == {
                **before,
                "events": [],
                "log": [],
                "build": "",
            }
