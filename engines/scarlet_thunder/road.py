"""The four boards in play and all that stands on them. Nothing here is secret."""

from collections import Counter
from enum import StrEnum
from functools import cached_property

from engines.core import Frozen, Seat, replace
from engines.scarlet_thunder.components import MSV_ID, Square, Vehicle

BOARD_ROWS = 6
BOARDS_IN_PLAY = 4
LANES = range(6)
ROAD_LANES = range(1, 5)
ESCORT_ROWS = 3
BEST_DIE = 6
BEST_BONUS = 3


class Edge(StrEnum):
    """What a vehicle meets where the boards end."""

    WALL = "wall"
    NEW_BOARD = "new_board"
    EXIT = "exit"


class Road(Frozen, frozen=True, dict=True):
    vehicles: dict[int, Vehicle]
    """By id, wrecks included."""
    boards: int
    """The length of the whole route."""
    rear_board: int = 0
    mysteron: Seat | None = None
    escort_rule: bool = True

    @property
    def rear(self) -> int:
        """The first row in play."""
        return self.rear_board * BOARD_ROWS

    @property
    def front(self) -> int:
        """The first row beyond the lead board."""
        return (self.rear_board + BOARDS_IN_PLAY) * BOARD_ROWS

    @property
    def end(self) -> int:
        return self.boards * BOARD_ROWS

    @cached_property
    def running(self) -> list[Vehicle]:
        return [vehicle for vehicle in self.vehicles.values() if vehicle.armour]

    @cached_property
    def team_vehicles(self) -> list[Vehicle]:
        return [vehicle for vehicle in self.running if vehicle.team is not None]

    @cached_property
    def occupants(self) -> dict[Square, list[Vehicle]]:
        occupants: dict[Square, list[Vehicle]] = {}
        for vehicle in self.running:
            for square in vehicle.squares:
                occupants.setdefault(square, []).append(vehicle)
        return occupants

    @cached_property
    def wrecks(self) -> set[Square]:
        wrecked = (vehicle for vehicle in self.vehicles.values() if not vehicle.armour)
        return {square for vehicle in wrecked for square in vehicle.squares}

    @property
    def msv(self) -> Vehicle | None:
        """The MSV, while the President is alive and on the road."""
        msv = self.vehicles.get(MSV_ID)
        return msv if msv and msv.armour else None

    def hostile(self, vehicle: Vehicle) -> bool:
        return vehicle.mysteronised or (vehicle.team is not None and vehicle.team == self.mysteron)

    def may_attack(self, attacker: Vehicle, target: Vehicle) -> bool:
        return self.hostile(attacker) != self.hostile(target)

    def guards(self) -> Counter[Seat]:
        """Each team's armour near the President."""
        guards: Counter[Seat] = Counter()
        if msv := self.msv:
            for vehicle in self.team_vehicles:
                if vehicle.team is not None and abs(vehicle.row - msv.row) <= ESCORT_ROWS:
                    guards[vehicle.team] += vehicle.armour
        return guards

    def escorts(self) -> list[Seat]:
        guards = self.guards()
        most = max(guards.values(), default=0)
        return sorted(seat for seat, armour in guards.items() if armour == most)

    def may_finish(self, seat: Seat) -> bool:
        return not self.escort_rule or not (escorts := self.escorts()) or seat in escorts

    def edge_for(self, vehicle: Vehicle, driver: Seat) -> Edge:
        if not vehicle.in_convoy:
            return Edge.EXIT
        if self.front < self.end:
            return Edge.WALL if self.held_back else Edge.NEW_BOARD
        return Edge.EXIT if vehicle.id != MSV_ID or self.may_finish(driver) else Edge.WALL

    @property
    def held_back(self) -> bool:
        """The rear board cannot be lifted from under the President."""
        msv = self.msv
        return msv is not None and msv.row < self.rear + BOARD_ROWS

    def steps_to_edge(self, vehicle: Vehicle) -> int:
        """This many steps would take it off the boards in play."""
        return self.front - vehicle.row if vehicle.heading > 0 else vehicle.row - self.rear + 1

    def on_rear_board(self) -> list[Vehicle]:
        limit = self.rear + BOARD_ROWS
        return [vehicle for vehicle in self.vehicles.values() if min(vehicle.squares)[0] < limit]

    def safe_from(self) -> int:
        """The first row that the next player's turn cannot lift."""
        lead = max((vehicle.row for vehicle in self.running if vehicle.in_convoy), default=0)
        furthest = min((lead + BEST_DIE + BEST_BONUS) // BOARD_ROWS, self.boards - 1)
        rear_board = furthest - BOARDS_IN_PLAY + 1
        if msv := self.msv:
            rear_board = min(rear_board, (msv.row + BEST_BONUS) // BOARD_ROWS)
        return max(rear_board, self.rear_board) * BOARD_ROWS

    def placing(self, *vehicles: Vehicle) -> "Road":
        return replace(self, vehicles=self.vehicles | {each.id: each for each in vehicles})

    def without(self, *ids: int) -> "Road":
        kept = {number: each for number, each in self.vehicles.items() if number not in ids}
        return replace(self, vehicles=kept)
