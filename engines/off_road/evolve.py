"""How each event changes the race."""

from engines.core import Seat, replace, with_item
from engines.off_road import events as e
from engines.off_road.state import State


def evolve(race: State, event: e.Event) -> State:
    if isinstance(event, e.GuessedRight | e.GuessedWrong):
        race = _tallied(race, event.seat, is_right=isinstance(event, e.GuessedRight))
    return replace(_racing(race, event) or _preparing(race, event), moment=race.moment + 1)


def _tallied(race: State, seat: Seat, *, is_right: bool) -> State:
    right, wrong = race.guesses[seat]
    tally = (right + 1, wrong) if is_right else (right, wrong + 1)
    return replace(race, guesses=with_item(race.guesses, seat, tally))


def _racing(race: State, event: e.Event) -> State | None:
    match event:
        case e.Rolled(roll="car"):
            return replace(race, phase="peek", roll="car", steps_left=0)
        case e.Rolled():
            return replace(race, phase="guess", roll=event.roll, steps_left=event.roll)
        case e.GuessedRight() | e.DroveOn():
            cars, left = with_item(race.cars, event.seat, event.section), race.steps_left - 1
            return replace(race, cars=cars, steps_left=left, phase="guess" if left else "roll")
        case e.GuessedWrong():
            return replace(race, phase="second_chance")
        case e.TurnPassed(seat):
            return replace(race, phase="roll", seat=seat, roll=None, steps_left=0, peeked=None)
        case e.Zoomed(seat, section):
            return replace(race, cars=with_item(race.cars, seat, section))
        case e.Peeked(_, section):
            return replace(race, phase="look", peeked=section)
        case e.TriedAgain(seat):
            chances = with_item(race.chances, seat, race.chances[seat] - 1)
            return replace(race, phase="guess", chances=chances)
        case e.Skidded(seat):
            return replace(race, skidded=(*race.skidded, seat))
        case e.MissedTurn(seat):
            return replace(race, skidded=tuple(other for other in race.skidded if other != seat))
        case e.SwappedPlaces(seat, other):
            cars = with_item(race.cars, seat, race.cars[other])
            return replace(race, cars=with_item(cars, other, race.cars[seat]))
        case e.Finished(seat):
            return replace(race, cars=with_item(race.cars, seat, race.finish))
        case e.RaceEnded():
            return replace(race, phase="over", steps_left=0, peeked=None)
    return None


def _preparing(race: State, event: e.Event) -> State:
    match event:
        case e.MatSpread(course):
            return replace(race, course=course)
        case e.SectionLaid(seat, bend, face):
            course = replace(race.course, bends=race.course.bends + bend)
            return replace(race, course=course, faces=(*race.faces, face), seat=race.after(seat))
        case e.SectionTakenBack():
            course = replace(race.course, bends=race.course.bends[:-1])
            return replace(race, course=course, faces=race.faces[:-1])
        case e.LeftDeadEnd(seat):
            return replace(race, seat=race.after(seat), passes=race.passes + 1)
        case e.CourseReady(course, faces):
            laid = replace(race, course=course, faces=faces, seat=0)
            return replace(laid, phase="study", ready=(), studied_from=race.moment)
        case e.GotReady(seat):
            return replace(race, ready=(*race.ready, seat))
        case e.TurnedOver():
            everyone = dict.fromkeys(range(len(race.cars)))
            return replace(race, phase="roll_off", ready=(), roll_off=everyone)
        case e.RolledOff(seat, roll):
            rolls = race.roll_off | {seat: roll}
            to_roll = next((other for other in rolls if rolls[other] is None), seat)
            return replace(race, roll_off=rolls, seat=to_roll)
        case e.Tied(seats):
            return replace(race, roll_off=dict.fromkeys(seats), seat=seats[0])
        case e.WonRollOff(seat):
            return replace(race, phase="roll", roll_off={}, starter=seat, seat=seat)
    raise AssertionError(f"no rule for {event}")
