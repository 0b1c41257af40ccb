"""What owners have to decide: picks in the draft, stand-ins, and calls."""

from engines.core import Seat
from engines.grandstand import pits
from engines.grandstand.closing import may_charge
from engines.grandstand.events import Call
from engines.grandstand.qualifying import entrants
from engines.grandstand.state import Car, Table


def snake(seats: tuple[Seat, ...], rounds: int) -> tuple[Seat, ...]:
    return tuple(seat for round_ in range(rounds) for seat in seats[:: -1 if round_ % 2 else 1])


def for_hire(table: Table) -> list[int]:
    """The unowned starters; or, before a series, everyone unowned who enters any of its races."""
    if table.race:
        return [car.driver for car in table.race.cars if car.owner is None]
    season = table.season
    entered = {
        driver
        for index in table.calendar
        for driver in entrants(season, season.events[index], table.options)
    }
    return sorted(entered.difference(*(owner.drivers for owner in table.owners)))


def next_borrower(table: Table) -> Seat | None:
    """Of the owners who are a car short, the one with fewest points."""
    if table.phase != "grid":
        return None
    on_grid = [car.owner for car in table.current.cars]
    short = [seat for seat, o in enumerate(table.owners) if on_grid.count(seat) < len(o.drivers)]
    return min(short, key=lambda seat: table.owners[seat].score, default=None)


def calls_due(table: Table) -> list[tuple[Seat, Car, Call]]:
    """Each car whose owner has yet to choose between its card and this other call."""
    race = table.current
    if race.is_run:
        return []
    choices: list[tuple[Car, Call]] = [(car, "charge") for car in may_charge(race)]
    if table.options.pit_strategy:
        choices += [(car, "pit") for car in free_to_pit(table)]
    return [
        (car.owner, car, call)
        for car, call in choices
        if car.owner is not None
        and not table.owners[car.owner].chief
        and car.driver not in table.calls
    ]


def free_to_pit(table: Table) -> list[Car]:
    """The owned cars that may stop next turn, and may also stay out."""
    race = table.current
    return [
        car
        for car in race.cars
        if car.owner is not None and pits.may_pit(race, car) and not pits.must_pit(race, car)
    ]


def waits_for_an_owner(table: Table) -> bool:
    if (seat := next_borrower(table)) is not None:
        return not table.owners[seat].chief
    return bool(calls_due(table))
