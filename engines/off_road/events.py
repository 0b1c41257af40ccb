"""What can happen. Sections count from 1; a car on 0 is still at the starting line."""

from typing import TypeAlias

from engines.core import BaseEvent, Seat
from engines.off_road.components import Face, Roll
from engines.off_road.course import Course


class MatSpread(BaseEvent, frozen=True):
    course: Course


class SectionLaid(BaseEvent, frozen=True):
    seat: Seat
    bend: str
    face: Face


class SectionTakenBack(BaseEvent, frozen=True):
    seat: Seat


class LeftDeadEnd(BaseEvent, frozen=True):
    """To the next player, who may know better what to take back."""

    seat: Seat


class CourseReady(BaseEvent, frozen=True):
    course: Course
    faces: tuple[Face, ...]
    asked_by: Seat | None = None
    """Who had the generator lay it anew, or finish it."""


class GotReady(BaseEvent, frozen=True):
    seat: Seat


class TurnedOver(BaseEvent, frozen=True):
    pass


class RolledOff(BaseEvent, frozen=True):
    seat: Seat
    roll: Roll


class Tied(BaseEvent, frozen=True):
    seats: tuple[Seat, ...]


class WonRollOff(BaseEvent, frozen=True):
    seat: Seat


class Rolled(BaseEvent, frozen=True):
    seat: Seat
    roll: Roll


class GuessedRight(BaseEvent, frozen=True):
    seat: Seat
    section: int
    face: Face


class GuessedWrong(BaseEvent, frozen=True):
    seat: Seat
    section: int
    face: Face


class TriedAgain(BaseEvent, frozen=True):
    seat: Seat


class DroveOn(BaseEvent, frozen=True):
    """On to a section that another car holds face up."""

    seat: Seat
    section: int


class Zoomed(BaseEvent, frozen=True):
    seat: Seat
    section: int


class Skidded(BaseEvent, frozen=True):
    seat: Seat


class SwappedPlaces(BaseEvent, frozen=True):
    seat: Seat
    other: Seat


class Peeked(BaseEvent, frozen=True):
    seat: Seat
    section: int


class MissedTurn(BaseEvent, frozen=True):
    seat: Seat


class TurnPassed(BaseEvent, frozen=True):
    seat: Seat
    """Whose turn it now is."""


class Finished(BaseEvent, frozen=True):
    seat: Seat


class RaceEnded(BaseEvent, frozen=True):
    pass


Event: TypeAlias = (
    MatSpread
    | SectionLaid
    | SectionTakenBack
    | LeftDeadEnd
    | CourseReady
    | GotReady
    | TurnedOver
    | RolledOff
    | Tied
    | WonRollOff
    | Rolled
    | GuessedRight
    | GuessedWrong
    | TriedAgain
    | DroveOn
    | Zoomed
    | Skidded
    | SwappedPlaces
    | Peeked
    | MissedTurn
    | TurnPassed
    | Finished
    | RaceEnded
)
