import asyncio
from collections.abc import Awaitable, Callable


class SharedReading:
    """One reading answers all who asked before it began, so a crowd does not queue a thousand."""

    __slots__ = ("_begun", "_done", "_lock", "_read")

    def __init__(self, read: Callable[[], Awaitable[None]]) -> None:
        self._read = read
        self._lock = asyncio.Lock()
        self._begun = self._done = 0

    async def __call__(self) -> None:
        too_old = self._begun
        async with self._lock:
            if self._done <= too_old:
                self._begun += 1
                await self._read()
                self._done = self._begun
