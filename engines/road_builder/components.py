"""What is in the box.

A cell is a place for a tile. The Start tile is at (0, 0); x grows eastwards and y southwards.
Spaces lie on a grid three times as fine: a tile's centre space is its cell times three, and each
arm is one step from there. So two spaces are joined exactly when they are next to each other.
"""

from typing import Literal, TypeAlias

from engines.core import Frozen

Point: TypeAlias = tuple[int, int]
Kind: TypeAlias = Literal[
    "start", "straight", "straight_tunnel", "curve", "curve_tunnel", "tee", "crossroads"
]

NORTH, EAST, SOUTH, WEST = WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))

DIE = (1, 2, 2, 3, 3, 4)
BOX: dict[Kind, int] = {
    "straight": 5,
    "straight_tunnel": 2,
    "curve": 7,
    "curve_tunnel": 2,
    "tee": 3,
    "crossroads": 1,
}
FULL_SCORE = sum(BOX.values())
TUNNELS: frozenset[Kind] = frozenset({"start", "straight_tunnel", "curve_tunnel"})

START_CELL: Point = (0, 0)
START_SPACE: Point = (0, 1)
GARAGE: Point = (0, 2)
"""Where cars wait for their first roll, just off the START space."""


def _turnings(*arms: Point) -> tuple[frozenset[Point], ...]:
    turned = (frozenset(WAYS[(WAYS.index(arm) + turn) % 4] for arm in arms) for turn in range(4))
    return tuple(dict.fromkeys(turned))


ARMS: dict[Kind, tuple[frozenset[Point], ...]] = {
    "start": _turnings(EAST, SOUTH, WEST),
    "straight": _turnings(EAST, WEST),
    "straight_tunnel": _turnings(EAST, WEST),
    "curve": _turnings(SOUTH, WEST),
    "curve_tunnel": _turnings(SOUTH, WEST),
    "tee": _turnings(EAST, SOUTH, WEST),
    "crossroads": _turnings(*WAYS),
}
"""Each kind's arms after 0, 1, … quarter turns clockwise, until they repeat."""


class Tile(Frozen, frozen=True):
    kind: Kind
    at: Point
    turn: int

    @property
    def arms(self) -> frozenset[Point]:
        return ARMS[self.kind][self.turn]

    @property
    def centre(self) -> Point:
        return 3 * self.at[0], 3 * self.at[1]


START_TILE = Tile("start", START_CELL, 0)


def step(point: Point, way: Point) -> Point:
    return point[0] + way[0], point[1] + way[1]


def opposite(way: Point) -> Point:
    return -way[0], -way[1]


def cell_of(space: Point) -> Point:
    return (space[0] + 1) // 3, (space[1] + 1) // 3
