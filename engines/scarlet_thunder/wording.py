"""How vehicles and places are named, in sentences and on buttons."""

from engines.core import Names
from engines.scarlet_thunder.components import MSV_ID, Vehicle

LANE_NAMES = ("the left verge", "lane 1", "lane 2", "lane 3", "lane 4", "the right verge")


def named(vehicle: Vehicle, names: Names) -> str:
    if vehicle.team is not None:
        return f"{names[vehicle.team]}’s {vehicle.spec.name}"
    return _unowned(vehicle)


def opening(vehicle: Vehicle, names: Names) -> str:
    """Begins a sentence, leaving a player's name as they wrote it."""
    text = named(vehicle, names)
    return text if vehicle.team is not None else f"T{text[1:]}"


def located(vehicle: Vehicle) -> str:
    """Tells one vehicle from another on a button, which knows no player's name."""
    if vehicle.id == MSV_ID:
        return _unowned(vehicle)
    return f"{_unowned(vehicle)} on row {vehicle.row + 1}, {LANE_NAMES[vehicle.lane]}"


def _unowned(vehicle: Vehicle) -> str:
    return f"the {'hostile ' if vehicle.mysteronised else ''}{vehicle.spec.name}"
