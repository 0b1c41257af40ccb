"""Token buckets."""

from collections import OrderedDict

from app.tables.clock import Clock
from app.tables.refusal import Refusal

_ADDRESSES_REMEMBERED = 20_000


class Bucket:
    __slots__ = ("_burst", "_filled_at", "_per_ms", "_tokens")

    def __init__(self, per_second: float, burst: int, ticks: float) -> None:
        self._per_ms = per_second / 1000
        self._burst = burst
        self._tokens = float(burst)
        self._filled_at = ticks

    def take(self, ticks: float) -> bool:
        self._tokens = min(self._burst, self._tokens + (ticks - self._filled_at) * self._per_ms)
        self._filled_at = ticks
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def give_back(self) -> None:
        self._tokens += 1


class HourlyLimit:
    """So many of something from one address, on this node."""

    def __init__(self, what: str, per_hour: int, clock: Clock, *, enforced: bool) -> None:
        self._what, self._per_hour, self._clock, self._enforced = what, per_hour, clock, enforced
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def spend(self, address: str) -> None:
        if not self._enforced:
            return
        ticks = self._clock.ticks()
        bucket = self._buckets.pop(address, None) or Bucket(
            self._per_hour / 3600, self._per_hour, ticks
        )
        self._buckets[address] = bucket
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            self._buckets.popitem(last=False)
        if not bucket.take(ticks):
            limit = f"{self._per_hour:,} {self._what} an hour"
            raise Refusal("rate_limited", f"The limit is {limit} from one address. Try later.", 429)

    def refund(self, address: str) -> None:
        if bucket := self._buckets.get(address):
            bucket.give_back()
