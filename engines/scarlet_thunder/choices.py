"""What the player whose turn it is may do, and the action that says so."""

from itertools import islice

from engines.core import Action
from engines.scarlet_thunder.combat import Aim, aims, jetcopter_aims
from engines.scarlet_thunder.components import Vehicle
from engines.scarlet_thunder.driving import Going, Route, routes
from engines.scarlet_thunder.road import Road
from engines.scarlet_thunder.state import Stage, State

HOLD_FIRE: Action = {"type": "hold_fire"}


def neutrals(road: Road) -> list[Vehicle]:
    return [vehicle for vehicle in road.running if vehicle.neutral]


def shots(state: State) -> list[Aim]:
    road = state.road
    if state.stage is Stage.SHOOT:
        shooter = road.vehicles[state.turn.moved[-1]]
        return aims(road, shooter, shooter.row, shooter.lane)
    return jetcopter_aims(road, front=state.stage is Stage.JETCOPTER_FRONT)


def only_route(state: State, going: Going) -> Route | None:
    first, *others = islice(routes(state.road, going, state.turn.seat), 2)
    return None if others else first


def pick_action(going: Going) -> Action:
    return {"type": "pick", "vehicle": going.vehicle, "die": going.die}


def drive_action(vehicle: Vehicle, going: Going, route: Route) -> Action:
    lanes = route.lanes
    action = {
        "type": "drive",
        "vehicle": vehicle.id,
        "die": going.die,
        "row": vehicle.row + vehicle.heading * len(lanes),
        "lane": lanes[-1] if lanes else vehicle.lane,
    }
    if route.swipe is not None:
        action["swipe"] = route.swipe
    return action


def route_of(state: State, going: Going, action: Action) -> Route:
    vehicle = state.road.vehicles[going.vehicle]
    steps = abs(action["row"] - vehicle.row)
    return next(
        route
        for route in routes(state.road, going, state.turn.seat)
        if len(route.lanes) == steps and drive_action(vehicle, going, route) == action
    )


def going_of(state: State, action: Action) -> Going:
    turn = state.turn
    goings = [turn.going] if turn.going else []
    return next(
        going
        for going in goings + turn.goings(state.road)
        if (going.vehicle, going.die) == (action["vehicle"], action["die"])
    )
