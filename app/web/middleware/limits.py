"""What one address may ask of a node, and the guards by which a route says what it costs."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from ipaddress import IPv6Address, IPv6Network

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from app.settings import Settings
from app.tables.model.refusal import past_limit
from app.tables.model.words import say
from app.tables.room.clock import Clock
from app.tables.room.priority import WaitingLine
from app.web.middleware.rates import Bucket, Rate

_SECONDS = {"second": 1, "minute": 60, "hour": 3600}
# A rate by the second may be passed for a moment, as when a whole class opens one link.
_SHORTEST_BURST_SECONDS = 10
_DOWNLOADS_AT_ONCE = 3


class Limits:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        def rate(setting: str, *, always: bool = False) -> Rate:
            most, seconds = getattr(settings, setting), _SECONDS[setting.rpartition("_")[2]]
            burst = most * max(1, _SHORTEST_BURST_SECONDS // seconds)
            limit = say(f"rate-{setting.replace('_', '-')}", most=most)
            return Rate(
                limit, setting, most / seconds, burst, clock, always or settings.rate_limits
            )

        self.requests = rate("requests_per_second")
        self.messages = rate("address_messages_per_second")
        self.changes = rate("changes_per_minute")
        self.chat = rate("chat_per_minute")
        self.guests = rate("guests_per_hour")
        self.tables = rate("tables_per_hour")
        self.clubs = rate("clubs_per_hour")
        self.members = rate("members_per_hour")
        self.dealt_tables = rate("dealt_tables_per_hour")
        self.uploads = rate("uploads_per_hour")
        self.guesses = rate("wrong_passwords_per_hour", always=True)
        self.codes = rate("wrong_codes_per_hour", always=True)
        self.all_codes = rate("all_wrong_codes_per_hour", always=True)
        self.origin_warnings = Bucket(1 / 60, 1, clock.ticks())
        self.connections = _Open("max_address_connections", "limit-connections", settings)
        self._downloads = _Open("max_address_downloads", "limit-downloads", settings)
        self._lines: dict[str, WaitingLine] = {}

    def spend_guess_at_code(self, address: str) -> None:
        """Past a limit a right code is refused too, or it would stand out."""
        self.codes.spend(address)
        self.all_codes.spend("")

    def refund_guess_at_code(self, address: str) -> None:
        """Only wrong codes count."""
        self.codes.refund(address)
        self.all_codes.refund("")

    @asynccontextmanager
    async def download(self, address: str) -> AsyncIterator[None]:
        """An address is served a few at a time, so its flood queues behind itself."""
        try:
            with self._downloads.held_by(address):
                async with self._lines.setdefault(address, WaitingLine(_DOWNLOADS_AT_ONCE)).turn():
                    yield
        finally:
            if not self._downloads.count(address):
                del self._lines[address]


class _Open:
    """How many of something each address has open."""

    def __init__(self, setting: str, message_id: str, settings: Settings) -> None:
        self._setting, self._message_id, self._enforced = setting, message_id, settings.rate_limits
        self._most: int = getattr(settings, setting)
        self._counts: Counter[str] = Counter()

    def count(self, address: str) -> int:
        return self._counts[address]

    @contextmanager
    def held_by(self, address: str) -> Iterator[None]:
        if self._enforced and self._counts[address] >= self._most:
            limit = say(self._message_id, most=self._most)
            raise past_limit(limit, self._setting, "rate_limited", 429)
        self._counts[address] += 1
        try:
            yield
        finally:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]


def limits_of(request: HTTPConnection) -> Limits:
    limits: Limits = request.app.state.limits
    return limits


def address_of(request: HTTPConnection) -> str:
    """With IPv6 one household has a whole network, which counts as one address."""
    host = request.client.host if request.client else ""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:  # a trusted proxy may forward any text
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


async def _change(request: Request) -> None:
    changed = next(iter(request.path_params.values()), "")[:20]  # a table, club or tournament
    await limits_of(request).changes.spend_evenly(f"{address_of(request)} {changed}")


async def _heavy(request: Request) -> AsyncIterator[None]:
    async with limits_of(request).download(address_of(request)):
        yield


CHANGE = Depends(_change)
"""For a route that writes something small, such as a step."""
HEAVY = Depends(_heavy)
"""For a route whose body or answer is large, or slow to work out."""
