import time


class Clock:
    """A node's two senses of time, which a test may replace."""

    def now(self) -> int:
        """Milliseconds since 1970, for what is stored."""
        return time.time_ns() // 1_000_000

    def ticks(self) -> float:
        """Milliseconds that never run backwards, for what is measured."""
        return time.monotonic() * 1000


class TableClock:
    """A table's own time. It follows the wall clock forwards, but never back or to a stop."""

    __slots__ = ("_clock", "_offset")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._offset = clock.now() - clock.ticks()

    def now(self) -> int:
        now, ticks = self._clock.now(), self._clock.ticks()
        if now > ticks + self._offset:
            self._offset = now - ticks
        return round(ticks + self._offset)

    def reach(self, time: int) -> None:
        """Call with the time of each step that is read."""
        self._offset = max(self._offset, time - self._clock.ticks())
