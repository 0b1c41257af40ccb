"""When a node collects garbage, since every table waits while it does.

Python goes by counts of new objects, and to it the positions that each move replaces look like
growth. It would spend a tenth of a busy node's time walking them and find next to nothing, since
moves, connections and rooms leave no cycles behind. Here it goes by the blocks of memory in use.
"""

import gc
import sys
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

import uvicorn

from app.web.http_wire import HttpWire

_TICKS_A_SECOND = 10  # uvicorn's
# New objects are walked when the blocks made since the start have grown by this share. So a small
# node has short pauses, and a large one has few.
_GROWTH_FOR_NEW, _LEAST_NEW_BLOCKS = 0.25, 20_000
# Walking everything takes over a second with 11,000 connections, so it waits for more growth.
_MULTIPLE_FOR_ALL = 3
_ALL_EVERY_SECONDS = 6 * 3600
# A block counts as one whatever its size, and a library may leave a request's bytes in a cycle.
# So a walk is also due once large requests have brought this many bytes for each block.
_RECEIVED_FOR_NEW, _RECEIVED_FOR_ALL = 25, 250


class _Use(NamedTuple):
    blocks: int
    received: int

    @classmethod
    def now(cls) -> "_Use":
        return cls(sys.getallocatedblocks(), HttpWire.large_request_bytes)

    def passes(self, most: "_Use") -> bool:
        return self.blocks > most.blocks or self.received > most.received


class Collector:
    """Takes over from Python's. Whatever exists when it is made is never collected."""

    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        gc.disable()
        gc.freeze()  # the code and templates need never be walked again
        self._blocks_at_start = sys.getallocatedblocks()
        self._collect_all()

    def look(self) -> None:
        use = _Use.now()
        if self._now() >= self._all_due_at or use.passes(self._most_for_all):
            self._collect_all()
        elif use.passes(self._most_for_new):
            gc.collect(1)
            self._plan_new()

    def _collect_all(self) -> None:
        gc.collect()
        blocks, received = _Use.now()
        self._all_due_at = self._now() + _ALL_EVERY_SECONDS
        self._most_for_all = _Use(blocks * _MULTIPLE_FOR_ALL, received + blocks * _RECEIVED_FOR_ALL)
        self._plan_new()

    def _plan_new(self) -> None:
        blocks, received = _Use.now()
        growth = max(_LEAST_NEW_BLOCKS, round((blocks - self._blocks_at_start) * _GROWTH_FOR_NEW))
        self._most_for_new = _Use(blocks + growth, received + blocks * _RECEIVED_FOR_NEW)


class CollectingServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._collector = Collector()

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_A_SECOND == 0:
            self._collector.look()
        return await super().on_tick(counter)
