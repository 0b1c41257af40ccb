"""Rules 3.2 to 3.4, 4.6 and 7: adding a turn's rolls to the totals, and the order that follows."""

from engines.core import replace
from engines.grandstand.events import Roll, TurnRun
from engines.grandstand.state import Car, Race, Retirement

RETIRED_LOSS = 100
FIRST_OUT_FLOOR = -999


def after_turn(race: Race, turn: TurnRun, *, retired_last: bool) -> Race:
    retirements = _retirements(race, turn)
    cars = [
        _scored(car, place, roll, car.out or retirements.get(place))
        for place, (car, roll) in enumerate(zip(race.cars, turn.rolls, strict=True), start=1)
    ]
    # The sorts are stable, so every tie goes to the better place before the turn.
    cars.sort(key=lambda car: -car.total)
    if all(car.out for car in cars):
        cars.sort(key=lambda car: -car.out.order if car.out else 0)
    elif retired_last:
        cars.sort(key=lambda car: car.out is not None)
    cars[0] = replace(cars[0], turns_led=cars[0].turns_led + 1)
    return replace(race, cars=tuple(cars), turns=(*race.turns, turn))


def _retirements(race: Race, turn: TurnRun) -> dict[int, Retirement]:
    """By place. Of two that go out together, the worse placed is out first."""
    going_out = [
        (place, roll.scare.cause)
        for place, roll in enumerate(turn.rolls, start=1)
        if roll and roll.scare and roll.scare.out
    ]
    return {
        place: Retirement(race.next_turn, order, cause)
        for order, (place, cause) in enumerate(reversed(going_out), turn.rolls.count(None))
    }


def _scored(car: Car, place: int, roll: Roll | None, out: Retirement | None) -> Car:
    if out:
        total = max(car.total - RETIRED_LOSS, FIRST_OUT_FLOOR + out.order)
        return replace(car, was=place, total=total, roll=roll, out=out)
    assert roll is not None
    total = car.total + roll.points + roll.extra
    if roll.chart == "pit":
        owed = car.stops_owed - 1
        return replace(car, was=place, total=total, roll=roll, stops_owed=owed, tyre_age=0)
    return replace(car, was=place, total=total, roll=roll, tyre_age=car.tyre_age + 1)
