"""How vehicles and places are named, in sentences and on buttons."""

from engines.core import Names
from engines.scarlet_thunder.vehicles import Vehicle

LANE_NAMES = ("the left verge", "lane 1", "lane 2", "lane 3", "lane 4", "the right verge")


def named(vehicle: Vehicle, names: Names | None = None) -> str:
    """Without `names`, a team goes by its number."""
    name = vehicle.spec.name
    if vehicle.team is not None:
        return f"{names[vehicle.team] if names else f'team {vehicle.team + 1}'}’s {name}"
    return f"the Mysteronised {name}" if vehicle.mysteronised else f"the {name}"


def opening(vehicle: Vehicle, names: Names) -> str:
    """Begins a sentence, leaving a player's name as they wrote it."""
    text = named(vehicle, names)
    return text if vehicle.team is not None else f"T{text[1:]}"


def located(vehicle: Vehicle) -> str:
    """Tells one car of the traffic from another."""
    if vehicle.in_convoy:
        return named(vehicle)
    return f"{named(vehicle)} on row {vehicle.row + 1}, {LANE_NAMES[vehicle.lane]}"
