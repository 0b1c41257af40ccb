"""The game's catalogue, and how a vehicle is named in a sentence or on a button."""

from engines.core import Catalogue, Message, Names
from engines.scarlet_thunder.components import MSV_ID, Vehicle

say = Catalogue("scarlet-thunder/engine")


def as_subject(vehicle: Vehicle, names: Names) -> Message:
    return say("vehicle-as-subject", **_facts(vehicle, names))


def as_object(vehicle: Vehicle, names: Names) -> Message:
    return say("vehicle-as-object", **_facts(vehicle, names))


def located(vehicle: Vehicle) -> Message:
    """Tells one vehicle from another on a button, which knows no player's name."""
    kind, hostile = vehicle.kind.value, vehicle.mysteronised
    if vehicle.id == MSV_ID:
        return say("the-only-vehicle", kind=kind)
    return say("vehicle-at", kind=kind, hostile=hostile, row=vehicle.row + 1, lane=vehicle.lane)


def _facts(vehicle: Vehicle, names: Names) -> dict[str, str]:
    kind = vehicle.kind.value
    if vehicle.team is not None:
        return {"kind": kind, "side": "team", "name": names[vehicle.team]}
    return {"kind": kind, "side": "hostile" if vehicle.mysteronised else "none"}
