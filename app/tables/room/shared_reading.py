import asyncio
from collections.abc import Awaitable, Callable


class SharedReading:
    """One reading answers all who asked before it began, so a crowd does not queue a thousand."""

    __slots__ = ("_begun", "_done", "_lock")

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._begun = self._done = 0

    async def join(self, read: Callable[[], Awaitable[None]]) -> None:
        """All callers give the same `read`. Keeping it would put its owner in a reference cycle."""
        too_old = self._begun
        async with self._lock:
            if self._done <= too_old:
                self._begun += 1
                await read()
                self._done = self._begun
