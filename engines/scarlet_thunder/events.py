from typing import TypeAlias

from engines.core import BaseEvent, Seat
from engines.scarlet_thunder.components import Square, Vehicle
from engines.scarlet_thunder.driving import Going
from engines.scarlet_thunder.state import Ending, Stage


class LinedUp(BaseEvent, frozen=True):
    vehicles: tuple[Vehicle, ...]


class RoadRolled(BaseEvent, frozen=True):
    """The rear board is lifted with all that is on it, and a new one is laid."""

    lifted: tuple[Vehicle, ...]
    arrived: tuple[Vehicle, ...]


class CardsDealt(BaseEvent, frozen=True):
    order: tuple[Seat, ...]


class CardTurned(BaseEvent, frozen=True):
    seat: Seat
    dice: tuple[int, ...]
    bonus: int


class Began(BaseEvent, frozen=True):
    stage: Stage


class Mysteronised(BaseEvent, frozen=True):
    vehicle: int


class TrafficMoved(BaseEvent, frozen=True):
    paths: dict[int, tuple[int, ...]]
    gone: tuple[int, ...] = ()


class Picked(BaseEvent, frozen=True):
    going: Going


class Drove(BaseEvent, frozen=True):
    vehicle: int
    die: int
    lanes: tuple[int, ...]
    rolls: tuple[tuple[int, int], ...] = ()
    """For each wreck entered: the step, counted from 1, and the roll."""
    crashed: bool = False
    swipe: int | None = None


class Left(BaseEvent, frozen=True):
    vehicle: Vehicle


class Rammed(BaseEvent, frozen=True):
    vehicle: int
    target: int
    rolls: tuple[int, int]
    totals: tuple[int, int]


class Shot(BaseEvent, frozen=True):
    vehicle: int
    target: int
    roll: int
    need: int


class Strafed(BaseEvent, frozen=True):
    """The Jetcopter's shot."""

    square: Square
    target: int
    roll: int
    need: int


class Damaged(BaseEvent, frozen=True):
    vehicle: int
    armour: int
    smoking: bool = False


class Ended(BaseEvent, frozen=True):
    ending: Ending
    winner: Seat | None = None


Event: TypeAlias = (
    LinedUp
    | RoadRolled
    | CardsDealt
    | CardTurned
    | Began
    | Mysteronised
    | TrafficMoved
    | Picked
    | Drove
    | Left
    | Rammed
    | Shot
    | Strafed
    | Damaged
    | Ended
)
