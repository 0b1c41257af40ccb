"""Before the race: laying the course, studying it, and rolling for who starts."""

from random import Random

from engines.core import Dice, Move, Seat, Timer, replace
from engines.off_road import events as e
from engines.off_road.components import DIE, Face, box_of, count_of, deal, shape_of
from engines.off_road.course import completion, has_room, random_course
from engines.off_road.state import Race

BENDS = {"left": "L", "straight": "S", "right": "R"}
_SHAPE_SEEDS = 2**32
_ATTEMPTS_TO_FINISH = 12


def setup(race: Race, dice: Dice) -> list[e.Event]:
    if race.options.course == "by-hand":
        return [e.MatSpread(race.course)]
    return [new_course(race, dice)]


def new_course(race: Race, dice: Dice, asked_by: Seat | None = None) -> e.CourseReady:
    box = box_of(race.options.sections)
    rng = Random(dice.below(_SHAPE_SEEDS))
    course = random_course(count_of(box, "straight"), count_of(box, "curve"), rng)
    return e.CourseReady(course, deal(box, course.bends, dice), asked_by)


def layable(race: Race) -> list[tuple[str, Face]]:
    """Each way and face in the box that leaves the road enough room to go on."""
    course, box = race.course, race.box
    return [
        (way, face)
        for way, bend in BENDS.items()
        if has_room(replace(course, bends=course.bends + bend), box.total() - 1)
        for shape, face in box
        if shape == shape_of(bend)
    ]


def lay(race: Race, move: Move) -> list[e.Event]:
    laid = e.SectionLaid(move.seat, BENDS[move.action["way"]], move.action["face"])
    if len(race.faces) + 1 < race.options.sections:
        return [laid]
    course = replace(race.course, bends=race.course.bends + laid.bend)
    return [laid, e.CourseReady(course, (*race.faces, laid.face))]


def finish_course(race: Race, seat: Seat, dice: Dice) -> e.CourseReady:
    """Keeps as much of the players' road as the generator can find a way on from."""
    rng = Random(dice.below(_SHAPE_SEEDS))
    kept = len(race.faces)
    while True:
        course, faces = replace(race.course, bends=race.course.bends[:kept]), race.faces[:kept]
        box = box_of(race.options.sections, course.bends, faces)
        left = count_of(box, "straight"), count_of(box, "curve")
        if (rest := completion(course, *left, rng, _ATTEMPTS_TO_FINISH)) is not None:
            whole = replace(course, bends=course.bends + rest)
            return e.CourseReady(whole, faces + deal(box, rest, dice), seat)
        kept = max(0, kept - 1)


def get_ready(race: Race, seat: Seat) -> list[e.Event]:
    everyone_else_is = len(race.ready) + 1 == len(race.cars)
    return [e.GotReady(seat), e.TurnedOver()] if everyone_else_is else [e.GotReady(seat)]


def timers(race: Race) -> tuple[Timer, ...]:
    if race.phase == "study" and (seconds := race.options.study_seconds):
        return (Timer(f"study-{race.studied_from}", seconds, shown_as="study"),)
    return ()


def expire(race: Race, timer: Timer, dice: Dice) -> list[e.Event]:
    return [e.TurnedOver()]


def roll_off(race: Race, seat: Seat, dice: Dice) -> list[e.Event]:
    rolled = e.RolledOff(seat, dice.pick(DIE))
    if rolled.roll == "car":
        return [rolled, e.WonRollOff(seat)]
    rolls = race.roll_off | {seat: rolled.roll}
    if None in rolls.values():
        return [rolled]
    highest = max(roll for roll in rolls.values() if isinstance(roll, int))
    best = tuple(other for other, roll in rolls.items() if roll == highest)
    return [rolled, e.Tied(best) if len(best) > 1 else e.WonRollOff(best[0])]
