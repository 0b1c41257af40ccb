import time


class Clock:
    """A node's two senses of time, which a test may replace."""

    def now(self) -> int:
        """Milliseconds since 1970, for what is stored."""
        return time.time_ns() // 1_000_000

    def ticks(self) -> float:
        """Milliseconds that never run backwards, for what is measured."""
        return time.monotonic() * 1000
