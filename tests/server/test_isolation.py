"""One table's trouble stays at that table."""

import asyncio
import socket
import sys
from random import Random

import pytest
from websockets.frames import Frame, Opcode

from tests.support.client import seated_table
from tests.support.server import Server

pytestmark = pytest.mark.slow

# A server whose Off Road Fun breaks in the named function once a die has been rolled in the race.
BROKEN = """
import dataclasses, sys
from app.cli import main
from engines import registry

game, part = registry.GAMES["off-road"], sys.argv.pop(1)

def broken(race, *rest):
    if race.options.sections == 12 and race.phase == "guess":
        raise RuntimeError("a bug")
    return getattr(game, part)(race, *rest)

registry.GAMES["off-road"] = dataclasses.replace(game, **{part: broken})
main()
"""


@pytest.mark.parametrize("part", ["decide", "asks", "public", "private"])
async def test_a_bug_in_an_engine_stops_one_table_and_keeps_its_steps(sqlite_url, part):
    async with Server(sqlite_url, command=(sys.executable, "-c", BROKEN, part)) as server:
        table, (red,) = await seated_table(
            server, people=1, bots=["easy"], options={"sections": 12}
        )
        async with red.connect(table) as player:
            while not player.state["fault"]:
                await player.until(lambda state: state["fault"] or player.my_asks)
                if not player.state["fault"]:
                    await player.reach((await player.act(player.my_asks[0])).get("seq", 0))
            assert "safe" in player.state["fault"]
        assert "RuntimeError: a bug" in server.output

        other, (blue,) = await seated_table(server, people=1, bots=["hard"])
        async with blue.connect(other) as unharmed:
            assert (await unharmed.play(Random(1)))["result"]

    async with Server(sqlite_url) as mended, red.on(mended).connect(table) as back:
        assert back.state["seq"] >= player.state["seq"]
        assert (await back.play(Random(1)))["result"]


async def test_a_reader_who_stalls_delays_nobody_and_is_put_out(sqlite_url):
    async with Server(sqlite_url, silence_seconds=600) as server:
        table, (red, _) = await seated_table(server)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        async with server.watch(table, sock=narrow) as stalled, red.connect(table) as player:
            await player.until(lambda state: state["watchers"]["count"] == 1)
            stalled.raw.transport.pause_reading()
            while player.state["watchers"]["count"]:
                offer = next(ask for ask in player.state["asks"] if ask["kind"] == "reshuffle")
                await player.reach((await player.act(offer))["seq"])
                player.frames.clear()
            stalled.raw.transport.resume_reading()
            assert await stalled.closed() == 1013


async def test_a_sender_who_never_reads_is_put_out(server):
    table, (red, _) = await seated_table(server)
    async with server.watch(table) as deaf, red.connect(table) as player:
        await player.until(lambda state: state["watchers"]["count"] == 1)
        deaf.raw.transport.pause_reading()
        # Not by `send`, which would wait for ever once the server had stopped reading.
        wrong = Frame(Opcode.TEXT, b'{"type": "%s"}' % (b"x" * 200)).serialize(mask=True)
        while player.state["watchers"]["count"]:
            deaf.raw.transport.write(wrong * 20)
            await asyncio.sleep(0.01)
        deaf.raw.transport.abort()
        assert (await player.act(player.my_asks[0]))["type"] == "ack"
