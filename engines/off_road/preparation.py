"""Before the race: dealing a course, studying it, and rolling for who starts."""

from random import Random

from engines.core import Dice, Seat, Timer
from engines.off_road import events as e
from engines.off_road.components import DIE, box_of, count_of, deal
from engines.off_road.course import SHAPE_SEEDS, random_course
from engines.off_road.state import Race


def setup(race: Race, dice: Dice) -> list[e.Event]:
    if race.options.course == "by-hand":
        return [e.MatSpread(race.course)]
    return [new_course(race, dice)]


def new_course(race: Race, dice: Dice, asked_by: Seat | None = None) -> e.CourseReady:
    box = box_of(race.options.sections)
    rng = Random(dice.below(SHAPE_SEEDS))
    course = random_course(count_of(box, "straight"), count_of(box, "curve"), rng)
    return e.CourseReady(course, deal(box, course.bends, dice), asked_by)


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
