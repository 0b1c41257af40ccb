"""What happens at a table. A driver is an index into the season's drivers."""

from typing import Literal, TypeAlias

from engines.core import BaseEvent, Frozen, Seat
from engines.grandstand.components import Trouble

Chart: TypeAlias = Literal["card", "pit", "charge", "coast"]
Call: TypeAlias = Literal["card", "pit", "charge"]
"""What an owner wants a car to roll on next turn."""
Mode: TypeAlias = Literal["play", "hold", "skip_race", "skip_season"]
Matter: TypeAlias = Literal["charge", "pit", "borrow"]
Order: TypeAlias = Literal[
    "ask", "always", "never", "with_the_field", "on_worn_tyres", "best_placed"
]
"""What an owner wants done whenever a matter comes up."""
Verdict: TypeAlias = Literal["starts", "too_slow", "car_taken"]


class Attempt(Frozen, frozen=True, array_like=True):
    """One driver's try at qualifying."""

    driver: int
    rolls: tuple[int, ...]
    """The two that count, then any that broke a tie."""
    total: int
    verdict: Verdict = "starts"


class Scare(Frozen, frozen=True, omit_defaults=True):
    """A MECH or CRASH result, and as many of the rolls after it as were needed."""

    kind: Trouble
    track_roll: int | None = None
    chart_roll: int | None = None
    out: bool = False
    cause_roll: int | None = None
    cause: str | None = None


class Roll(Frozen, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One car's turn."""

    chart: Chart
    dice: int
    points: int
    extra: int = 0
    """What the `pit_strategy` house rule adds."""
    scare: Scare | None = None


class Scheduled(BaseEvent, frozen=True):
    first: int
    races: int


class DraftOrdered(BaseEvent, frozen=True):
    seats: tuple[Seat, ...]


class Drafted(BaseEvent, frozen=True):
    seat: Seat
    driver: int


class Qualified(BaseEvent, frozen=True):
    attempts: tuple[Attempt, ...]
    """Fastest first."""


class Borrowed(BaseEvent, frozen=True):
    seat: Seat
    driver: int


class Called(BaseEvent, frozen=True):
    """A secret until the turn is run."""

    seat: Seat
    driver: int
    call: Call


class Radioed(BaseEvent, frozen=True):
    """An unasked call to pit next turn, or to forget that. Also a secret."""

    seat: Seat
    driver: int
    pit: bool


class Delegated(BaseEvent, frozen=True):
    seat: Seat
    to_chief: bool


class Ordered(BaseEvent, frozen=True):
    """What the order is stays a secret."""

    seat: Seat
    matter: Matter
    order: Order


class Corrected(BaseEvent, frozen=True):
    seat: Seat
    points: int
    reason: str


class Joined(BaseEvent, frozen=True):
    seat: Seat


class ModeSet(BaseEvent, frozen=True):
    mode: Mode


class TurnRun(BaseEvent, frozen=True):
    rolls: tuple[Roll | None, ...]
    """In the running order before the turn. A retired car has none."""
    crash_roll: int | None = None
    """The turn's one roll against the track, with clumped crashes."""


class Flagged(BaseEvent, frozen=True):
    points: tuple[int, ...]
    """Championship points, from the winner down."""


class Readied(BaseEvent, frozen=True):
    seat: Seat


Event: TypeAlias = (
    Scheduled
    | DraftOrdered
    | Drafted
    | Qualified
    | Borrowed
    | Called
    | Radioed
    | Delegated
    | Ordered
    | Corrected
    | Joined
    | ModeSet
    | TurnRun
    | Flagged
    | Readied
)
