"""The vehicles, and the numbers on their cards."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from engines.core import Frozen, Seat, replace

Square: TypeAlias = tuple[int, int]
"""A row, counted from the start of the route, and a lane, counted from the left verge."""


class Kind(StrEnum):
    CAR = "car"
    LIGHT_LORRY = "light_lorry"
    COACH = "coach"
    HEAVY_LORRY = "heavy_lorry"
    PATROL_CAR = "patrol_car"
    SPV = "spv"
    MSV = "msv"


class Spec(NamedTuple):
    rank: int
    armour: int
    ram_bonus: int
    squares: int
    wrecks_on: int
    """The highest roll that fails to crash through a wreck."""


SPECS = {
    Kind.CAR: Spec(3, 1, 0, 1, 3),
    Kind.LIGHT_LORRY: Spec(4, 1, 0, 1, 2),
    Kind.COACH: Spec(4, 2, 1, 2, 2),
    Kind.HEAVY_LORRY: Spec(5, 2, 1, 2, 2),
    Kind.PATROL_CAR: Spec(5, 2, 0, 1, 3),
    Kind.SPV: Spec(6, 3, 1, 1, 2),
    Kind.MSV: Spec(6, 3, 2, 1, 2),
}

MSV_ID = 0


class Vehicle(Frozen, frozen=True, omit_defaults=True):
    id: int
    kind: Kind
    row: int
    lane: int
    armour: int
    """With none left, it is a wreck."""
    heading: int = 1
    """1 with the race, -1 oncoming."""
    tail: int | None = None
    """The lane of a two-square vehicle's rear, which is one row behind its front."""
    team: Seat | None = None
    mysteronised: bool = False
    smoking: bool = False

    @property
    def spec(self) -> Spec:
        return SPECS[self.kind]

    @property
    def squares(self) -> tuple[Square, ...]:
        if self.tail is None:
            return ((self.row, self.lane),)
        return (self.row, self.lane), (self.row - self.heading, self.tail)

    @property
    def in_convoy(self) -> bool:
        return self.team is not None or self.id == MSV_ID

    @property
    def neutral(self) -> bool:
        return not (self.in_convoy or self.mysteronised)

    def path(self, lanes: tuple[int, ...]) -> list[Square]:
        """Each step goes one row forward, so the lanes alone say where it goes."""
        return [(self.row + self.heading * step, lane) for step, lane in enumerate(lanes, 1)]

    def after(self, lanes: tuple[int, ...]) -> "Vehicle":
        if not lanes:
            return self
        tail = None if self.tail is None else (self.lane, *lanes)[-2]
        return replace(self, row=self.row + self.heading * len(lanes), lane=lanes[-1], tail=tail)


def full_armour(kind: Kind, sudden_death: bool) -> int:
    return 1 if sudden_death and kind is not Kind.MSV else SPECS[kind].armour
