"""Where a vehicle can go, and by which path."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from engines.core import Frozen, Seat
from engines.scarlet_thunder.combat import lone_target
from engines.scarlet_thunder.components import MSV_ID, Vehicle
from engines.scarlet_thunder.road import LANES, ROAD_LANES, Edge, Road


class Going(Frozen, frozen=True):
    """A vehicle with a die in hand."""

    vehicle: int
    die: int
    """0 for the MSV, which has only the bonus die."""
    steps: int
    road_steps: int
    """With the bonus, which it gets only if it keeps to the road."""


class Route(NamedTuple):
    lanes: tuple[int, ...]
    wrecks: int = 0
    bonus: bool = False
    ram: int | None = None
    swipe: int | None = None
    """The lane that the rear swings into, if that is how it rams."""
    edge: Edge | None = None
    """Set if the last step leaves the boards in play."""


_Layer: TypeAlias = dict[int, tuple[int, tuple[int, ...]]]
"""For each lane of one row that can be reached: the cost of the best path, and its lanes."""

# The best path has the fewest wrecks, then keeps off the verge, then swerves least.
_WRECK, _VERGE, _SWERVE = 1000, 20, 1
_TOLLS = [0 if lane in ROAD_LANES else _VERGE for lane in LANES]
_STEERING = {
    lanes: {
        lane: [(to, _TOLLS[to] + _SWERVE * (to != lane)) for to in lanes if abs(to - lane) <= 1]
        for lane in lanes
    }
    for lanes in (LANES, ROAD_LANES)
}


def set_off(vehicle: Vehicle, die: int, bonus: int) -> Going:
    if vehicle.id == MSV_ID:
        return Going(vehicle.id, 0, bonus, 0)
    return Going(vehicle.id, die, die, die + bonus if vehicle.lane in ROAD_LANES else 0)


def carry_on(going: Going, lanes: tuple[int, ...]) -> Going | None:
    """What is left of the move after a first leg."""
    kept_to_road = all(lane in ROAD_LANES for lane in lanes)
    steps = max(going.steps - len(lanes), 0)
    road_steps = max(going.road_steps - len(lanes), 0) if kept_to_road else 0
    return Going(going.vehicle, going.die, steps, road_steps) if steps or road_steps else None


def routes(road: Road, going: Going, driver: Seat) -> Iterator[Route]:
    """Every way to end the move, nearest first. There is always at least one."""
    vehicle = road.vehicles[going.vehicle]
    edge = road.edge_for(vehicle, driver)
    yield from _routes(road, vehicle, edge, going.steps, bonus=False)
    if going.road_steps > going.steps:
        for route in _routes(road, vehicle, edge, going.road_steps, bonus=True, skip=going.steps):
            if len(route.lanes) > going.steps:
                yield route


def _routes(
    road: Road, vehicle: Vehicle, edge: Edge, count: int, *, bonus: bool, skip: int = -1
) -> Iterator[Route]:
    may_stop_short = vehicle.team is not None
    to_edge = road.steps_to_edge(vehicle)
    steering = _STEERING[ROAD_LANES if bonus else LANES]
    free: _Layer = {vehicle.lane: (0, ())}
    for step in range(1, min(count, to_edge - (edge is Edge.WALL)) + 1):
        row = vehicle.row + vehicle.heading * step
        before, reached = free, _advance(road, free, row, steering)
        onward = {lane: way for lane, way in reached.items() if (row, lane) not in road.occupants}
        if may_stop_short and onward and step - 1 > skip:
            yield from _stops(before, bonus)
        if step == to_edge:
            ways = sorted(reached.values())
            for cost, lanes in ways[:1] if edge is Edge.EXIT else ways:
                yield Route(lanes, cost // _WRECK, bonus, edge=edge)
            return
        if step == count:
            yield from _rams(road, vehicle, row, reached, bonus)
            if vehicle.tail is not None:
                yield from _swipes(road, vehicle, row, before, onward, bonus)
        if not onward:
            break
        free = onward
    yield from _stops(free, bonus)


def _advance(
    road: Road, layer: _Layer, row: int, steering: dict[int, list[tuple[int, int]]]
) -> _Layer:
    best: _Layer = {}
    for lane, (cost, lanes) in layer.items():
        for to, toll in steering[lane]:
            if to not in best or cost + toll < best[to][0]:
                best[to] = cost + toll, lanes
    wrecks = road.wrecks
    return {
        to: (cost + _WRECK if (row, to) in wrecks else cost, (*lanes, to))
        for to, (cost, lanes) in best.items()
    }


def _stops(layer: _Layer, bonus: bool) -> list[Route]:
    return [Route(lanes, cost // _WRECK, bonus) for cost, lanes in layer.values()]


def _rams(road: Road, vehicle: Vehicle, row: int, reached: _Layer, bonus: bool) -> Iterator[Route]:
    for lane, (cost, lanes) in reached.items():
        if (row, lane) in road.occupants and (target := lone_target(road, vehicle, (row, lane))):
            yield Route(lanes, cost // _WRECK, bonus, target.id)


def _swipes(
    road: Road, vehicle: Vehicle, row: int, before: _Layer, free: _Layer, bonus: bool
) -> Iterator[Route]:
    """The rear swings one lane over from where it would have stopped, and stays by the front."""
    for swipe in LANES:
        if target := lone_target(road, vehicle, (row - vehicle.heading, swipe)):
            for lane in free:
                ways = [
                    way
                    for tail, way in before.items()
                    if abs(tail - swipe) == 1 and abs(tail - lane) <= 1 and abs(swipe - lane) <= 1
                ]
                if ways:
                    cost, lanes = min(ways)
                    wrecks = cost // _WRECK + ((row, lane) in road.wrecks)
                    yield Route((*lanes, lane), wrecks, bonus, target.id, swipe)
