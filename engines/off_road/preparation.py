"""Before the race: dealing a course, studying it, and rolling for who starts."""

from random import Random

from engines.core import Dice, Seat
from engines.off_road import events as e
from engines.off_road.components import DIE, box_of, count_of, deal
from engines.off_road.course import SHAPE_SEEDS, random_course
from engines.off_road.state import State


def new_course(race: State, dice: Dice, asked_by: Seat | None = None) -> e.CourseReady:
    box = box_of(race.options.sections)
    rng = Random(dice.below(SHAPE_SEEDS))
    course = random_course(count_of(box, "straight"), count_of(box, "curve"), rng)
    return e.CourseReady(course, deal(box, course.bends, dice), asked_by)


def get_ready(race: State, seat: Seat) -> list[e.Event]:
    everyone_else_is = len(race.ready) + 1 == len(race.cars)
    return [e.GotReady(seat), e.TurnedOver()] if everyone_else_is else [e.GotReady(seat)]


def roll_off(race: State, seat: Seat, dice: Dice) -> list[e.Event]:
    rolled = e.RolledOff(seat, dice.pick(DIE))
    if rolled.roll == "car":
        return [rolled, e.WonRollOff(seat)]
    rolls = race.roll_off | {seat: rolled.roll}
    if None in rolls.values():
        return [rolled]
    highest = max(roll for roll in rolls.values() if isinstance(roll, int))
    best = tuple(other for other, roll in rolls.items() if roll == highest)
    return [rolled, e.Tied(best) if len(best) > 1 else e.WonRollOff(best[0])]
