"""What owners have to decide: picks in the draft, stand-ins, and calls."""

from engines.core import Seat
from engines.grandstand.events import Call
from engines.grandstand.race import pits
from engines.grandstand.race.closing import may_charge
from engines.grandstand.race.qualifying import entrants
from engines.grandstand.state import Car, State


def snake(seats: tuple[Seat, ...], rounds: int) -> tuple[Seat, ...]:
    return tuple(seat for round_ in range(rounds) for seat in seats[:: -1 if round_ % 2 else 1])


def for_hire(state: State) -> list[int]:
    """The unowned starters; or, between races, everyone unowned who enters any that are left."""
    if state.race and not state.race.points:
        return [car.driver for car in state.race.cars if car.owner is None]
    season = state.season
    entered = {
        driver
        for index in state.calendar[len(state.finished) :]
        for driver in entrants(season, season.events[index], state.options)
    }
    return sorted(entered.difference(*(owner.drivers for owner in state.owners)))


def next_borrower(state: State) -> Seat | None:
    """Of the owners who are a car short, the one with fewest points."""
    if state.phase != "grid":
        return None
    on_grid = [car.owner for car in state.current.cars]
    short = [seat for seat, o in enumerate(state.owners) if on_grid.count(seat) < len(o.drivers)]
    return min(short, key=lambda seat: state.owners[seat].score, default=None)


def calls_due(state: State) -> list[tuple[Seat, Car, Call]]:
    """Each car whose owner has yet to choose between its card and this other call."""
    race = state.current
    if race.is_run:
        return []
    choices: list[tuple[Car, Call]] = [(car, "charge") for car in may_charge(race)]
    if state.options.pit_strategy:
        choices += [(car, "pit") for car in free_to_pit(state)]
    return [
        (car.owner, car, call)
        for car, call in choices
        if car.owner is not None
        and state.owners[car.owner].is_asked(call)
        and car.driver not in state.calls
    ]


def free_to_pit(state: State) -> list[Car]:
    """The owned cars that may stop next turn, and may also stay out."""
    race = state.current
    return [
        car
        for car in race.cars
        if car.owner is not None and pits.may_pit(race, car) and not pits.must_pit(race, car)
    ]


def waits_for_an_owner(state: State) -> bool:
    if (seat := next_borrower(state)) is not None:
        return state.owners[seat].is_asked("borrow")
    return bool(calls_due(state))
