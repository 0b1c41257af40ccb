"""When a node collects garbage, since every table waits while it does.

Python goes by counts of new objects, and to it the positions that each move replaces look like
growth. It would spend a tenth of a busy node's time walking them and find next to nothing, since a
move leaves no cycles behind. Here it goes by how many blocks of memory are in use.
"""

import gc
import sys
from collections.abc import Callable
from time import monotonic

import uvicorn

from app.web.http_wire import HttpWire

_TICKS_A_SECOND = 10  # uvicorn's
_MOST_GROWTH = 0.25
# A block counts as one whatever its size, and a request that fails may leave its bytes in a cycle.
# So large requests count as growth too, at the size of a usual block.
_BYTES_A_BLOCK = 100
# Without growth, wait this many times as long as the last collection took, within these bounds.
_REST, _SHORTEST_REST_SECONDS, _LONGEST_REST_SECONDS = 2_000, 30, 900


class Collector:
    """Takes over from Python's. Whatever exists when it is made is never collected."""

    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        gc.disable()
        gc.freeze()  # the code and templates need never be walked again
        self._collect()

    def look(self) -> None:
        if self._now() >= self._due_at or sys.getallocatedblocks() + _received() > self._most:
            self._collect()

    def _collect(self) -> None:
        began = self._now()
        gc.collect()
        rest = (self._now() - began) * _REST
        self._due_at = began + min(max(rest, _SHORTEST_REST_SECONDS), _LONGEST_REST_SECONDS)
        self._most = sys.getallocatedblocks() * (1 + _MOST_GROWTH) + _received()


def _received() -> int:
    return HttpWire.large_request_bytes // _BYTES_A_BLOCK


class CollectingServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._collector = Collector()

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_A_SECOND == 0:
            self._collector.look()
        return await super().on_tick(counter)
