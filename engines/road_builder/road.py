"""The tiles on the table, and where another may go."""

from collections.abc import Iterable, Iterator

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
            for cell in dict.fromkeys(map(cell_of, self.exits))
            if len(self.tiles) > 1 or cell != cell_of(GARAGE)
        ]
        for kind in dict.fromkeys(kinds):
            for cell, roads, grass in sites:
                if grass_may_touch or not grass:
                    for turn, arms in enumerate(ARMS[kind]):
                        if roads <= arms and not grass & arms:
                            yield Tile(kind, cell, turn)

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

    def _sides_facing(self, cell: Point) -> tuple[set[Point], set[Point]]:
        """The sides of an empty cell that meet a road, and those that meet grass."""
        roads: set[Point] = set()
        grass: set[Point] = set()
        for way in WAYS:
            if neighbour := self.tiles.get(step(cell, way)):
                (roads if opposite(way) in neighbour.arms else grass).add(way)
        return roads, grass
