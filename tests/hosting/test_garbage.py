import asyncio
import gc
import socket
import sys
import weakref
from types import FrameType

import httpx
import pytest
import uvicorn

from app.cli.garbage import CollectingServer, Collector
from app.cli.serve import web_server_config
from app.settings import Settings
from app.store.database import Database
from app.store.migrate import migrate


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


def test_a_little_garbage_waits_but_not_for_ever():
    now = 0
    collector = Collector(lambda: now)
    little = garbage(0.05)
    now = 29
    collector.look()
    assert little() is not None
    now = 31
    collector.look()
    assert little() is None


async def test_a_running_server_collects_when_its_memory_has_grown():
    async def nothing(scope, receive, send):
        pass

    config = uvicorn.Config(nothing, host="127.0.0.1", port=0, lifespan="off", log_config=None)
    server = CollectingServer(config)
    much = garbage(0.4)
    assert much() is not None
    serving = asyncio.create_task(server.serve())
    async with asyncio.timeout(20):  # sooner than time alone would bring a collection
        while much():
            await asyncio.sleep(0.05)
    server.should_exit = True
    await serving


@pytest.mark.slow
async def test_a_refused_upload_is_freed_without_waiting_for_a_collection(sqlite_url):
    limit = 200_000
    database = Database(sqlite_url)
    await migrate(database)
    settings = Settings(max_upload_bytes=limit, max_body_bytes=limit)
    config = web_server_config(settings, database)
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(config)
    serving = asyncio.create_task(server.serve([listener]))

    async def of_unknown_length():
        for _ in range(3):
            yield b" " * limit

    url, upload = f"http://127.0.0.1:{listener.getsockname()[1]}", "/api/games/grandstand/content"
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
        (await http.post("/api/guests", json={"name": "Red"})).raise_for_status()
        gc.collect()
        gc.disable()
        answers = [
            await http.post(upload, files={"file": ("bad.csv", b"x" * limit)}),
            await http.post(upload, files={"file": ("big.csv", b"x" * (limit + 1))}),
            await http.post(upload, content=of_unknown_length()),
            await http.post("/api/guests", content=of_unknown_length()),
        ]
        assert [answer.status_code for answer in answers] == [422, 413, 413, 413]
        await http.get("/healthz")  # by when the last request has been wound up
        assert frames_in_garbage() == []
    server.should_exit = True
    await serving


def frames_in_garbage():
    """Of our own functions. A frame keeps its variables, however large."""
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    gc.set_debug(0)
    frames = [each for each in gc.garbage if isinstance(each, FrameType)]
    gc.garbage.clear()
    return [f.f_code.co_name for f in frames if f.f_globals["__name__"].startswith("app.")]
