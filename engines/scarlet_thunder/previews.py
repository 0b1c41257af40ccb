"""The hints beside each action: its label, its path and its exact odds."""

from engines.core import Json, Message
from engines.scarlet_thunder.combat import FACES, Aim, aims, ram_odds, wreck_odds
from engines.scarlet_thunder.components import MSV_ID, Vehicle
from engines.scarlet_thunder.driving import Going, Route
from engines.scarlet_thunder.road import Edge
from engines.scarlet_thunder.state import State
from engines.scarlet_thunder.wording import located, say


def pick_hint(vehicle: Vehicle, going: Going) -> Json:
    which = (
        located(vehicle) if vehicle.team is None else say("your-vehicle", kind=vehicle.kind.value)
    )
    label = "move-with-die" if going.die else "move-with-bonus"
    return {"label": say(label, vehicle=which, die=going.die)}


def shot_hint(state: State, aim: Aim) -> Json:
    target = state.road.vehicles[aim.target]
    label = say("shoot-at", vehicle=located(target), hits=aim.hits)
    hint = {"label": label, **_shot_odds(aim)}
    return _as_fatal(state, hint) if _is_frail_president(target) else hint


def drive_hint(state: State, vehicle: Vehicle, route: Route) -> Json:
    road = state.road
    lanes = route.lanes
    lane = lanes[-1] if lanes else vehicle.lane
    hint: Json = {"lanes": lanes}
    parts = [_destination(vehicle, route)]
    if route.bonus:
        hint["bonus"] = True
        parts.append(say("with-bonus"))
    if route.wrecks:
        safe, throws = wreck_odds(vehicle, route.wrecks)
        hint["wrecks"] = {
            "squares": [square for square in vehicle.path(lanes) if square in road.wrecks],
            "need": vehicle.spec.wrecks_on + 1,
            "odds": (safe, throws),
        }
        parts.append(say("through-wrecks", wrecks=route.wrecks, safe=safe, throws=throws))
    if route.edge:
        hint["edge"] = route.edge
        if route.edge is Edge.NEW_BOARD:
            lifted = road.on_rear_board()
            hint["lifts"] = [each.id for each in lifted if each.team is not None and each.armour]
            parts.append(say("onto-new-board"))
    elif route.ram is not None:
        target = road.vehicles[route.ram]
        won, lost = ram_odds(vehicle, target)
        hint["ram"] = {"target": target.id, "win": (won, 36), "lose": (lost, 36)}
        attack = "and-ram" if route.swipe is None else "and-swipe"
        parts.append(say(attack, vehicle=located(target), won=won, lost=lost))
    elif shots := aims(road, vehicle, vehicle.row + vehicle.heading * len(lanes), lane):
        hint["shots"] = [{"target": aim.target, **_shot_odds(aim)} for aim in shots]
        parts.append(say("with-targets", targets=len(shots)))
    hint["label"] = say("drive-label", parts=parts) if len(parts) > 1 else parts[0]
    return _as_fatal(state, hint) if _risks_president(state, vehicle, route) else hint


def _destination(vehicle: Vehicle, route: Route) -> Message:
    if route.edge is Edge.EXIT:
        return say("drive-to-safety") if vehicle.id == MSV_ID else say("drive-off")
    if not route.lanes:
        return say("drive-nowhere")
    return say("drive-to", rows=len(route.lanes), lane=route.lanes[-1])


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
    label = say("risks-the-president", label=hint["label"], ends=ends)
    return hint | {"label": label, "fatal": {"ends": ends, "winner": winner}}


def _shot_odds(aim: Aim) -> Json:
    return {"need": aim.need, "odds": (aim.hits, len(FACES))}
