"""What one guest with a script might do to the benchmark's own server, from one address."""

import asyncio
import json
import os
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count, cycle
from multiprocessing.synchronize import Event
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from engines.core import Json
from engines.registry import GAMES
from tests.engines.grandstand.sheets.test_limits import shared

# The server believes this header from its own machine, as it would from a proxy.
_ADDRESS = {"x-forwarded-for": "192.0.2.66"}
_AT_ONCE = 16
_DEAF_SOCKETS = 20
_BOT_TABLES = 40


class Script:
    def __init__(self, http: httpx.AsyncClient, begun: Event) -> None:
        self.http, self.begun = http, begun

    async def post(self, path: str, **body: Any) -> Any:
        return (await self.http.post(path, json=body)).raise_for_status().json()

    async def table(self, game: str, seats: int, **options: Any) -> str:
        wanted = {"options": options, "settings": {"pace": "instant"}}
        return "/api/tables/" + str(
            (await self.post("/api/tables", game=game, seats=seats, **wanted))["id"]
        )

    async def socket(self, table: str, **options: Any) -> ClientConnection:
        url = f"{self.http.base_url}{table}/ws".replace("http", "ws", 1)
        headers = _ADDRESS | {"authorization": self.http.headers["authorization"]}
        return await connect(url, additional_headers=headers, proxy=None, max_size=None, **options)

    async def flood(self, *requests: Callable[[], Awaitable[object]]) -> None:
        """Each lane asks again as soon as it is answered, whatever the answer."""

        async def lane(request: Callable[[], Awaitable[object]]) -> None:
            while True:
                await request()

        self.begun.set()
        await asyncio.gather(*(lane(requests[n % len(requests)]) for n in range(_AT_ONCE)))

    def change(self, table: str, changes: Json) -> Awaitable[object]:
        return self.http.patch(table, json=changes)


async def _bomb_uploads(script: Script) -> None:
    files = {"file": ("season.xlsx", shared(" " + "x" * 1_000_000))}
    await script.flood(lambda: script.http.post("/api/games/grandstand/content", files=files))


async def _fill_queues(script: Script) -> None:
    """Options that just fit, and 60 KB that do not, before sockets that never read."""
    table, numbers, deaf = await script.table("grandstand", 2), count(), []
    for _ in range(_DEAF_SOCKETS):
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect((script.http.base_url.host, script.http.base_url.port))
        deaf.append(await script.socket(table, sock=narrow, ping_interval=None))
        deaf[-1].transport.pause_reading()

    def entries(how_many: int, length: int) -> Json:
        names = [f"{next(numbers)}".ljust(length, "é") for _ in range(how_many)]
        return {"options": {"entries": names}}

    (await script.http.patch(table, json=entries(150, 40))).raise_for_status()
    await script.flood(
        lambda: script.change(table, entries(150, 40)),
        lambda: script.change(table, entries(480, 60)),
    )


async def _change_and_chat(script: Script) -> None:
    table, numbers = await script.table("off-road", 2), count(1)
    talkers = cycle([await script.socket(table, max_queue=None) for _ in range(_AT_ONCE // 2)])

    async def chat() -> None:
        talker, message_id = next(talkers), str(next(numbers))
        await talker.send(json.dumps({"type": "chat", "id": message_id, "text": "x" * 500}))
        await asyncio.sleep(0.01)

    await script.flood(
        lambda: script.change(table, {"settings": {"turn_seconds": next(numbers)}}), chat
    )


async def _read_a_long_game(script: Script) -> None:
    table = await script.table("grandstand", 1, races=0, drivers_each=0)
    await script.post(f"{table}/seats")
    await script.post(f"{table}/start")
    async with await script.socket(table) as host:
        key = json.loads(await host.recv())["asks"][0]["key"]
        skip = {"type": "act", "id": "1", "seat": 0, "key": key, "action": {"type": "skip_season"}}
        await host.send(json.dumps(skip))
        async for text in host:
            message = json.loads(text)
            if message["type"] == "ping":
                await host.send(json.dumps({"type": "pong", "n": message["n"]}))
            elif message.get("result"):
                break
    last_page = f"{table}/replay?from={message['seq'] - 500}&limit=500"
    del script.http.headers["authorization"]
    await script.flood(
        lambda: script.http.get(f"{table}/record"), lambda: script.http.get(last_page)
    )


async def _start_bots(script: Script) -> None:
    """A table that finishes is replaced, for as long as new tables are allowed."""

    async def start(game: str) -> str:
        table = await script.table(game, 2)
        for _ in range(2):
            await script.post(f"{table}/bots", level="hard")
        await script.post(f"{table}/start")
        return table

    async def keep_going(game: str, table: str) -> None:
        # Spread out, so that what is measured is the bots and not forty requests at once.
        await asyncio.sleep(2 * tables.index(table) / len(tables))
        while True:
            await asyncio.sleep(2)
            if (await script.http.get(table)).json()["status"] == "finished":
                with suppress(httpx.HTTPStatusError):
                    table = await start(game)

    games = [game for game, _ in zip(cycle(GAMES), range(_BOT_TABLES))]
    tables = [await start(game) for game in games]
    script.begun.set()
    await asyncio.gather(*map(keep_going, games, tables))


ABUSES: dict[str, Callable[[Script], Awaitable[None]]] = {
    "workbooks that unpack to gigabytes": _bomb_uploads,
    "large options before sockets that never read": _fill_queues,
    "changes and chat at one table": _change_and_chat,
    "the record and replay of a whole season": _read_a_long_game,
    f"{_BOT_TABLES} tables of hard bots": _start_bots,
}


def abuse(name: str, url: str, begun: Event) -> None:
    """Runs until it is killed."""

    async def run() -> None:
        async with httpx.AsyncClient(
            base_url=url, headers=_ADDRESS, timeout=None, trust_env=False
        ) as http:
            script = Script(http, begun)
            token = (await script.post("/api/guests", name="Script"))["token"]
            http.cookies.clear()
            http.headers["authorization"] = f"Bearer {token}"
            await ABUSES[name](script)

    os.nice(19)  # a real one would have a computer of its own
    asyncio.run(run())
