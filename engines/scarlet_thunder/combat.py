"""Who can be hit from where, and how likely it is."""

from functools import cache
from itertools import product
from typing import NamedTuple

from engines.scarlet_thunder.components import Kind, Square, Vehicle
from engines.scarlet_thunder.road import BOARD_ROWS, BOARDS_IN_PLAY, Road

FACES = range(1, 7)

# Rows ahead, lanes aside, and whether that is short range. The nearest come first.
_STANDARD_GUN = [(rows, rows * side, rows == 1) for rows in (1, 2) for side in (0, -1, 1)]
_GUNS = {Kind.SPV: [(rows, 0, rows <= 2) for rows in (1, 2, 3, 4)], Kind.MSV: []}


class Aim(NamedTuple):
    target: int
    need: int
    """The lowest roll that hits."""

    @property
    def hits(self) -> int:
        """Of the die's six faces."""
        return len(FACES) + 1 - self.need


def aims(road: Road, shooter: Vehicle, row: int, lane: int) -> list[Aim]:
    """The shots that it would have from that square."""
    found: dict[int, Aim] = {}
    occupants = road.occupants
    for ahead, aside, short in _GUNS.get(shooter.kind, _STANDARD_GUN):
        for target in occupants.get((row + ahead * shooter.heading, lane + aside), ()):
            if target.id not in found and road.may_attack(shooter, target):
                found[target.id] = Aim(target.id, target.spec.rank - short)
    return list(found.values())


def jetcopter_aims(road: Road, *, front: bool) -> list[Aim]:
    """It reaches anything on its two boards, always at short range."""
    middle = road.rear + BOARD_ROWS * BOARDS_IN_PLAY // 2
    return [
        Aim(target.id, target.spec.rank - 1)
        for target in road.running
        if (target.row >= middle) == front and not road.hostile(target)
    ]


def jetcopter_square(road: Road, target: Vehicle) -> Square:
    """Behind the target, or beside it at the edge. The odds are the same from either."""
    row, lane = target.squares[-1]
    if road.rear <= row - target.heading < road.front:
        return row - target.heading, lane
    return row, lane - 1 if lane else lane + 1


def lone_target(road: Road, attacker: Vehicle, square: Square) -> Vehicle | None:
    others = [each for each in road.occupants.get(square, ()) if each.id != attacker.id]
    return others[0] if len(others) == 1 and road.may_attack(attacker, others[0]) else None


def ram_strength(vehicle: Vehicle) -> int:
    return vehicle.spec.rank + vehicle.spec.ram_bonus


def ram_odds(attacker: Vehicle, target: Vehicle) -> tuple[int, int]:
    """Of the 36 throws, how many the attacker wins and how many it loses."""
    return _throws_won_and_lost(ram_strength(attacker) - ram_strength(target))


@cache
def _throws_won_and_lost(lead: int) -> tuple[int, int]:
    margins = [lead + own - other for own, other in product(FACES, FACES)]
    return sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)


def wreck_odds(vehicle: Vehicle, wrecks: int) -> tuple[int, int]:
    """The throws that get it through that many wrecks, and all the throws."""
    return (len(FACES) - vehicle.spec.wrecks_on) ** wrecks, len(FACES) ** wrecks
