"""The lighter WebSocket behaves as uvicorn's own does, and the application runs on either."""

import asyncio
import sys
from contextlib import asynccontextmanager

import pytest
import uvicorn
from websockets.asyncio.client import connect
from websockets.frames import Frame, Opcode

from app.web.wire import Wire, write_now_of
from tests.support.client import seated_table
from tests.support.postgres import free_port
from tests.support.server import Server


@asynccontextmanager
async def connected_to(converse, **options):
    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await converse(write_now_of(scope), receive)

    port = free_port()
    config = uvicorn.Config(app, port=port, ws=Wire, lifespan="off", log_config=None)
    config.load()
    server = uvicorn.Server(config)
    server.lifespan = config.lifespan_class(config)
    await server.startup()
    try:
        url = f"ws://127.0.0.1:{port}"
        async with connect(url, compression=None, max_size=None, proxy=None, **options) as client:
            yield client, *server.server_state.connections
    finally:
        await server.shutdown()


async def test_frames_on_either_side_of_each_length_arrive_whole():
    texts = [*("x" * size for size in (0, 125, 126, 65_535, 65_536)), "é" * 63, "🚗" * 20_000]

    async def converse(write_now, receive):
        for text in texts:
            await receive()
            assert write_now(text.encode())
        await receive()

    async with connected_to(converse) as (client, _):
        for text in texts:
            await client.send("next")
            assert await client.recv() == text


async def test_a_flood_stops_the_reading_and_then_comes_in_order():
    begin, heard = asyncio.Event(), []

    async def converse(write_now, receive):
        await begin.wait()
        while len(heard) < 100:
            heard.append((await receive())["text"])
        write_now(b"all heard")
        await receive()

    async with connected_to(converse) as (client, wire), asyncio.timeout(60):
        for number in range(100):
            await client.send(str(number))
        while wire.transport.is_reading():
            await asyncio.sleep(0.01)
        begin.set()
        assert await client.recv() == "all heard"
    assert heard == [str(number) for number in range(100)]


async def test_nothing_more_is_taken_for_a_client_that_is_behind_or_gone():
    answers = asyncio.Queue()

    async def converse(write_now, receive):
        answers.put_nowait(all(write_now(b"x" * 100_000) for _ in range(1_000)))
        await receive()
        answers.put_nowait(write_now(b"too late"))

    async with connected_to(converse, max_queue=1) as (client, _):
        assert await answers.get() is False
        client.transport.abort()
        assert await answers.get() is False


async def test_a_client_that_never_reads_its_last_frames_is_hung_up_on():
    async def converse(write_now, receive):
        await receive()
        while write_now(b"x" * 100_000):
            pass

    async with connected_to(converse) as (client, wire), asyncio.timeout(60):
        wire.close_timeout = 0
        client.transport.pause_reading()
        await client.send("begin")
        while not wire.disconnected:
            await asyncio.sleep(0.01)
        client.transport.abort()


@pytest.mark.slow
async def test_the_application_plays_under_a_server_without_it(sqlite_url):
    program = "from app.cli import main, serve; serve.Wire = 'websockets-sansio'; main()"
    async with Server(sqlite_url, command=(sys.executable, "-c", program)) as server:
        table, (red, _) = await seated_table(server)
        async with red.connect(table) as player, server.watch(table) as watcher:
            ask = next(ask for ask in player.state["asks"] if ask.get("key"))
            answer = await player.act(ask, ask["actions"][0])
            assert answer["type"] == "ack"
            await red.call("DELETE", f"/api/tables/{table}")
            assert await watcher.closed() == 4404
        assert "Traceback" not in server.output


async def test_a_burst_of_bad_messages_does_not_keep_the_node_to_itself(server):
    table, (red, _) = await seated_table(server)
    async with connect(
        f"{server.url.replace('http', 'ws')}/api/tables/{table}/ws", proxy=None
    ) as raw:
        raw.transport.write(Frame(Opcode.TEXT, b"{}").serialize(mask=True) * 20_000)
        await red.do(table, "pause")
        refusals = 0
        while '"paused":true' not in (frame := await raw.recv()):
            refusals += '"bad_message"' in frame
        raw.transport.abort()
    assert refusals < 20_000
