"""Token buckets."""

import asyncio
from collections import OrderedDict

from app.tables.model.refusal import past_limit
from app.tables.room.clock import Clock

_KEYS_REMEMBERED = 20_000
_SPACING_MS, _UNSPACED = 25, 30


class Bucket:
    __slots__ = ("_burst", "_filled_at", "_per_ms", "_spaced_to", "_tokens")

    def __init__(self, per_second: float, burst: int, ticks: float) -> None:
        self._per_ms = per_second / 1000
        self._burst = burst
        self._tokens = float(burst)
        self._filled_at = self._spaced_to = ticks

    def take(self, ticks: float, cost: float = 1) -> bool:
        self._tokens = min(self._burst, self._tokens + (ticks - self._filled_at) * self._per_ms)
        self._filled_at = ticks
        if self._tokens < cost:
            return False
        self._tokens -= cost
        return True

    def next_place(self, ticks: float) -> float:
        """How many milliseconds to wait, so that all but the first few come evenly."""
        self._spaced_to = max(self._spaced_to, ticks) + _SPACING_MS
        return max(0, self._spaced_to - ticks - _UNSPACED * _SPACING_MS)

    def give_back(self) -> None:
        self._tokens += 1


class Rate:
    """So many of something from one sender, on this node."""

    def __init__(
        self, limit: str, setting: str, per_second: float, burst: int, clock: Clock, enforced: bool
    ) -> None:
        self._limit, self._setting = limit, setting
        self._per_second, self._burst = per_second, burst
        self._clock, self._enforced = clock, enforced
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def spend(self, sender: str, cost: float = 1) -> None:
        if not self._enforced:
            return
        ticks = self._clock.ticks()
        bucket = self._buckets.pop(sender, None) or Bucket(self._per_second, self._burst, ticks)
        self._buckets[sender] = bucket
        if len(self._buckets) > _KEYS_REMEMBERED:
            self._buckets.popitem(last=False)
        if not bucket.take(ticks, cost):
            raise past_limit(self._limit, self._setting, "rate_limited", 429)

    async def spend_evenly(self, sender: str) -> None:
        """For costly work, of which a whole allowance at once would hold up other tables."""
        self.spend(sender)
        if self._enforced and (wait := self._buckets[sender].next_place(self._clock.ticks())):
            await asyncio.sleep(wait / 1000)

    def refund(self, sender: str) -> None:
        if bucket := self._buckets.get(sender):
            bucket.give_back()
