"""boardgame.io under the load generator, through its lobby API and its socket.io frames."""

import asyncio
import os
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import msgspec
import psutil
from msgspec import Raw, Struct

from bench.load import Line, LoadTable, Tally
from tests.support.postgres import free_port

_SERVER = Path(__file__).parent / "peer" / "server.cjs"
_EVENT = b"42/race,"


class _Context(Struct):
    player: str = msgspec.field(name="currentPlayer")
    gameover: bool = False


class _State(Struct):
    ctx: _Context
    seq: int = msgspec.field(name="_stateID")


class _Sync(Struct):
    state: _State


_decode_event = msgspec.json.Decoder(list[Raw]).decode
_decode_state = msgspec.json.Decoder(_State).decode


class PeerLine(Line):
    def __init__(self, table: LoadTable, seat: int | None, credentials: str | None) -> None:
        super().__init__(table, seat)
        self._player = None if seat is None else str(seat)
        self._credentials = credentials

    def read(self, message: bytes) -> None:
        if message.startswith(_EVENT):
            _, _, payload, *_ = _decode_event(message[len(_EVENT) :])
            if message.startswith(b'["update"', len(_EVENT)):
                self._show(_decode_state(payload), len(message))
            elif message.startswith(b'["sync"', len(_EVENT)):
                self._show(msgspec.json.decode(payload, type=_Sync).state, len(message))
        elif message.startswith(b"0{"):
            self.send(b"40/race,")
        elif message.startswith(b"40"):
            self._emit("sync", self.table.id, self._player, self._credentials, 2)
        elif message == b"2":
            self.send(b"3")

    def move(self) -> None:
        who = {"playerID": self._player, "credentials": self._credentials}
        action = {"type": "MAKE_MOVE", "payload": {"type": "roll", "args": [], **who}}
        self._emit("update", action, self.seq, self.table.id, self._player)

    def _show(self, state: _State, size: int) -> None:
        over = state.ctx.gameover
        self.show(state.seq, size, to_move=not over and state.ctx.player == self._player, over=over)

    def _emit(self, *parts: Any) -> None:
        self.send(_EVENT + msgspec.json.encode(parts))


class Peer:
    def __init__(self, process_id: int, http: httpx.AsyncClient) -> None:
        self.processes = [psutil.Process(process_id)]
        self._http = http

    async def open_table(self, tally: Tally) -> LoadTable:
        table = LoadTable((await self._post("create", numPlayers=2))["matchID"], tally)
        for seat in range(2):
            joined = await self._post(f"{table.id}/join", playerID=str(seat), playerName="Player")
            table.lines.append(PeerLine(table, seat, joined["playerCredentials"]))
        table.lines += [PeerLine(table, None, None), PeerLine(table, None, None)]
        port = self._http.base_url.port
        for line in table.lines:
            await line.connect(f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket")
        return table

    async def _post(self, route: str, **body: Any) -> Any:
        return (await self._http.post(f"/games/race/{route}", json=body)).raise_for_status().json()


@asynccontextmanager
async def peer(database_url: str | None, view_bytes: int) -> AsyncIterator[Peer]:
    """With no database it keeps its games in memory."""
    port = free_port()
    command = ["node", str(_SERVER), str(port), str(view_bytes), database_url or ""]
    production = os.environ | {"NODE_ENV": "production"}
    address = f"http://127.0.0.1:{port}"
    with subprocess.Popen(command, env=production, stdout=subprocess.DEVNULL) as process:
        try:
            async with httpx.AsyncClient(base_url=address, timeout=60, trust_env=False) as http:
                await _await_answer(http)
                yield Peer(process.pid, http)
        finally:
            process.kill()


async def _await_answer(http: httpx.AsyncClient) -> None:
    async with asyncio.timeout(60):
        while True:
            with suppress(httpx.TransportError):
                await http.get("/games")
                return
            await asyncio.sleep(0.1)
