"""Rules 3.1 to 4.7: the rolls of one turn, car by car in running order."""

from collections.abc import Iterator

from engines.core import Dice
from engines.grandstand.components import (
    ROLLS,
    Charts,
    Column,
    Driver,
    Outcome,
    RaceEvent,
    Trouble,
    look_up,
)
from engines.grandstand.events import Chart, Roll, Scare, TurnRun
from engines.grandstand.race import pits
from engines.grandstand.race.closing import coasting, may_charge
from engines.grandstand.race.orders import ordered_call
from engines.grandstand.state import Car, State


def run_turn(state: State, dice: Dice) -> TurnRun:
    race, charts = state.current, state.season.charts
    event, house_rule = race.event, state.options.pit_strategy
    crash_roll = dice.below(ROLLS) if state.options.clumped_crashes else None
    stop_gain = pits.CAUTION_GAIN if house_rule and race.under_caution else 0
    tyre_life = pits.tyre_life(event)

    def roll_for(car: Car, chart: Chart) -> Roll:
        driver, rolled = state.season.drivers[car.driver], dice.below(ROLLS)
        outcome = look_up(column_for(chart, driver, event, charts), rolled)
        worn = house_rule and car.tyre_age >= tyre_life
        extra = stop_gain if chart == "pit" else -pits.WORN_TYRE_COST if worn else 0
        if isinstance(outcome, int):
            return Roll(chart, rolled, outcome, extra)
        scare = _face(outcome, driver, event, charts, crash_roll, dice)
        return Roll(chart, rolled, 0, 0 if scare.out else extra, scare)

    rolls = (None if car.out else roll_for(car, chart) for car, chart in _charts(state))
    return TurnRun(tuple(rolls), crash_roll)


def column_for(chart: Chart, driver: Driver, event: RaceEvent, charts: Charts) -> Column[Outcome]:
    match chart:
        case "card":
            return driver.cards[event.type].results
        case "pit":
            return charts.pit_stop[driver.crew]
        case "charge":
            return charts.charge[driver.crew]
        case "coast":
            return charts.coast


def _charts(state: State) -> Iterator[tuple[Car, Chart]]:
    """What each car rolls on: its owner's call or order if there is one, else its crew chief's."""
    race = state.current
    coaster, to_keep = coasting(race), pits.stops_to_keep(race)
    chargers = {car.driver for car in may_charge(race)}
    for car in race.cars:
        if car is coaster:
            yield car, "coast"
        elif car.driver in state.calls:
            yield car, state.calls[car.driver]
        elif ordered := ordered_call(state, car, may_charge=car.driver in chargers):
            yield car, ordered
        elif pits.chief_pits(race, car, to_keep):
            yield car, "pit"
        else:
            yield car, "charge" if car.driver in chargers else "card"


def _face(
    kind: Trouble,
    driver: Driver,
    event: RaceEvent,
    charts: Charts,
    crash_roll: int | None,
    dice: Dice,
) -> Scare:
    """Rules 4.4, 4.5 and 4.7."""
    crash = kind == "CRASH"
    track_roll = crash_roll if crash and crash_roll is not None else dice.below(ROLLS)
    if track_roll not in (event.crash if crash else event.mech):
        return Scare(kind, track_roll)
    chart_roll = dice.below(ROLLS)
    fates = charts.crash_trouble if crash else charts.mech_trouble
    out = look_up(fates[driver.crew], chart_roll) == "OUT"
    if crash or not out:
        return Scare(kind, track_roll, chart_roll, out)
    cause_roll = dice.below(ROLLS)
    return Scare(kind, track_roll, chart_roll, out, cause_roll, look_up(charts.failure, cause_roll))
