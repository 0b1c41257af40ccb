"""Tables of every game, kept busy by players who reconnect to whichever node answers."""

import asyncio
import json
from contextlib import suppress
from itertools import cycle

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from engines.registry import GAMES
from tests.support.client import SHORT, seated_table
from tests.support.witness import Witness

THINKING_SECONDS = 0.25


class BusyTables:
    def __init__(self, nodes, rng):
        self._nodes, self._rng = nodes, rng
        self._games = cycle(GAMES)
        self.winding_down = False
        self.witnesses = {}
        """By table, of every table so far."""

    def in_play(self):
        return [id_ for id_, pair in self.witnesses.items() if not all(w.finished for w in pair)]

    def seq(self, table_id):
        return min(w.state["seq"] if w.state else 0 for w in self.witnesses[table_id])

    def refusals(self):
        return sum(w.errors["unavailable"] for pair in self.witnesses.values() for w in pair)

    async def all_move_on(self, table_ids=None):
        before = {table_id: self.seq(table_id) for table_id in table_ids or self.in_play()}
        while any(self.seq(id_) == before.get(id_) for id_ in self.in_play()):
            await asyncio.sleep(0.1)

    async def keep_one_busy(self):
        while not self.winding_down:
            game = next(self._games)
            try:
                table_id, guests = await seated_table(
                    self._rng.choice(self._nodes), game, options=SHORT.get(game)
                )
            except (httpx.TransportError, AssertionError):  # a fault struck while it was being made
                await asyncio.sleep(0.5)
                continue
            pair = self.witnesses[table_id] = [Witness(guest.name, self._rng) for guest in guests]
            await asyncio.gather(
                *(self._play(table_id, *who) for who in zip(guests, pair, strict=True))
            )

    async def _play(self, table_id, guest, witness):
        while not witness.finished:
            url = f"ws://127.0.0.1:{self._rng.choice(self._nodes).port}/api/tables/{table_id}/ws"
            headers = {"authorization": f"Bearer {guest.token}"}
            with suppress(OSError, WebSocketException):
                async with connect(url, additional_headers=headers, proxy=None) as socket:
                    await self._converse(socket, witness)
            await asyncio.sleep(self._rng.uniform(0.05, 0.5))

    async def _converse(self, socket, witness):
        sent = None
        while not witness.finished:
            with suppress(TimeoutError):
                async with asyncio.timeout(0.02 if self.winding_down else THINKING_SECONDS):
                    while True:
                        witness.hear(frame := json.loads(await socket.recv()))
                        if frame["type"] == "ping":
                            await socket.send(json.dumps({"type": "pong", "n": frame["n"]}))
            if witness.state and not witness.finished and (message := witness.message()):
                attempt = message["id"], witness.errors["unavailable"]
                if attempt != sent:
                    sent = attempt
                    await socket.send(json.dumps(message))
