import asyncio
import gc
import socket
import sys
import weakref
from contextlib import asynccontextmanager

import httpx
import pytest
import uvicorn

from app.cli.garbage import CollectingServer, Collector
from app.web.http_wire import HttpWire


@pytest.fixture(autouse=True)
def pythons_own_collector_afterwards():
    yield
    gc.unfreeze()
    gc.enable()


class Cycle:
    def __init__(self, blocks):
        self.itself, self.load = self, [[] for _ in range(blocks)]


def garbage(share_of_memory):
    return weakref.ref(Cycle(int(sys.getallocatedblocks() * share_of_memory)))


@asynccontextmanager
async def serving(server):
    """Yields its port."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            await task


async def collected(reference):
    async with asyncio.timeout(20):
        while reference():
            await asyncio.sleep(0.05)


def test_a_little_garbage_waits_for_six_hours():
    times = iter([0, 21_599, 21_601, 21_601])
    collector = Collector(lambda: next(times))
    assert not gc.isenabled()
    little = weakref.ref(Cycle(1_000))
    collector.look()
    assert little() is not None
    collector.look()
    assert little() is None


@pytest.mark.slow
def test_old_garbage_waits_until_the_heap_has_trebled():
    collector, blocks = Collector(lambda: 0), sys.getallocatedblocks()
    kept = [Cycle(blocks // 3)]
    collector.look()
    old = weakref.ref(kept.pop())
    new = garbage(0.3)
    collector.look()
    assert (old() is None, new() is None) == (False, True)
    kept.append(Cycle(blocks * 2))
    collector.look()
    assert old() is None


def test_large_requests_must_go_on_for_long_before_everything_is_walked(monkeypatch):
    collector = Collector(lambda: 0)

    def receive(bytes_a_block):
        total = HttpWire.large_request_bytes + sys.getallocatedblocks() * bytes_a_block
        monkeypatch.setattr(HttpWire, "large_request_bytes", total)
        collector.look()

    kept = [Cycle(1)]
    receive(30)
    old, new = weakref.ref(kept.pop()), weakref.ref(Cycle(1))
    receive(30)
    assert (old() is None, new() is None) == (False, True)
    receive(200)
    assert old() is None


@pytest.mark.slow
async def test_a_running_server_collects_after_growth_and_after_large_requests():
    async def read_it_all(scope, receive, send):
        while (await receive())["more_body"]:
            pass
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})

    config = uvicorn.Config(read_it_all, http=HttpWire, lifespan="off", log_config=None)
    async with serving(CollectingServer(config)) as port:
        for _ in range(2):
            await collected(garbage(0.3))
        little = weakref.ref(Cycle(1_000))
        body = bytes(sys.getallocatedblocks() * 30)
        async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
            (await http.post(f"http://127.0.0.1:{port}", content=body)).raise_for_status()
        await collected(little)
