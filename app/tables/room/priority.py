"""Sharing a node's time, so that work which can wait stays behind people's moves."""

import asyncio
import heapq
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count
from typing import TypeVar

from app.tables.room.clock import Clock

Answer = TypeVar("Answer")

_SLICE_MS = 1
_REST_FOR_WORK = 3
_LONGEST_SLICE_MS = 5
_BUSY_FOR_MS = 1_000
_LONGEST_GAP_MS = 1_000


class WaitingLine:
    """Lets so many in at once. Of those who wait, the lowest rank goes first."""

    def __init__(self, places: int = 1) -> None:
        self._free = places
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._tickets = count()

    @asynccontextmanager
    async def turn(self, rank: float = 0) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
        else:
            called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            heapq.heappush(self._waiting, (rank, next(self._tickets), called))
            try:
                await called
            except asyncio.CancelledError:
                if not called.cancelled():
                    self._call_next()
                raise
        try:
            yield
        finally:
            self._call_next()

    def _call_next(self) -> None:
        while self._waiting:
            if not (called := heapq.heappop(self._waiting)[2]).done():
                called.set_result(None)
                return
        self._free += 1


class Background:
    """While people are moving, all background work together gets about a third of the time."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._moved_at = float("-inf")
        self._resting = asyncio.Lock()
        self._lanes: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._next_at: dict[str, float] = {}

    def note_move(self) -> None:
        self._moved_at = self._clock.ticks()

    async def run(self, work: Callable[[], Answer]) -> Answer:
        """For work that cannot be cut into pieces."""
        async with self._resting:
            began = self._clock.ticks()
            answer = work()
            if self._is_busy():
                await asyncio.sleep((self._clock.ticks() - began) * _REST_FOR_WORK / 1000)
        return answer

    @asynccontextmanager
    async def spaced(self, kind: str) -> AsyncIterator[None]:
        """For a worker's jobs, which on a small machine take the database's core.

        While people are moving, those of one kind go singly, each after a rest for the last.
        """
        if not self._is_busy():
            yield
            return
        async with self._lanes[kind]:
            if (wait := self._next_at.get(kind, 0) - self._clock.ticks()) > 0:
                await asyncio.sleep(wait / 1000)
            began = self._clock.ticks()
            try:
                yield
            finally:
                now = self._clock.ticks()
                self._next_at[kind] = now + min((now - began) * _REST_FOR_WORK, _LONGEST_GAP_MS)

    async def slice(self, began: float) -> float:
        """For a long loop: `began = await background.slice(began)` after each small piece."""
        if self._clock.ticks() - began < _SLICE_MS:
            return began
        await self.rest(began)
        return self._clock.ticks()

    async def rest(self, began: float, times: int = 1) -> None:
        if not self._is_busy():
            await asyncio.sleep(0)
            return
        # Anything longer was spent waiting, for the database or a slow reader.
        worked = min(self._clock.ticks() - began, _LONGEST_SLICE_MS)
        async with self._resting:
            await asyncio.sleep(worked * _REST_FOR_WORK * times / 1000)

    def _is_busy(self) -> bool:
        return self._clock.ticks() - self._moved_at < _BUSY_FOR_MS
