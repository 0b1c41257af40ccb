"""The part of each day in which a guest wants no alerts."""

from datetime import datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct

TimeOfDay = Annotated[str, Meta(pattern=r"\A([01][0-9]|2[0-3]):[0-5][0-9]\Z")]


class QuietHours(Struct, frozen=True):
    start: TimeOfDay
    end: TimeOfDay
    zone: Annotated[str, Meta(max_length=64)]

    def __post_init__(self) -> None:
        try:
            ZoneInfo(self.zone)
        except (LookupError, OSError, ValueError):
            raise ValueError("The zone must be one such as Europe/London") from None

    def end_after(self, now: int) -> int | None:
        """When they end, if they are on now."""
        local = datetime.fromtimestamp(now / 1000, ZoneInfo(self.zone))
        start, end, clock = (
            time.fromisoformat(self.start),
            time.fromisoformat(self.end),
            local.time(),
        )
        if not (start <= clock < end if start <= end else not end <= clock < start):
            return None
        day = local.date() + timedelta(days=clock >= end)
        ending = datetime.combine(day, end, local.tzinfo).replace(fold=local.fold)
        return round(ending.timestamp() * 1000)
