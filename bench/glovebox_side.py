"""Glovebox under the load generator, through its public API."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle
from random import Random
from typing import Any

import httpx
import msgspec
import psutil
from msgspec import Raw, Struct

from bench.load import Line, LoadTable, Tally
from engines.core import Json
from tests.support.server import Server


class _Ask(Struct):
    key: str | None = None
    actions: list[Raw] = []
    optional: bool = False


class _Message(Struct):
    type: str
    seq: int = 0
    n: int = 0
    code: str = ""
    asks: list[_Ask] = []
    result: Any = None


_decode = msgspec.json.Decoder(_Message).decode
_chance = Random(1)


class GloveboxLine(Line):
    asks: list[_Ask]

    def read(self, message: bytes) -> None:
        read = _decode(message)
        if read.type == "state":
            self.asks = [ask for ask in read.asks if ask.key]
            to_move = any(not ask.optional for ask in self.asks)
            self.show(read.seq, len(message), to_move=to_move, over=read.result is not None)
        elif read.type == "ping":
            self.send(b'{"type":"pong","n":%d}' % read.n)
        elif read.type == "error" and read.code != "stale":
            raise RuntimeError(f"The server refused a move: {message.decode()}")

    def move(self) -> None:
        ask = next(ask for ask in self.asks if not ask.optional)
        self._act(ask, _chance.choice(ask.actions))

    def choose(self, action: Json) -> None:
        """Takes up an offer."""
        wanted = Raw(msgspec.json.encode(action))
        self._act(next(ask for ask in self.asks if wanted in ask.actions), wanted)

    def _act(self, ask: _Ask, action: Raw) -> None:
        message_id = _chance.randbytes(8).hex()
        act = {"type": "act", "id": message_id, "seat": self.seat, "key": ask.key, "action": action}
        self.send(msgspec.json.encode(act))


class Glovebox:
    """One or more nodes on one database. Tables are dealt to the nodes in turn."""

    def __init__(self, servers: Sequence[Any], http: httpx.AsyncClient) -> None:
        self.servers, self.http = servers, http
        self.processes = [psutil.Process(server.process.pid) for server in servers]
        self.scattered = False
        """Whether each table's sockets are spread over the nodes too."""
        self.languages: Sequence[str] = ("en",) * 4
        """Of each table's players, and then its spectators."""
        self.line: type[GloveboxLine] = GloveboxLine
        self._urls = cycle([server.url for server in servers])

    async def open_table(
        self, tally: Tally, game: str = "off-road", options: Json | None = None, people: int = 2
    ) -> LoadTable:
        url = next(self._urls)
        table_id, guests = await self._make_table(url, game, options, people)
        table = LoadTable(table_id, tally)
        people_there: list[tuple[int | None, dict[str, str]]] = [
            *enumerate(guests),
            (None, {}),
            (None, {}),
        ]
        for (seat, own), language in zip(people_there, cycle(self.languages)):
            headers = own | {"accept-language": language}
            table.lines.append(line := self.line(table, seat))
            await line.connect(_socket(next(self._urls) if self.scattered else url, table), headers)
        await asyncio.gather(*(each.welcomed.wait() for each in table.lines))
        # Only now, as in a browser. Otherwise the players would be due alerts in mid-window.
        await self._sit_and_start(url, table_id, guests, people)
        return table

    async def add_to_crowd(self, table: LoadTable) -> None:
        line = GloveboxLine(table, None)
        line.in_crowd = True
        table.crowd.append(line)
        await line.connect(_socket(next(self._urls), table))
        await line.welcomed.wait()

    async def start_game(
        self,
        game: str,
        options: Json | None,
        people: int,
        hard_bots: int = 0,
        settings: Json | None = None,
    ) -> tuple[str, list[dict[str, str]]]:
        """With nobody connected. Returns the table's id and each guest's headers."""
        url = next(self._urls)
        table_id, guests = await self._make_table(url, game, options, people, hard_bots, settings)
        await self._sit_and_start(url, table_id, guests, people, hard_bots)
        return table_id, guests

    async def _make_table(
        self,
        url: str,
        game: str,
        options: Json | None,
        people: int,
        hard_bots: int = 0,
        settings: Json | None = None,
    ) -> tuple[str, list[dict[str, str]]]:
        guests = []
        for number in range(max(people, 1)):
            guest = await self._post(f"{url}/api/guests", {"name": f"Player {number + 1}"}, {})
            guests.append({"authorization": f"Bearer {guest['token']}"})
        wanted = {"game": game, "seats": people + hard_bots, "options": options}
        made = await self._post(
            f"{url}/api/tables",
            wanted | {"settings": {"pace": "instant", **(settings or {})}},
            guests[0],
        )
        return made["id"], guests

    async def _sit_and_start(
        self, url: str, table_id: str, guests: list[dict[str, str]], people: int, hard_bots: int = 0
    ) -> None:
        table = f"{url}/api/tables/{table_id}"
        for headers in guests[:people]:
            await self._post(f"{table}/seats", {"nonce": secrets.token_hex(16)}, headers)
        for _ in range(hard_bots):
            await self._post(f"{table}/bots", {"level": "hard"}, guests[0])
        await self._post(f"{table}/start", {}, guests[0])

    async def _post(self, url: str, body: Json, headers: dict[str, str]) -> Any:
        self.http.cookies.clear()
        return (await self.http.post(url, json=body, headers=headers)).raise_for_status().json()


def _socket(url: str, table: LoadTable) -> str:
    return f"{url.replace('http', 'ws', 1)}/api/tables/{table.id}/ws"


@asynccontextmanager
async def glovebox(database_url: str, nodes: int = 1, **settings: Any) -> AsyncIterator[Glovebox]:
    async with AsyncExitStack() as stack:
        servers = [
            await stack.enter_async_context(Server(database_url, **settings)) for _ in range(nodes)
        ]
        http = await stack.enter_async_context(httpx.AsyncClient(timeout=60, trust_env=False))
        yield Glovebox(servers, http)
