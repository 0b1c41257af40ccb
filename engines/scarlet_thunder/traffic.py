"""The umpire's vehicles: where they appear, and how the neutrals drive."""

from engines.core import Dice
from engines.scarlet_thunder.components import MSV_ID, SPECS, Kind, Square, Vehicle, full_armour
from engines.scarlet_thunder.road import BOARD_ROWS, ROAD_LANES, Road

_NEUTRALS_A_BOARD = 3
_NEUTRAL_KINDS = (Kind.CAR, Kind.CAR, Kind.CAR, Kind.LIGHT_LORRY, Kind.COACH, Kind.HEAVY_LORRY)
_OTHER_LANE = {1: 2, 2: 1, 3: 4, 4: 3}
_ONCOMING_LANES = (3, 4)
# After the MSV and two vehicles for each of four teams.
_FIRST_NEUTRAL_ID = 9


def convoy(players: int, sudden_death: bool, dice: Dice) -> tuple[Vehicle, ...]:
    vehicles = [Vehicle(MSV_ID, Kind.MSV, 3, 2, full_armour(Kind.MSV, sudden_death))]
    for seat, lane in enumerate(dice.shuffled(ROAD_LANES)[:players]):
        for row, kind in enumerate((Kind.SPV, Kind.PATROL_CAR)):
            armour = full_armour(kind, sudden_death)
            vehicles.append(Vehicle(len(vehicles), kind, row, lane, armour, team=seat))
    return tuple(vehicles)


def neutrals_for(board: int, sudden_death: bool, dice: Dice) -> tuple[Vehicle, ...]:
    """They stand wholly on rows 1 to 4, so there is always room to drive onto a new board."""
    vehicles = []
    first_id = _FIRST_NEUTRAL_ID + (board - 1) * _NEUTRALS_A_BOARD
    for number, lane in enumerate(dice.shuffled(ROAD_LANES)[:_NEUTRALS_A_BOARD], first_id):
        kind = dice.pick(_NEUTRAL_KINDS)
        heading = -1 if lane in _ONCOMING_LANES else 1
        long = SPECS[kind].squares == 2
        rows = [row for row in range(1, 5) if not long or 1 <= row - heading <= 4]
        row = board * BOARD_ROWS + dice.pick(rows)
        armour = full_armour(kind, sudden_death)
        vehicles.append(Vehicle(number, kind, row, lane, armour, heading, lane if long else None))
    return tuple(vehicles)


def neutral_paths(road: Road, count: int) -> dict[int, tuple[int, ...]]:
    """The lanes that each neutral drives through, foremost first."""
    paths = {}
    neutrals = [vehicle for vehicle in road.running if vehicle.neutral]
    for vehicle in sorted(neutrals, key=road.steps_to_edge):
        to_edge = road.steps_to_edge(vehicle)
        lanes = _lanes(vehicle, min(count, to_edge), road.occupants.keys() | road.wrecks)
        if lanes:
            paths[vehicle.id] = lanes
            gone = len(lanes) == to_edge
            road = road.without(vehicle.id) if gone else road.placing(vehicle.after(lanes))
    return paths


def _lanes(vehicle: Vehicle, count: int, blocked: set[Square]) -> tuple[int, ...]:
    lanes: list[int] = []
    row, lane = vehicle.row, vehicle.lane
    for _ in range(count):
        row += vehicle.heading
        if (row, lane) in blocked:
            lane = _OTHER_LANE[lane]
        if (row, lane) in blocked:
            break
        lanes.append(lane)
    return tuple(lanes)
