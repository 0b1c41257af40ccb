"""The hints beside each action: its label, its path and its exact odds."""

from engines.core import Json, counted
from engines.scarlet_thunder.combat import FACES, Aim, aims, ram_odds, wreck_odds
from engines.scarlet_thunder.driving import Going, Route
from engines.scarlet_thunder.road import Edge, Road
from engines.scarlet_thunder.vehicles import MSV_ID, Vehicle
from engines.scarlet_thunder.wording import LANE_NAMES, located


def pick_hint(vehicle: Vehicle, going: Going) -> Json:
    die = f"the {going.die}" if going.die else "the bonus die"
    return {"label": f"Move {located(vehicle)} with {die}"}


def shot_hint(road: Road, aim: Aim) -> Json:
    label = f"Shoot {located(road.vehicles[aim.target])}: {aim.hits} in 6 to hit"
    return {"label": label, **_shot_odds(aim)}


def drive_hint(road: Road, vehicle: Vehicle, route: Route) -> Json:
    lanes = route.lanes
    lane = lanes[-1] if lanes else vehicle.lane
    hint: Json = {"lanes": lanes}
    label = f"Drive {len(lanes)} to {LANE_NAMES[lane]}" if lanes else "Stay here"
    if route.edge is Edge.EXIT:
        label = "Drive the President to safety" if vehicle.id == MSV_ID else "Drive off the end"
    if route.bonus:
        hint["bonus"] = True
        label += ", with the road bonus"
    if route.wrecks:
        safe, throws = wreck_odds(vehicle, route.wrecks)
        hint["wrecks"] = {
            "squares": [square for square in vehicle.path(lanes) if square in road.wrecks],
            "need": vehicle.spec.wrecks_on + 1,
            "odds": (safe, throws),
        }
        label += f", through {counted(route.wrecks, 'wreck')} ({safe} in {throws} to get through)"
    if route.edge:
        hint["edge"] = route.edge
        if route.edge is Edge.NEW_BOARD:
            lifted = road.on_rear_board()
            hint["lifts"] = [each.id for each in lifted if each.team is not None and each.armour]
            label += ", onto a new board"
    elif route.ram is not None:
        target = road.vehicles[route.ram]
        won, lost = ram_odds(vehicle, target)
        hint["ram"] = {"target": target.id, "win": (won, 36), "lose": (lost, 36)}
        verb = "ram" if route.swipe is None else "side-swipe"
        label += f", and {verb} {located(target)} ({won} in 36 to win, {lost} to lose)"
    elif shots := aims(road, vehicle, vehicle.row + vehicle.heading * len(lanes), lane):
        hint["shots"] = [{"target": aim.target, **_shot_odds(aim)} for aim in shots]
        label += f", with {counted(len(shots), 'target')} in range"
    hint["label"] = label
    return hint


def _shot_odds(aim: Aim) -> Json:
    return {"need": aim.need, "odds": (aim.hits, len(FACES))}
