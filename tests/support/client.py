"""Plays through the public API, as an outside program would."""

import asyncio
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE = 60
SHORT = {
    "off-road": {"sections": 12},
    "road-builder": {"rounds": 1},
    "right-turn": {"cards": 21},
    "scarlet-thunder": {"boards": 4},
}
"""Options that keep a game short."""


@dataclass(frozen=True)
class Guest:
    server: object
    name: str
    id: str
    token: str

    def on(self, server):
        """The same guest, through another node."""
        return replace(self, server=server)

    async def request(self, method, path, body=None, **options):
        headers = {"authorization": f"Bearer {self.token}", **options.pop("headers", {})}
        return await self.server.http.request(method, path, json=body, headers=headers, **options)

    async def call(self, method, path, body=None):
        """The answer to a request that must succeed."""
        response = await self.request(method, path, body)
        assert response.is_success, f"{method} {path}: {response.text}"
        return response.json()

    async def do(self, table_id, route, **body):
        return await self.call("POST", f"/api/tables/{table_id}/{route}", body)

    async def create(self, game="off-road", seats=2, options=None, **settings):
        body = {
            "game": game,
            "seats": seats,
            "options": options,
            "settings": {"pace": "instant", **settings},
        }
        return (await self.call("POST", "/api/tables", body))["id"]

    def connect(self, table_id, **options):
        """`async with guest.connect(id) as socket`."""
        return Socket(self.server, table_id, self.token, **options)


async def seated_table(
    server, game="off-road", people=2, bots=(), options=None, start=True, **settings
):
    """Returns a table's id and its guests, of whom the first hosts. Bots sit after people."""
    guests = [await server.guest(f"Player {seat + 1}") for seat in range(max(people, 1))]
    table_id = await guests[0].create(game, people + len(bots), options, **settings)
    for guest in guests[:people]:
        await guest.do(table_id, "seats", nonce=secrets.token_hex(8))
    for level in bots:
        await guests[0].do(table_id, "bots", level=level)
    if start:
        await guests[0].do(table_id, "start")
    return table_id, guests


class Socket:
    """Keeps every frame in `frames`, and the latest `state`. Answers pings unless told not to."""

    def __init__(self, server, table_id, token, *, pongs=True, headers=None, **options):
        self._url = f"{server.url.replace('http', 'ws', 1)}/api/tables/{table_id}/ws"
        self._headers = {
            **({"authorization": f"Bearer {token}"} if token else {}),
            **(headers or {}),
        }
        self._options = options
        self._pongs = pongs
        self._changed = asyncio.Event()
        self.frames = []
        self.texts = []
        self.state = None

    async def __aenter__(self):
        """Returns once the first state has come, or the server has closed the socket."""
        self.raw = await connect(
            self._url,
            additional_headers=self._headers,
            proxy=None,
            open_timeout=PATIENCE,
            close_timeout=1,
            ping_interval=None,
            **self._options,
        )
        self._reader = asyncio.create_task(self._read())
        await self.wait(lambda: self.state or self._reader.done())
        return self

    async def __aexit__(self, *_):
        await self.raw.close()
        await self._reader

    def of_type(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    @property
    def my_asks(self):
        return [ask for ask in self.state["asks"] if "key" in ask and not ask.get("optional")]

    async def wait(self, found):
        """Returns what `found()` gives once it is true. Raises ConnectionError if closed first."""
        async with asyncio.timeout(PATIENCE):
            while not (value := found()):
                if self._reader.done():
                    raise ConnectionError(f"closed with {self.raw.close_code}")
                self._changed.clear()
                await self._changed.wait()
        return value

    async def until(self, condition):
        """The latest state, once it meets the condition."""
        await self.wait(lambda: condition(self.state))
        return self.state

    async def reach(self, seq):
        return await self.until(lambda state: state["seq"] >= seq)

    async def closed(self):
        await self.wait(self._reader.done)
        return self.raw.close_code

    async def send(self, message):
        """Sends a dict, or text as it is, and returns its ack or error."""
        seen = len(self.frames)
        is_raw = not isinstance(message, dict)
        try:
            await self.raw.send(message if is_raw else json.dumps(message))
        except ConnectionClosed as problem:
            raise ConnectionError(problem) from None

        def reply():
            replies = (f for f in self.frames[seen:] if f["type"] in ("ack", "error"))
            return next(
                (f for f in replies if is_raw or f["id"] in (None, message.get("id"))), None
            )

        return await self.wait(reply)

    async def act(self, ask, action=None, **fields):
        return await self.send(act_message(ask, action, **fields))

    async def say(self, text, **fields):
        return await self.send({"type": "chat", "id": secrets.token_hex(8), "text": text, **fields})

    async def play(self, rng, until=lambda state: False):
        """Answers this guest's asks at random, to the end of the game or until told."""
        while True:
            await self.until(lambda state: state["result"] or until(state) or self.my_asks)
            if self.state["result"] or until(self.state):
                return self.state
            ask, seq = self.my_asks[0], self.state["seq"]
            reply = await self.act(ask, rng.choice(ask["actions"]))
            assert reply["type"] == "ack" or reply["code"] == "stale", reply
            await self.reach(reply.get("seq", seq + 1))

    async def _read(self):
        try:
            with suppress(ConnectionClosed):
                async for text in self.raw:
                    frame = json.loads(text)
                    self.frames.append(frame)
                    self.texts.append(text)
                    if frame["type"] == "state":
                        self.state = frame
                    elif frame["type"] == "ping" and self._pongs:
                        with suppress(ConnectionClosed):
                            await self.raw.send(json.dumps({"type": "pong", "n": frame["n"]}))
                    self._changed.set()
        finally:
            self._changed.set()


def act_message(ask, action=None, **fields):
    action = ask["actions"][0] if action is None else action
    message = {"type": "act", "id": secrets.token_hex(8), "seat": ask["seat"], "key": ask["key"]}
    return {**message, "action": action, **fields}
