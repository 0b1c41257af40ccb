"""One browser's or program's place at a table, and the frames that wait to go to it."""

import asyncio
from enum import IntEnum

from app.tables.reaction import Stopwatch
from app.tables.roster import Person

MAX_WAITING_FRAMES = 512


class Close(IntEnum):
    RESTARTING = 1012
    TOO_SLOW = 1013
    FORBIDDEN = 4403
    NO_TABLE = 4404
    SILENT = 4408
    FULL = 4429


class Connection:
    """Sending never waits, so a stalled phone delays nobody."""

    __slots__ = ("_frames", "_wakeup", "closed", "guest", "person", "seq", "stopwatch", "version")

    def __init__(self, person: Person | None) -> None:
        self.person = person
        self.guest = person.guest if person else None
        self.stopwatch = Stopwatch()
        self.seq = 0
        """Of the last state that it was sent."""
        self.version = 0
        """Of the picture that that state came from."""
        self.closed: asyncio.Future[Close] = asyncio.get_running_loop().create_future()
        self._frames: list[str] = []
        self._wakeup: asyncio.Future[None] | None = None

    def send(self, frame: str) -> None:
        if len(self._frames) >= MAX_WAITING_FRAMES:
            self.close(Close.TOO_SLOW)
        elif not self.closed.done():
            self._frames.append(frame)
            if self._wakeup and not self._wakeup.done():
                self._wakeup.set_result(None)

    def close(self, code: Close) -> None:
        if not self.closed.done():
            self._frames.clear()
            self.closed.set_result(code)

    async def outgoing(self) -> list[str]:
        """Waits for frames, and takes them all."""
        if not self._frames:
            self._wakeup = asyncio.get_running_loop().create_future()
            await self._wakeup
        frames, self._frames = self._frames, []
        return frames
