"""When a node collects garbage, since every table waits while it does.

Python goes by counts of new objects, and to it the positions that each move replaces look like
growth. It would spend a tenth of a busy node's time walking them and find next to nothing, since
moves, connections and rooms leave no cycles behind. Here it goes by the blocks of memory in use.
"""

import gc
import sys
from collections.abc import Callable
from time import monotonic

import uvicorn

from app.web.http_wire import HttpWire

_TICKS_A_SECOND = 10  # uvicorn's
# Walking what is new takes a fraction of the time of walking everything, which with 11,000
# connections is over a second.
_GROWTH_FOR_NEW, _GROWTH_FOR_ALL = 1.25, 3
# A block counts as one whatever its size, and a request that fails may leave its bytes in a cycle.
# So everything is also walked once large requests have brought this many bytes for each block.
_RECEIVED_A_BLOCK = 25
_ALL_EVERY_SECONDS = 6 * 3600


class Collector:
    """Takes over from Python's. Whatever exists when it is made is never collected."""

    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        self._due_at = 0.0
        self._blocks_after_all = self._blocks_after_any = self._most_received = 0
        gc.disable()
        gc.freeze()  # the code and templates need never be walked again
        self._collect_all()

    def look(self) -> None:
        blocks = sys.getallocatedblocks()
        if (
            self._now() >= self._due_at
            or blocks > self._blocks_after_all * _GROWTH_FOR_ALL
            or HttpWire.large_request_bytes > self._most_received
        ):
            self._collect_all()
        elif blocks > self._blocks_after_any * _GROWTH_FOR_NEW:
            gc.collect(1)
            self._blocks_after_any = sys.getallocatedblocks()

    def _collect_all(self) -> None:
        gc.collect()
        self._due_at = self._now() + _ALL_EVERY_SECONDS
        blocks = sys.getallocatedblocks()
        self._blocks_after_all = self._blocks_after_any = blocks
        self._most_received = HttpWire.large_request_bytes + blocks * _RECEIVED_A_BLOCK


class CollectingServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._collector = Collector()

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_A_SECOND == 0:
            self._collector.look()
        return await super().on_tick(counter)
