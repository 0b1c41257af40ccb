"""What may be seen. A section lies face up in the study, and then only while a car is on it."""

from msgspec import Struct

from engines.core import Json, Seat, replace
from engines.off_road.components import Face, Roll, Shape
from engines.off_road.course import Course
from engines.off_road.state import Phase, State


class View(Struct, frozen=True, omit_defaults=True):
    phase: Phase
    seat: Seat
    sections: int
    course: Course
    face_up: dict[int, Face]
    cars: tuple[int, ...]
    roll: Roll | None
    steps_left: int
    chances: tuple[int, ...]
    skidded: tuple[Seat, ...]
    peeked: int | None = None
    """Which section the driver is looking at. Everyone sees the hand go to it."""
    ready: tuple[Seat, ...] = ()
    roll_off: dict[Seat, Roll | None] = {}
    box: tuple[tuple[Shape, Face, int], ...] = ()


def public(race: State) -> View:
    laying = race.phase == "lay"
    return View(
        race.phase,
        race.seat,
        race.options.sections,
        race.course,
        face_up(race),
        race.cars,
        race.roll,
        race.steps_left,
        race.chances,
        race.skidded,
        race.peeked,
        race.ready,
        race.roll_off,
        tuple((*section, count) for section, count in race.box.items()) if laying else (),
    )


def face_up(race: State) -> dict[int, Face]:
    if race.phase in ("lay", "study"):
        return _every_face(race)
    faces = race.faces
    return {section: faces[section - 1] for section in race.cars if 0 < section <= len(faces)}


def private(race: State, seat: Seat) -> Json | None:
    if race.peeked is None or seat != race.seat:
        return None
    return {"peek": {"section": race.peeked, "face": race.face(race.peeked)}}


def revealed(race: State) -> View:
    return replace(public(race), face_up=_every_face(race))


def _every_face(race: State) -> dict[int, Face]:
    return dict(enumerate(race.faces, start=1))
