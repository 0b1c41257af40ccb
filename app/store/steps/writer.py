"""Group commit: whatever arrives while one batch is being stored goes into the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from app.store.bus import MAX_TABLES
from app.store.database import BROKEN_CONSTRAINT, Unavailable
from app.store.steps.entry import Entry
from app.store.steps.meters import COMMIT_FAILURES, COMMIT_SECONDS, STEPS

_Waiting: TypeAlias = tuple[Entry, asyncio.Future[bool]]


class Writer:
    def __init__(self, commit: Callable[[Sequence[Entry]], Awaitable[set[str]]]) -> None:
        self._commit = commit
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    def append(self, entry: Entry) -> asyncio.Future[bool]:
        """True once stored; False if its seq is taken or its table gone. Raises Unavailable."""
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, outcome))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return outcome

    async def _drain(self) -> None:
        try:
            while self._waiting:
                await self._store(self._next_batch())
        finally:
            self._task = None

    def _next_batch(self) -> list[_Waiting]:
        batch: dict[str, _Waiting] = {}
        later = []
        for waiting in self._waiting:
            table_id = waiting[0].table_id
            if table_id in batch or len(batch) == MAX_TABLES:
                later.append(waiting)
            else:
                batch[table_id] = waiting
        self._waiting = later
        # Every node takes keys in the same order, so that two batches cannot deadlock.
        return [batch[table_id] for table_id in sorted(batch)]

    async def _store(self, batch: list[_Waiting]) -> None:
        try:
            with COMMIT_SECONDS.time(), COMMIT_FAILURES.count_exceptions(Unavailable):
                stored = await self._commit([entry for entry, _ in batch])
            STEPS.inc(len(stored))
        except BROKEN_CONSTRAINT:
            # A table was deleted, or a seq taken. Nothing was stored, so the others can go singly.
            stored = set()
            if len(batch) > 1:
                for waiting in batch:
                    await self._store([waiting])
        except Exception as problem:
            for _, outcome in batch:
                if not outcome.done():
                    outcome.set_exception(Unavailable(str(problem)))
            return
        for entry, outcome in batch:
            if not outcome.done():
                outcome.set_result(entry.table_id in stored)
