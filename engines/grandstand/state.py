"""A position: the owners, the latest race, and those before it."""

from typing import Literal, TypeAlias

from msgspec import field

from engines.core import Frozen, Seat
from engines.grandstand.components import RaceEvent, Season
from engines.grandstand.events import Attempt, Call, Corrected, Matter, Mode, Order, Roll, TurnRun
from engines.grandstand.options import Options

Phase: TypeAlias = Literal["draft", "grid", "racing", "results", "over"]


class Retirement(Frozen, frozen=True):
    turn: int
    order: int
    """0 for the first car out."""
    cause: str | None
    """What broke, or None for a crash."""


class Car(Frozen, frozen=True, array_like=True, gc=False):
    driver: int
    start: int
    """Its place on the grid, from 1."""
    was: int
    """Its place before the last turn."""
    total: int
    stops_owed: int
    tyre_age: int = 0
    """Turns raced since its last stop."""
    turns_led: int = 0
    owner: Seat | None = None
    roll: Roll | None = None
    """In the last turn."""
    out: Retirement | None = None


class Race(Frozen, frozen=True):
    event: RaceEvent
    attempts: tuple[Attempt, ...]
    cars: tuple[Car, ...]
    """In running order."""
    turns: tuple[TurnRun, ...] = ()
    """Those run so far."""
    points: tuple[int, ...] = ()
    """Championship points for `cars`, once the flag has fallen."""

    @property
    def next_turn(self) -> int:
        return len(self.turns) + 1

    @property
    def running(self) -> list[Car]:
        return [car for car in self.cars if car.out is None]

    @property
    def is_run(self) -> bool:
        return len(self.turns) == self.event.turn_count or all(car.out for car in self.cars)

    @property
    def under_caution(self) -> bool:
        """Whether a car crashed out on the last turn."""
        turn = len(self.turns)
        return any(car.out and car.out.turn == turn and not car.out.cause for car in self.cars)


class Owner(Frozen, frozen=True):
    drivers: tuple[int, ...] = ()
    score: int = 0
    chief: bool = False
    """Whether the crew chief makes all the calls."""
    ready: bool = False
    messages: int = 0
    """How often the owner has spoken to the crew unasked. It keeps the ids of asks apart."""
    orders: dict[Matter, Order] = field(default_factory=dict)

    def is_asked(self, matter: str) -> bool:
        return not self.chief and not any(
            matter == about and order != "ask" for about, order in self.orders.items()
        )


class State(Frozen, frozen=True):
    options: Options
    season: Season
    owners: tuple[Owner, ...]
    calendar: range = range(0)
    """The events to run, as indexes into the season's."""
    to_pick: tuple[Seat, ...] = ()
    """The rest of the draft."""
    race: Race | None = None
    """The latest, even after its flag."""
    finished: tuple[Race, ...] = ()
    calls: dict[int, Call] = field(default_factory=dict)
    """By driver, for the next turn."""
    mode: Mode = "play"
    mode_changes: int = 0
    delegations: int = 0
    corrections: tuple[tuple[int, Corrected], ...] = ()
    """Each with how many races had been finished."""

    @property
    def phase(self) -> Phase:
        if self.to_pick or self.race is None:
            return "draft"
        if self.race.points:
            return "over" if len(self.finished) == len(self.calendar) else "results"
        return "racing" if self.race.turns else "grid"

    @property
    def current(self) -> Race:
        assert self.race is not None, "nobody has qualified yet"
        return self.race

    @property
    def race_number(self) -> int:
        """Of the latest race, from 1."""
        return len(self.finished) + (0 if self.race and self.race.points else 1)

    def name_of(self, driver: int) -> str:
        return self.season.drivers[driver].name
