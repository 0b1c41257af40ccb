"""The load generator's tables. It is the same code for both servers; only a `Line` differs."""

import asyncio
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import TypeVar

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

Made = TypeVar("Made")


@dataclass
class Tally:
    """What a set of tables has seen. Delays are in seconds from the sending of a move."""

    moves: int = 0
    steps: int = 0
    states: int = 0
    state_bytes: int = 0
    dropped: int = 0
    to_opponent: list[float] = field(default_factory=list)
    to_crowd: list[float] = field(default_factory=list)

    def clear(self) -> None:
        self.moves = self.steps = self.states = self.state_bytes = 0
        self.to_opponent, self.to_crowd = [], []


class Line(WSListener):
    """One socket at a table."""

    def __init__(self, table: "LoadTable", seat: int | None) -> None:
        self.table, self.seat = table, seat
        self.seq = -1
        self.to_move = self.over = self.in_crowd = False
        self.welcomed = asyncio.Event()

    @abstractmethod
    def read(self, message: bytes) -> None:
        """Calls `show` if the message is a state."""

    @abstractmethod
    def move(self) -> None: ...

    async def connect(self, url: str, headers: dict[str, str] | None = None) -> None:
        await ws_connect(lambda: self, url, extra_headers=headers, websocket_handshake_timeout=60)

    def send(self, message: bytes) -> None:
        self.transport.send(WSMsgType.TEXT, message)

    def close(self) -> None:
        self.transport.disconnect()

    def show(self, seq: int, size: int, *, to_move: bool, over: bool) -> None:
        if seq > self.seq:
            before, self.seq, self.to_move, self.over = self.seq, seq, to_move, over
            self.welcomed.set()
            self.table.saw(self, before, size)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self.read(frame.get_payload_as_bytes())

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.table.tally.dropped += 1


class LoadTable:
    """A move is sent only once the players and spectators, but not a crowd, have seen the last."""

    def __init__(self, table_id: str, tally: Tally) -> None:
        self.id, self.tally = table_id, tally
        self.lines: list[Line] = []
        self.crowd: list[Line] = []
        self._mover: Line | None = None
        self._moved_from = -1
        self._moved_at = 0.0
        self._waiter: asyncio.Future[None] | None = None

    @property
    def over(self) -> bool:
        return self.lines[0].over

    async def settled(self) -> None:
        """Returns once someone can move, or the game is over."""
        if not self._is_settled():
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter

    async def move(self, instead: Callable[[], None] | None = None) -> None:
        await self.settled()
        if mover := next((line for line in self.lines if line.to_move), None):
            self._mover, self._moved_from, self._moved_at = mover, mover.seq, perf_counter()
            (instead or mover.move)()
            await self.settled()
            self.tally.moves += 1

    def saw(self, line: Line, before: int, size: int) -> None:
        tally = self.tally
        tally.states += 1
        tally.state_bytes += size
        if line.in_crowd:
            tally.to_crowd.append(perf_counter() - self._moved_at)
            return
        if line.seat == 0:
            tally.steps += line.seq - before
        if line.seat is not None and self._mover not in (None, line):
            tally.to_opponent.append(perf_counter() - self._moved_at)
            self._mover = None
        if self._waiter and not self._waiter.done() and self._is_settled():
            self._waiter.set_result(None)

    def close(self) -> None:
        for line in (*self.lines, *self.crowd):
            line.close()

    def _is_settled(self) -> bool:
        seq, open_to_move = self.lines[0].seq, False
        for line in self.lines:
            if line.seq != seq:
                return False
            open_to_move = open_to_move or line.to_move or line.over
        return open_to_move and seq > self._moved_from


class OutOfTables(Exception):
    """The server finished every game that was made for it."""


async def keep_playing(tables: Sequence[LoadTable], at_once: int, every: float = 0) -> None:
    """Plays until cancelled, with a move at each table `every` so many seconds, or at once."""
    waiting = iter(tables)

    async def lane(offset: float) -> None:
        due = perf_counter() + offset
        for table in waiting:
            while not table.over:
                if every:
                    await asyncio.sleep(due - perf_counter())
                    due += every
                await table.move()
        raise OutOfTables

    async with asyncio.TaskGroup() as lanes:
        for number in range(at_once):
            lanes.create_task(lane(every * number / at_once))


async def make_many(count: int, make: Callable[[], Awaitable[Made]]) -> list[Made]:
    few_at_a_time = asyncio.Semaphore(8)

    async def one() -> Made:
        async with few_at_a_time:
            return await make()

    return await asyncio.gather(*(one() for _ in range(count)))
