"""The hints beside each action: its label, its path and its exact odds."""

from engines.core import Json, counted
from engines.scarlet_thunder.combat import FACES, Aim, aims, ram_odds, wreck_odds
from engines.scarlet_thunder.components import MSV_ID, Vehicle
from engines.scarlet_thunder.driving import Going, Route
from engines.scarlet_thunder.road import Edge
from engines.scarlet_thunder.state import State
from engines.scarlet_thunder.wording import LANE_NAMES, located


def pick_hint(vehicle: Vehicle, going: Going) -> Json:
    die = f"the {going.die}" if going.die else "the bonus die"
    which = located(vehicle) if vehicle.team is None else f"your {vehicle.spec.name}"
    return {"label": f"Move {which} with {die}"}


def shot_hint(state: State, aim: Aim) -> Json:
    target = state.road.vehicles[aim.target]
    hint = {"label": f"Shoot {located(target)}: {aim.hits} in 6 to hit", **_shot_odds(aim)}
    return _as_fatal(state, hint) if _is_frail_president(target) else hint


def drive_hint(state: State, vehicle: Vehicle, route: Route) -> Json:
    road = state.road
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
    return _as_fatal(state, hint) if _risks_president(state, vehicle, route) else hint


def _is_frail_president(vehicle: Vehicle) -> bool:
    return vehicle.id == MSV_ID and vehicle.armour == 1


def _risks_president(state: State, vehicle: Vehicle, route: Route) -> bool:
    if route.wrecks and vehicle.id == MSV_ID and (state.sudden_death or vehicle.armour == 1):
        return True
    if route.ram is None:
        return False
    target = state.road.vehicles[route.ram]
    won, lost = ram_odds(vehicle, target)
    return (won > 0 and _is_frail_president(target)) or (lost > 0 and _is_frail_president(vehicle))


def _as_fatal(state: State, hint: Json) -> Json:
    """Says that the President may be lost by it, and whether that would end the game."""
    winner = next(iter(state.finishers), None)
    ends = winner is not None or not state.road.team_vehicles
    warning = "The President may be lost" + (", which ends the game" if ends else "")
    label = f"{hint['label']}. {warning}"
    return hint | {"label": label, "fatal": {"ends": ends, "winner": winner}}


def _shot_odds(aim: Aim) -> Json:
    return {"need": aim.need, "odds": (aim.hits, len(FACES))}
