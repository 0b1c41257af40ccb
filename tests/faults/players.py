"""A player who turns to whichever node answers: by `socket`, or by polling `frames` or `state`."""

import asyncio
import json
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.faults.network import DatabaseAway, fetch
from tests.support.witness import Witness

_CHANCE_OF_ANOTHER_NODE = 0.1


class Player:
    def __init__(self, network, table_id, guest, way, thinking_seconds=0):
        self._network, self.guest, self.way = network, guest, way
        self._path = f"/api/tables/{table_id}"
        self._session = network.rng.randbytes(8).hex()
        self.witness = Witness(guest.name, network.rng)
        self.thinking_seconds = thinking_seconds
        self._prodded = asyncio.Event()

    def __repr__(self):
        state = self.witness.state or {}
        shown = {name: state.get(name) for name in ("game", "seq", "status", "resting", "timers")}
        asks = [(ask["seat"], ask["kind"], ask.get("key")) for ask in state.get("asks", [])]
        return f"<by {self.way}: {shown}, asks {asks}, errors {dict(self.witness.errors)}>"

    @property
    def seq(self):
        return self.witness.state["seq"] if self.witness.state else 0

    async def play(self):
        if self.way == "socket":
            await self._keep_trying(self._converse)
            return
        async with asyncio.TaskGroup() as group:
            group.create_task(self._keep_trying(self._poll))
            group.create_task(self._keep_trying(self._keep_posting))

    async def post(self, node, message):
        path = f"{self._path}/messages?session={self._session}"
        try:
            self.witness.hear(await fetch(node, self.guest, "POST", path, message))
        except DatabaseAway:
            self.witness.hear({"type": "error", "id": message["id"], "code": "unavailable"})

    async def look(self):
        path = f"{self._path}/state?session={self._session}"
        self.witness.hear(await self._network.insist(self.guest, "GET", path))

    def prod(self):
        """Cuts this spell of thinking short."""
        self._prodded.set()

    async def _think(self):
        with suppress(TimeoutError):
            async with asyncio.timeout(self.thinking_seconds * self._network.rng.uniform(0.5, 1.5)):
                await self._prodded.wait()
        self._prodded.clear()

    def _message(self):
        return self.witness.state and not self.witness.finished and self.witness.message()

    async def _keep_trying(self, talk_to):
        while not self.witness.finished:
            try:
                await talk_to(self._network.any_node())
            except (OSError, WebSocketException):
                await self._network.back_off()

    async def _converse(self, node):
        url = f"ws://127.0.0.1:{node.port}{self._path}/ws"
        headers = {"authorization": f"Bearer {self.guest.token}"}
        async with connect(url, additional_headers=headers, proxy=None) as socket:
            sender = asyncio.create_task(self._keep_sending(socket))
            try:
                while not self.witness.finished:
                    self.witness.hear(frame := json.loads(await socket.recv()))
                    if frame["type"] == "ping":
                        await socket.send(json.dumps({"type": "pong", "n": frame["n"]}))
            finally:
                sender.cancel()

    async def _keep_sending(self, socket):
        sent = None
        with suppress(WebSocketException):
            while True:
                await self._think()
                if message := self._message():
                    attempt = message["id"], self.witness.errors["unavailable"]
                    if attempt != sent:
                        sent = attempt
                        await socket.send(json.dumps(message))

    def _stays(self):
        """A proxy may hand any request to the other node."""
        return not self.witness.finished and self._network.rng.random() > _CHANCE_OF_ANOTHER_NODE

    async def _poll(self, node):
        pong = ""
        while self._stays():
            after = self.seq if self.witness.state else ""
            path = f"{self._path}/{self.way}?session={self._session}&after={after}&pong={pong}"
            answer = await fetch(node, self.guest, "GET", path)
            for frame in answer if self.way == "frames" else [answer]:
                self.witness.hear(frame)
                pong = frame["n"] if frame["type"] == "ping" else pong

    async def _keep_posting(self, node):
        while self._stays():
            await self._think()
            if message := self._message():
                await self.post(node, message)
