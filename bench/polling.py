"""What a move costs when all four at the table use long polling, as the page does."""

import asyncio
import gzip
import re
import secrets
from urllib.parse import urlsplit

import msgspec

from app.web.context import COOKIE
from bench.contest import PACE_SECONDS
from bench.glovebox_side import GloveboxLine
from bench.rig import Rig
from bench.window import WARM_UP_SECONDS, Figures, cpu_seconds, open_tables, play_for, summarised
from engines.core import Json

_TABLES = 400
_BROWSER = {
    "user-agent": "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0 Safari/537.36",
    "accept": "*/*",
    "accept-encoding": "gzip, deflate, br",
    "sec-fetch-site": "same-origin",
    "sec-fetch-mode": "cors",
    "sec-fetch-dest": "empty",
}
_LENGTH = re.compile(rb"content-length: (\d+)")
_frames = msgspec.json.Decoder(list[msgspec.Raw]).decode

Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class PollingLine(GloveboxLine):
    """It speaks HTTP by hand, since a library would take more of the machine than the server."""

    async def connect(self, url: str, headers: dict[str, str] | None = None) -> None:
        parts = urlsplit(url)
        self._path, self._session = parts.path.removesuffix("/ws"), secrets.token_hex(8)
        sent = {"host": parts.netloc, **_BROWSER, **(headers or {})}
        if bearer := sent.pop("authorization", None):
            sent["cookie"] = f"{COOKIE}={bearer.split()[1]}"
        self._headers = "".join(f"{name}: {value}\r\n" for name, value in sent.items())
        self._streams = [await asyncio.open_connection(parts.hostname, parts.port) for _ in "12"]
        self._outgoing: asyncio.Queue[bytes] = asyncio.Queue()
        self._tasks = [asyncio.create_task(work) for work in (self._listen(), self._post())]
        for task in self._tasks:
            task.add_done_callback(self._ended)

    def send(self, message: bytes) -> None:
        self._outgoing.put_nowait(message)

    def close(self) -> None:
        for task, (_, writer) in zip(self._tasks, self._streams, strict=True):
            task.cancel()
            writer.close()

    def _ended(self, task: asyncio.Task[None]) -> None:
        self.table.tally.dropped += not task.cancelled()

    async def _listen(self) -> None:
        pong = ""
        while True:
            wanted = f"frames?session={self._session}&after={self.seq}&pong={pong}"
            *frames, ping = _frames(await self._request(self._streams[0], "GET", wanted))
            pong = msgspec.json.decode(ping)["n"]
            for frame in frames:
                self.read(bytes(frame))

    async def _post(self) -> None:
        while True:
            route, body = f"messages?session={self._session}", await self._outgoing.get()
            self.read(await self._request(self._streams[1], "POST", route, body))

    async def _request(self, stream: Stream, method: str, route: str, body: bytes = b"") -> bytes:
        reader, writer = stream
        start = f"{method} {self._path}/{route} HTTP/1.1\r\n{self._headers}"
        writer.write(f"{start}content-length: {len(body)}\r\n\r\n".encode() + body)
        head = await reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 200") or not (length := _LENGTH.search(head)):
            raise RuntimeError(f"The server refused a poll: {head.decode()}")
        answer = await reader.readexactly(int(length[1]))
        return gzip.decompress(answer) if b"content-encoding: gzip" in head else answer


async def polling(rig: Rig) -> Json:
    runs = [await _both_ways(rig) for _ in range(rig.runs)]
    return summarised(runs)


async def _both_ways(rig: Rig) -> Figures:
    """Milliseconds of CPU a move. The ratios are of the server's and Postgres's together."""
    loads = {
        "paced": (_TABLES, _TABLES, 2 * rig.seconds, PACE_SECONDS),
        "flat out": (50 + round(50 * (rig.seconds + WARM_UP_SECONDS)), 50, rig.seconds, 0),
    }
    figures, totals = {}, {}
    for name, line in ("socket", GloveboxLine), ("polling", PollingLine):
        async with rig.glovebox() as side:
            side.line = line
            for pace, (made, at_once, seconds, every) in loads.items():
                async with open_tables(side, made) as tables:
                    before = cpu_seconds([rig.postgres])
                    played = await play_for(seconds, side, tables, at_once, every)
                    cores = (cpu_seconds([rig.postgres]) - before) / (seconds + WARM_UP_SECONDS)
                server = figures[f"{name}, {pace}, server"] = played["server_ms_a_move"]
                postgres = 1000 * cores / played["moves_a_second"]
                figures[f"{name}, {pace}, Postgres"] = postgres
                totals[name, pace] = server + postgres
    ratios = {f"ratio, {pace}": totals["polling", pace] / totals["socket", pace] for pace in loads}
    return figures | ratios
