"""Championship points, the standings that they add up to, and who wins the game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engines.core import Result, Seat, replace
from engines.grandstand.season import Scale
from engines.grandstand.state import Car, Race, Table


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


def driver_standings(table: Table) -> list[tuple[int, list[Finish]]]:
    by_driver: dict[int, list[Finish]] = defaultdict(list)
    for finish in finishes(table.finished):
        by_driver[finish.car.driver].append(finish)
    return sorted(by_driver.items(), key=lambda entry: _merit(entry[1]))


def owner_standings(table: Table) -> list[tuple[Seat, list[Finish]]]:
    by_owner: dict[Seat, list[Finish]] = {seat: [] for seat in range(len(table.owners))}
    for finish in finishes(table.finished):
        if finish.car.owner is not None:
            by_owner[finish.car.owner].append(finish)
    return sorted(by_owner.items(), key=lambda entry: _merit(entry[1]))


def as_it_stands(table: Table) -> Table:
    """For standings: as if the flag fell now on a race under way."""
    if table.phase != "racing":
        return table
    race = replace(table.current, points=points_for(table.current, table.season.scale))
    return replace(table, finished=(*table.finished, race))


def leaders(table: Table) -> list[Seat]:
    so_far = as_it_stands(table)
    if not so_far.finished or not table.options.drivers_each:
        return []
    if len(table.owners) == 1:
        # With no rival to beat, a lone owner has to beat the field.
        champion, _ = driver_standings(so_far)[0]
        return [0] if champion in table.owners[0].drivers else []
    standings = owner_standings(so_far)
    return [seat for seat, own in standings if _merit(own) == _merit(standings[0][1])]


def result(table: Table) -> Result | None:
    if table.phase != "over":
        return None
    champion, _ = driver_standings(table)[0]
    return {
        "winners": leaders(table),
        "scores": [owner.score for owner in table.owners],
        "champion": table.name_of(champion),
    }


def points_of(own: list[Finish]) -> int:
    return sum(finish.points for finish in own)


def _merit(own: list[Finish]) -> tuple[int, list[int]]:
    """Lowest is best: most points, then the best finish, then the next best."""
    return -points_of(own), sorted(finish.place for finish in own)
