"""Processes for long thinking, so that it holds up no table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

from app.tables.room.priority import WaitingLine

Argument = TypeVar("Argument")
Answer = TypeVar("Answer")


class Workers:
    """Each is started on first use, and ended if a job takes it longer than `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._workers = [_Worker() for _ in range(count)]
        self._idle = list(self._workers)
        self._line = WaitingLine(count)
        self._seconds = seconds

    async def run(
        self, job: Callable[[Argument], Answer], argument: Argument, rank: float = 0
    ) -> Answer:
        """The lowest rank goes first. Raises TimeoutError, or BrokenProcessPool if killed."""
        async with self._line.turn(rank):
            worker = self._idle.pop()
            try:
                return await worker.run(job, argument, self._seconds)
            finally:
                self._idle.append(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.end()


class _Worker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._process_id: int | None = None

    async def run(
        self, job: Callable[[Argument], Answer], argument: Argument, seconds: float
    ) -> Answer:
        loop = asyncio.get_running_loop()
        try:
            if self._pool is None:
                self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start)
            if self._process_id is None:
                self._process_id = await loop.run_in_executor(self._pool, _load, job)
            async with asyncio.timeout(seconds):
                return await loop.run_in_executor(self._pool, job, argument)
        except BrokenProcessPool:
            self._process_id = None
            self.end()
            raise
        except TimeoutError:
            self.end()
            raise

    def end(self) -> None:
        if self._process_id is not None:
            with suppress(OSError):  # it has ended already
                os.kill(self._process_id, signal.SIGTERM)
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._process_id = None


def _load(job: object) -> int:
    """Receiving the job imports its code, which should not count against its time."""
    return os.getpid()


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_die_with_the_server, daemon=True).start()


def _die_with_the_server() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
