"""Requests to nodes that may die at any moment. httpx would take more processor than they do."""

import asyncio
import json
from contextlib import closing, suppress
from typing import NamedTuple

PATIENCE_SECONDS = 180


class Away(OSError):
    """The node or its database. Whether the request took effect is unknown."""


class DatabaseAway(Away):
    pass


class Guest(NamedTuple):
    name: str
    token: str


async def fetch(node, guest, method, path, body=None, tolerating=()):
    """The answer, or None for a refusal with one of the tolerated codes."""
    data = b"" if body is None else json.dumps(body).encode()
    lines = [f"{method} {path} HTTP/1.1", f"host: 127.0.0.1:{node.port}", "connection: close"]
    lines += ["content-type: application/json", f"content-length: {len(data)}"]
    lines += [f"authorization: Bearer {guest.token}"] if guest else []
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    with closing(writer):
        writer.write("\r\n".join([*lines, "", ""]).encode() + data)
        head, _, text = (await reader.read()).partition(b"\r\n\r\n")
    if not text or f"content-length: {len(text)}".encode() not in head.split(b"\r\n"):
        raise Away
    status, answer = int(head.split()[1]), json.loads(text)
    if status == 503:
        raise DatabaseAway
    assert status < 300 or answer["error"]["code"] in tolerating, f"{method} {path}: {answer}"
    return answer if status < 300 else None


async def until(condition, complaint):
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                await asyncio.sleep(0.05)
    assert condition(), complaint() if callable(complaint) else complaint


class Network:
    def __init__(self, nodes, rng):
        self.nodes, self.rng = nodes, rng

    def any_node(self):
        return self.rng.choice(self.nodes)

    async def back_off(self):
        await asyncio.sleep(self.rng.uniform(0.05, 0.5))

    async def insist(self, guest, method, path, body=None, tolerating=(), first=None):
        """Asks again, of either node, until one answers."""
        node = first or self.any_node()
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                with suppress(OSError):
                    return await fetch(node, guest, method, path, body, tolerating)
                await self.back_off()
                node = self.any_node()

    async def guest(self, name):
        return Guest(
            name, (await self.insist(None, "POST", "/api/guests", {"name": name}))["token"]
        )

    async def table_for(self, guests, game, options, **settings):
        """It starts by itself. A lost answer may leave an empty table behind."""
        settings |= {"pace": "instant", "auto_start": True}
        wish = {"game": game, "seats": len(guests), "options": options, "settings": settings}
        table_id = (await self.insist(guests[0], "POST", "/api/tables", wish))["id"]
        await self.sit(guests, table_id)
        return table_id

    async def sit(self, guests, table_id):
        for guest in guests:
            nonce = {"nonce": self.rng.randbytes(8).hex()}
            await self.insist(guest, "POST", f"/api/tables/{table_id}/seats", nonce)
