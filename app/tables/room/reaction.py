"""Reaction times that depend on the thinker and not on the connection.

A client reports the time from showing a timed ask to the tap. The node measures `elapsed`, from
sending the ask to receiving the answer, and believes the report only so far as the connection's
round trip can explain the difference. All times are in milliseconds.
"""

from collections.abc import Collection
from statistics import median

DRAWING_ALLOWANCE = 150
MAX_CREDIT = 500
_PINGS_REMEMBERED = 9


def counted_time(elapsed: float, reported: float | None, round_trip: float) -> int:
    if reported is None:
        return round(max(0, elapsed - min(round_trip, MAX_CREDIT)))
    credit = min(round_trip + DRAWING_ALLOWANCE, MAX_CREDIT)
    return round(min(max(reported, elapsed - credit, 0), elapsed))


class Stopwatch:
    """One connection's round trips, and when it was sent each timed ask."""

    __slots__ = ("_ping", "_pinged_at", "_round_trips", "_sent_at")

    def __init__(self) -> None:
        self._ping = 0
        self._pinged_at: float | None = None
        self._round_trips: list[float] = []
        self._sent_at: dict[str, float | None] = {}

    @property
    def round_trip(self) -> float:
        return median(self._round_trips) if self._round_trips else 0

    def ping(self, ticks: float) -> int:
        self._ping += 1
        self._pinged_at = ticks
        return self._ping

    def pong(self, number: int, ticks: float) -> None:
        if number == self._ping and self._pinged_at is not None:
            self._round_trips = [*self._round_trips, ticks - self._pinged_at][-_PINGS_REMEMBERED:]
            self._pinged_at = None

    def show(self, keys: Collection[str], ticks: float | None) -> None:
        """The timed asks that are open now. `ticks` is None if they opened before we connected."""
        if keys or self._sent_at:
            self._sent_at = {key: self._sent_at.get(key, ticks) for key in keys}

    def time(self, key: str, reported: float | None, ticks: float) -> int | None:
        """None if this connection did not see the ask open: count from its step, without credit."""
        sent_at = self._sent_at.get(key)
        return None if sent_at is None else counted_time(ticks - sent_at, reported, self.round_trip)
