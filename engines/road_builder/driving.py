"""Where a roll can take a car."""

from collections.abc import Collection, Iterator
from typing import Literal, TypeAlias

from engines.core import Frozen, Seat
from engines.road_builder.components import GARAGE, START_CELL, START_SPACE, Point, cell_of
from engines.road_builder.road import Road

Path: TypeAlias = tuple[Point, ...]
"""Where the car stood, then each point that it drives onto."""


class Car(Frozen, frozen=True):
    seats: tuple[Seat, ...]
    """Its driver, or the team that shares it."""
    status: Literal["waiting", "starting", "free", "off"] = "waiting"
    """A car is "starting" until it has been on a tile other than the Start tile."""
    at: Point = GARAGE
    came_from: Point | None = None

    @property
    def on_road(self) -> bool:
        return self.status in ("starting", "free")


class Route(Frozen, frozen=True):
    path: Path
    ends: Literal["stop", "tunnel", "off"]
    bumped: bool = False
    """It went on past the count, because another car was there."""

    @property
    def to(self) -> Point:
        return self.path[-1]


def taken_by_others(cars: Collection[Car], car: Car) -> set[Point]:
    return {other.at for other in cars if other.on_road and other.seats != car.seats}


def free_tunnels(road: Road, entered: Point, taken: Collection[Point]) -> list[Point]:
    return [tunnel for tunnel in road.tunnels if tunnel != entered and tunnel not in taken]


def routes(road: Road, car: Car, roll: int, taken: Collection[Point]) -> list[Route]:
    """One route to each place where the car may end."""
    setting_off = (GARAGE, START_SPACE) if car.status == "waiting" else (car.at,)
    return list({route.to: route for route in _drive(road, car, roll, taken, setting_off)}.values())


def _drive(
    road: Road, car: Car, roll: int, taken: Collection[Point], path: Path
) -> Iterator[Route]:
    here, driven = path[-1], len(path) - 1
    if here not in road.links:
        yield Route(path, "off", driven > roll)
    elif driven < roll or here in taken:
        for ahead in _ways_on(road, car, path):
            yield from _drive(road, car, roll, taken, (*path, ahead))
    elif driven == roll and here in road.tunnels and free_tunnels(road, here, taken):
        yield Route(path, "tunnel")
    else:
        yield Route(path, "stop", driven > roll)


def _ways_on(road: Road, car: Car, path: Path) -> list[Point]:
    here = path[-1]
    behind = path[-2] if len(path) > 1 else None
    ways = [ahead for ahead in road.links[here] if ahead != behind]
    if car.status == "free":
        return ways
    return [ahead for ahead in ways if _heads_for_a_tile(road, here, ahead)]


def _heads_for_a_tile(road: Road, here: Point, ahead: Point) -> bool:
    if cell_of(here) != START_CELL:
        return True
    return ahead in road.links and any(
        _heads_for_a_tile(road, ahead, further) for further in road.links[ahead] if further != here
    )
