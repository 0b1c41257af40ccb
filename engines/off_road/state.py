"""A position in the race."""

from typing import Literal, TypeAlias

from msgspec import field

from engines.core import Frozen, Seat, for_seat
from engines.off_road.components import Box, Face, Roll, box_of
from engines.off_road.course import Course, empty_mat
from engines.off_road.options import Options

Phase: TypeAlias = Literal[
    "lay", "study", "roll_off", "roll", "guess", "second_chance", "peek", "look", "over"
]


class State(Frozen, frozen=True):
    options: Options
    course: Course
    cars: tuple[int, ...]
    """The section that each seat's car is on."""
    chances: tuple[int, ...]
    faces: tuple[Face, ...] = ()
    phase: Phase = "lay"
    seat: Seat = 0
    """Whose turn it is."""
    ready: tuple[Seat, ...] = ()
    roll_off: dict[Seat, Roll | None] = field(default_factory=dict)
    """The seats still in the roll-off, and what each has rolled."""
    starter: Seat = 0
    roll: Roll | None = None
    steps_left: int = 0
    skidded: tuple[Seat, ...] = ()
    """Who misses their next turn."""
    peeked: int | None = None
    moment: int = 0
    """Counts events, to name the asks."""
    studied_from: int = 0
    """The moment at which this course was ready."""
    passes: int = 0
    """How many seats have left a dead end to the next."""
    guesses: tuple[tuple[int, int], ...] = ()
    """How many each seat has got right, and how many wrong. No rule reads it."""

    @property
    def finish(self) -> int:
        return self.options.sections + 1

    @property
    def box(self) -> Box:
        return box_of(self.options.sections, self.course.bends, self.faces)

    def face(self, section: int) -> Face:
        return self.faces[section - 1]

    def after(self, seat: Seat) -> Seat:
        return (seat + 1) % len(self.cars)

    def last_behind(self, seat: Seat) -> Seat | None:
        """The car in last place, or of several the next to play, if it is behind this one."""
        in_turn_order = (*range(seat, len(self.cars)), *range(seat))
        last = min(in_turn_order, key=self.cars.__getitem__)
        return None if last == seat else last


def initial(options: Options, content: None, players: int) -> State:
    chances = tuple(for_seat(options.second_chances, seat) for seat in range(players))
    return State(
        options, empty_mat(options.sections), (0,) * players, chances, guesses=((0, 0),) * players
    )
