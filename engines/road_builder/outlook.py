"""How long a road will hold a car: the measure that builders raise and drivers lower."""

from collections import Counter, deque
from collections.abc import Collection
from functools import cached_property

from engines.road_builder.components import DIE, Point, cell_of
from engines.road_builder.driving import Car, Route, free_tunnels, routes
from engines.road_builder.road import Road

_ODDS = {roll: faces / len(DIE) for roll, faces in Counter(DIE).items()}
_FAR = 14
"""Exits further away than this all look alike."""
_SPACES_A_TILE_ADDS = 3
_WORTH = [
    2 * sum(odds for roll, odds in _ODDS.items() if roll < steps) + 0.25 * steps
    for steps in range(_FAR + 1)
]
"""Roughly how many more tiles get laid, when a car about to roll is so many steps from leaving."""


class Outlook:
    def __init__(self, road: Road, grass_may_touch: bool) -> None:
        self.road = road
        self._grass_may_touch = grass_may_touch
        self._nearest = _two_nearest_exits(road)

    def at_a_glance(self, space: Point) -> float:
        """Judged by the nearest exit alone."""
        return _WORTH[self._nearest[space][0][0] if self._nearest[space] else _FAR]

    def before_building(self, space: Point) -> float:
        """The builder will push the nearest exit back, if a tile can go there at all."""
        if not self._nearest[space]:
            return _WORTH[_FAR]
        (steps, nearest), *others = self._nearest[space]
        second = others[0][0] if others else _FAR
        if cell_of(nearest) in self._building_sites:
            steps, second = sorted((steps + _SPACES_A_TILE_ADDS, second))
        return _WORTH[steps] + 0.1 * _WORTH[min(second, _FAR)]

    def before_rolling(self, car: Car, taken: Collection[Point]) -> float:
        """Over every roll, with the driver taking the best route."""
        return sum(odds * self.before_driving(car, roll, taken) for roll, odds in _ODDS.items())

    def before_driving(self, car: Car, roll: int, taken: Collection[Point]) -> float:
        return min(self._after(route, taken) for route in routes(self.road, car, roll, taken))

    def rolls_that_leave(self, car: Car, taken: Collection[Point]) -> int:
        """Of the die's faces."""
        return sum(self.before_driving(car, face, taken) == 0 for face in DIE)

    def _ends(self, route: Route, taken: Collection[Point]) -> list[Point]:
        return free_tunnels(self.road, route.to, taken) if route.ends == "tunnel" else [route.to]

    def _after(self, route: Route, taken: Collection[Point]) -> float:
        if route.ends == "off":
            return 0
        return 1 + min(map(self.before_building, self._ends(route, taken)))

    @cached_property
    def _building_sites(self) -> set[Point]:
        return {
            tile.at for tile in self.road.placements(("straight", "curve"), self._grass_may_touch)
        }


def _two_nearest_exits(road: Road) -> dict[Point, list[tuple[int, Point]]]:
    """For each space, the steps to its two nearest exits, and which they are."""
    nearest: dict[Point, list[tuple[int, Point]]] = {space: [] for space in road.links}
    queue = deque(
        (space, 1, ahead)
        for space, ways in road.links.items()
        for ahead in ways
        if ahead not in road.links
    )
    while queue:
        space, steps, way_out = queue.popleft()
        found = nearest.get(space)
        if found is None or len(found) == 2 or (found and found[0][1] == way_out):
            continue
        found.append((steps, way_out))
        if steps < _FAR:
            queue.extend((ahead, steps + 1, way_out) for ahead in road.links[space])
    return nearest
