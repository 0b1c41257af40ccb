"""Rules 1.2 and 2: who may enter, and where they start."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engines.core import Dice, replace
from engines.grandstand.components import ROLLS, RaceEvent, Season, look_up
from engines.grandstand.events import Attempt, Verdict
from engines.grandstand.options import Options
from engines.grandstand.state import Car, Race


def entrants(season: Season, event: RaceEvent, options: Options) -> list[int]:
    """Rule 1.2."""
    lists = [set(names) for names in (event.entries, options.entries) if names]
    return [
        index
        for index, driver in enumerate(season.drivers)
        if event.type in driver.cards and all(driver.name in names for names in lists)
    ]


def field_size(season: Season, event: RaceEvent, options: Options) -> int:
    cars = {_car_of(season, driver, options) for driver in entrants(season, event, options)}
    return min(event.field, len(cars))


def qualify(season: Season, event: RaceEvent, options: Options, dice: Dice) -> tuple[Attempt, ...]:
    def rating(driver: int) -> str:
        return season.drivers[driver].cards[event.type].qualifying

    def attempt(driver: int) -> Attempt:
        column = season.charts.qualifying[rating(driver)]
        rolls = dice.below(ROLLS), dice.below(ROLLS)
        return Attempt(driver, rolls, sum(look_up(column, roll) for roll in rolls))

    def speed(attempt: Attempt) -> tuple[int, str]:
        return attempt.total, rating(attempt.driver)

    attempts = sorted(map(attempt, entrants(season, event, options)), key=speed)
    order = [one for _, tied in groupby(attempts, speed) for one in _rolled_off(list(tied), dice)]
    return tuple(_judged(order, season, event, options))


def line_up(season: Season, event: RaceEvent, attempts: tuple[Attempt, ...]) -> Race:
    """Rule 2.4."""
    grid = season.charts.start_grid
    starters = (attempt.driver for attempt in attempts if attempt.verdict == "starts")
    cars = tuple(
        Car(driver, place, place, grid[min(place, len(grid)) - 1], event.stops)
        for place, driver in enumerate(starters, start=1)
    )
    return Race(event, attempts, cars)


def _rolled_off(tied: list[Attempt], dice: Dice) -> list[Attempt]:
    """Rule 2.3.2."""
    if len(tied) == 1:
        return tied

    def last_roll(attempt: Attempt) -> int:
        return attempt.rolls[-1]

    again = [replace(attempt, rolls=(*attempt.rolls, dice.below(ROLLS))) for attempt in tied]
    groups = groupby(sorted(again, key=last_roll), last_roll)
    return [one for _, still_tied in groups for one in _rolled_off(list(still_tied), dice)]


def _judged(
    order: Sequence[Attempt], season: Season, event: RaceEvent, options: Options
) -> Iterator[Attempt]:
    on_grid: set[object] = set()
    for attempt in order:
        car = _car_of(season, attempt.driver, options)
        verdict: Verdict = "starts"
        if car in on_grid:
            verdict = "car_taken"
        elif len(on_grid) == event.field:
            verdict = "too_slow"
        else:
            on_grid.add(car)
        yield replace(attempt, verdict=verdict)


def _car_of(season: Season, driver: int, options: Options) -> object:
    """Rule 2.3.3."""
    entry = season.drivers[driver]
    return driver if options.shared_car == "both" else (entry.number, entry.make)
