"""A season: the drivers' cards, the events and the charts. The rules hold no figures of theirs."""

from typing import Generic, Literal, TypeAlias, TypeVar, get_args

from msgspec import UNSET, UnsetType

from engines.core import Frozen

T = TypeVar("T")

ROLLS = 100
"""A roll is 00 to 99."""
MAX_DRIVERS = 150
MAX_NAME = 40

TrackType: TypeAlias = Literal["superspeedway", "speedway", "short", "road"]
TRACK_TYPES: tuple[TrackType, ...] = get_args(TrackType)

Rating: TypeAlias = str
"""A capital letter, A the best. Every chart that is read by a rating has a column for it."""
Trouble: TypeAlias = Literal["MECH", "CRASH"]
Outcome: TypeAlias = int | Trouble
"""Points gained or lost, or a brush with trouble."""
Fate: TypeAlias = Literal["OUT", "CONTINUES"]


class Row(Frozen, Generic[T], frozen=True, array_like=True):
    """Rolls from `low` to `high`, both included, give `result`."""

    low: int
    high: int
    result: T


Column: TypeAlias = tuple[Row[T], ...]
"""Rows in rising order that cover each roll exactly once."""


def look_up(column: Column[T], roll: int) -> T:
    for row in column:
        if roll <= row.high:
            return row.result
    raise ValueError(f"The column has no row for a roll of {roll:02}.")


class Range(Frozen, frozen=True, array_like=True):
    low: int
    high: int

    def __contains__(self, roll: int) -> bool:
        return self.low <= roll <= self.high


class Card(Frozen, frozen=True):
    """What a driver's card says about one type of track."""

    qualifying: Rating
    results: Column[Outcome]


class Driver(Frozen, frozen=True):
    name: str
    """Unique in the season."""
    number: str
    """As painted, so "07" is not "7". Drivers with the same number and make share a car."""
    make: str
    crew: Rating
    cards: dict[TrackType, Card]
    """A driver may enter only the types of track that are here."""


class RaceEvent(Frozen, frozen=True, kw_only=True):
    name: str
    track: str
    type: TrackType
    laps: int
    miles: float
    turns: int | None = None
    """If blank, `turn_count` works it out."""
    stops: int
    field: int
    """How many cars start."""
    crash: Range
    mech: Range
    entries: tuple[str, ...] = ()
    """The names of those who try to qualify. If empty, all who are eligible do."""

    @property
    def turn_count(self) -> int:
        """Rule 1.1."""
        if self.turns is not None:
            return self.turns
        exact = self.miles / 15 if self.type in ("short", "road") else self.laps / 10
        return max(1, int(exact + 0.5))

    @property
    def pit_turns(self) -> range:
        """Rule 4.1: all but the first two and the last two. There must be one for each stop."""
        return range(3, self.turn_count - 1)


class Charts(Frozen, frozen=True):
    qualifying: dict[Rating, Column[int]]
    """By qualifying rating. Low is fast."""
    start_grid: tuple[int, ...]
    """Starting points, from the pole back. Places past its end start with its last value."""
    pit_stop: dict[Rating, Column[Outcome]]
    """By crew rating, as are the next three."""
    mech_trouble: dict[Rating, Column[Fate]]
    crash_trouble: dict[Rating, Column[Fate]]
    charge: dict[Rating, Column[Outcome]]
    coast: Column[Outcome]
    failure: Column[str]
    """What broke, such as "engine"."""


class Scale(Frozen, frozen=True):
    """Championship points."""

    places: tuple[int, ...] = (175, 170, 165, 160, 155, 150, 146, 142, 138, 134, *range(130, 0, -3))
    """From the winner down. Places past its end score nothing."""
    led: int = 5
    led_most: int = 5


class RealRecord(Frozen, frozen=True):
    """How a driver's real season went."""

    driver: str
    starts: int
    wins: int
    average_finish: float
    retirements: int
    points: int


class Season(Frozen, frozen=True):
    name: str
    drivers: tuple[Driver, ...]
    events: tuple[RaceEvent, ...]
    charts: Charts
    scale: Scale = Scale()
    real: tuple[RealRecord, ...] | UnsetType = UNSET
    """Most points first, if it was fitted to real results. Unset, it is no part of the digest."""
