"""The tiles on the table, and where another may go."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from engines.road_builder.components import (
    ARMS,
    GARAGE,
    TUNNELS,
    WAYS,
    Kind,
    Point,
    Tile,
    cell_of,
    opposite,
    step,
)

Obstacle: TypeAlias = Literal["first_tile", "grass"]


class Road:
    def __init__(self, tiles: Iterable[Tile]) -> None:
        self.tiles = {tile.at: tile for tile in tiles}
        self.links: dict[Point, list[Point]] = {}
        """For each space, the points one step away. One that is no space is off the road."""
        self.exits: list[Point] = []
        """The points just off the road."""
        self.tunnels: list[Point] = []
        for tile in self.tiles.values():
            self._pave(tile)

    def placements(self, kinds: Iterable[Kind], grass_may_touch: bool) -> Iterator[Tile]:
        """Every legal way to lay one of these tiles."""
        sites = [
            (cell, *self._sides_facing(cell))
            for cell, obstacle in self.sites(grass_may_touch).items()
            if obstacle is None
        ]
        for kind in dict.fromkeys(kinds):
            for cell, roads, grass in sites:
                for turn, arms in enumerate(ARMS[kind]):
                    if roads <= arms and not grass & arms:
                        yield Tile(kind, cell, turn)

    def sites(self, grass_may_touch: bool) -> dict[Point, Obstacle | None]:
        """The cells at the road's ends, each with what keeps every tile out of it, if anything."""
        return {cell: self._obstacle(cell, grass_may_touch) for cell in map(cell_of, self.exits)}

    def fits(self, kinds: Iterable[Kind], grass_may_touch: bool) -> bool:
        return any(self.placements(kinds, grass_may_touch))

    def _pave(self, tile: Tile) -> None:
        centre, arms = tile.centre, tile.arms
        self.links[centre] = []
        if tile.kind in TUNNELS:
            self.tunnels.append(centre)
        for way in WAYS:
            if way in arms:
                arm = step(centre, way)
                beyond = step(arm, way)
                self.links[centre].append(arm)
                self.links[arm] = [centre, beyond]
                if step(tile.at, way) not in self.tiles:
                    self.exits.append(beyond)

    def _obstacle(self, cell: Point, grass_may_touch: bool) -> Obstacle | None:
        if len(self.tiles) == 1 and cell == cell_of(GARAGE):
            return "first_tile"
        _, grass = self._sides_facing(cell)
        return "grass" if grass and not grass_may_touch else None

    def _sides_facing(self, cell: Point) -> tuple[set[Point], set[Point]]:
        """The sides of an empty cell that meet a road, and those that meet grass."""
        roads: set[Point] = set()
        grass: set[Point] = set()
        for way in WAYS:
            if neighbour := self.tiles.get(step(cell, way)):
                (roads if opposite(way) in neighbour.arms else grass).add(way)
        return roads, grass
