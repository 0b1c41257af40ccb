"""When a node collects garbage, since every table waits while it does.

Python goes by counts of new objects, and to it the positions that each move replaces look like
growth. So it spent a tenth of a busy node's time walking them, and then the whole heap, and found
next to nothing: a move leaves no cycles behind. Here it goes by the memory really in use.
"""

import gc
import sys
from collections.abc import Callable
from time import monotonic

import uvicorn

_TICKS_A_SECOND = 10  # uvicorn's
_MOST_GROWTH = 1.25
# A few dead objects can hold a large buffer or a file, so a collection also comes whenever it can
# be afforded: after this many times the length of the last.
_REST = 2_000
_SHORTEST_REST_SECONDS = 30


class Collector:
    """Takes over from Python's. Make it when start-up is over."""

    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        gc.disable()
        gc.freeze()  # the code and templates need never be walked again
        self._collect()

    def look(self) -> None:
        if self._now() >= self._due_at or sys.getallocatedblocks() > self._most_blocks:
            self._collect()

    def _collect(self) -> None:
        began = self._now()
        gc.collect()
        self._due_at = began + max((self._now() - began) * _REST, _SHORTEST_REST_SECONDS)
        self._most_blocks = sys.getallocatedblocks() * _MOST_GROWTH


class CollectingServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._collector = Collector()

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_A_SECOND == 0:
            self._collector.look()
        return await super().on_tick(counter)
