"""Laying a course by hand. Only sections after which the road can be finished are offered."""

from random import Random

from engines.core import Dice, Move, Seat, replace
from engines.off_road import events as e
from engines.off_road.components import Box, Face, box_of, count_of, deal, shape_of
from engines.off_road.course import SHAPE_SEEDS, Course, completion, way_to_finish
from engines.off_road.state import State

BENDS = {"left": "L", "straight": "S", "right": "R"}
_ATTEMPTS_AT_A_SURPRISE = 12


def layable(race: State) -> list[tuple[str, Face]]:
    course, box = race.course, race.box
    return [
        (way, face)
        for way, bend in BENDS.items()
        for shape, face in box
        if shape == shape_of(bend)
        and _can_finish(
            replace(course, bends=course.bends + bend),
            box_of(race.options.sections, course.bends + bend, (*race.faces, face)),
        )
    ]


def sections_in_the_way(race: State) -> int:
    """How many must be taken back before the road can be finished.

    None at all, unless they were laid under the first rules, which offered dead ends.
    """
    laid = len(race.faces)
    return next(back for back in range(laid + 1) if _can_finish(*_first(race, laid - back)))


def lay(race: State, move: Move) -> list[e.Event]:
    laid = e.SectionLaid(move.seat, BENDS[move.action["way"]], move.action["face"])
    if len(race.faces) + 1 < race.options.sections:
        return [laid]
    course = replace(race.course, bends=race.course.bends + laid.bend)
    return [laid, e.CourseReady(course, (*race.faces, laid.face))]


def finish_course(race: State, seat: Seat, dice: Dice) -> e.CourseReady:
    kept = len(race.faces) - sections_in_the_way(race)
    course, box = _first(race, kept)
    rng, left = Random(dice.below(SHAPE_SEEDS)), _shapes(box)
    rest = completion(course, *left, rng, _ATTEMPTS_AT_A_SURPRISE) or way_to_finish(course, *left)
    assert rest is not None
    whole = replace(course, bends=course.bends + rest)
    return e.CourseReady(whole, race.faces[:kept] + deal(box, rest, dice), seat)


def _first(race: State, count: int) -> tuple[Course, Box]:
    """The course and the box as they were after so many sections."""
    bends, faces = race.course.bends[:count], race.faces[:count]
    return replace(race.course, bends=bends), box_of(race.options.sections, bends, faces)


def _can_finish(course: Course, box: Box) -> bool:
    return way_to_finish(course, *_shapes(box)) is not None


def _shapes(box: Box) -> tuple[int, int]:
    return count_of(box, "straight"), count_of(box, "curve")
