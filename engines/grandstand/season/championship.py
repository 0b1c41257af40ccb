"""Championship points, and the standings that they add up to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engines.core import Seat, replace
from engines.grandstand.components import Scale
from engines.grandstand.state import Car, Race, State


class Finish(NamedTuple):
    place: int
    car: Car
    points: int


def points_for(race: Race, scale: Scale) -> tuple[int, ...]:
    most = max(car.turns_led for car in race.cars)
    return tuple(
        (scale.places[index] if index < len(scale.places) else 0)
        + (scale.led if car.turns_led else 0)
        + (scale.led_most if car.turns_led == most else 0)
        for index, car in enumerate(race.cars)
    )


def finishes(races: Iterable[Race]) -> Iterator[Finish]:
    for race in races:
        for place, (car, points) in enumerate(zip(race.cars, race.points, strict=True), start=1):
            yield Finish(place, car, points)


def driver_standings(state: State) -> list[tuple[int, list[Finish]]]:
    by_driver: dict[int, list[Finish]] = defaultdict(list)
    for finish in finishes(state.finished):
        by_driver[finish.car.driver].append(finish)
    return sorted(by_driver.items(), key=lambda entry: rank_of(entry[1]))


def owner_standings(state: State) -> list[tuple[Seat, list[Finish]]]:
    ranks = owner_ranks(state)
    return sorted(_by_owner(state).items(), key=lambda entry: ranks[entry[0]])


def owner_ranks(state: State) -> list[tuple[int, list[int]]]:
    """By seat, as `rank_of` gives them, with the host's corrections."""
    return [rank_of(own, corrected_by(state, seat)) for seat, own in _by_owner(state).items()]


def corrected_by(state: State, seat: Seat) -> int:
    return sum(each.points for _, each in state.corrections if each.seat == seat)


def _by_owner(state: State) -> dict[Seat, list[Finish]]:
    by_owner: dict[Seat, list[Finish]] = {seat: [] for seat in range(len(state.owners))}
    for finish in finishes(state.finished):
        if finish.car.owner is not None:
            by_owner[finish.car.owner].append(finish)
    return by_owner


def as_it_stands(state: State) -> State:
    """For standings: as if the flag fell now on a race under way."""
    if state.phase != "racing":
        return state
    race = replace(state.current, points=points_for(state.current, state.season.scale))
    return replace(state, finished=(*state.finished, race))


def points_of(own: list[Finish]) -> int:
    return sum(finish.points for finish in own)


def rank_of(own: list[Finish], correction: int = 0) -> tuple[int, list[int]]:
    """Lowest is best: most points, then the best finish, then the next best."""
    return -points_of(own) - correction, sorted(finish.place for finish in own)
