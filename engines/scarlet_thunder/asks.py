"""The open decisions. A move is two small asks: a vehicle with a die, then a destination."""

from collections.abc import Sequence

from engines.core import Ask, Offer, menu
from engines.scarlet_thunder import choices
from engines.scarlet_thunder.driving import Going, routes
from engines.scarlet_thunder.previews import drive_hint, pick_hint, shot_hint
from engines.scarlet_thunder.state import Stage, State
from engines.scarlet_thunder.wording import located

_JETCOPTER = "is flying the Jetcopter"
_FIRING = {
    Stage.SHOOT: ("shoot", "Take a shot?", "is taking aim"),
    Stage.JETCOPTER_REAR: ("jetcopter", "Jetcopter: pick a target at the rear.", _JETCOPTER),
    Stage.JETCOPTER_FRONT: ("jetcopter", "Jetcopter: pick a target at the front.", _JETCOPTER),
}


def asks(state: State) -> list[Ask]:
    road, going = state.road, state.turn.going
    if state.stage is Stage.MYSTERONISE:
        offers: list[Offer] = [
            ({"type": "mysteronise", "vehicle": each.id}, {"label": f"Take over {located(each)}"})
            for each in choices.neutrals(road)
        ]
        prompt = "You are the traitor! Take over a vehicle."
        return [_ask(state, "mysteronise", prompt, "is taking over a vehicle", offers)]
    if firing := _FIRING.get(state.stage):
        offers = [
            ({"type": "shoot", "target": aim.target}, shot_hint(state, aim))
            for aim in choices.shots(state)
        ]
        return [_ask(state, *firing, [*offers, (choices.HOLD_FIRE, {"label": "Hold fire"})])]
    if going:
        return _driving(state, going)
    if state.stage is Stage.MOVE:
        prompt = "Pick a vehicle, then a die."
        return [_ask(state, "pick", prompt, "is choosing a vehicle", _picks(state))]
    return []


def _driving(state: State, going: Going) -> list[Ask]:
    road = state.road
    vehicle = road.vehicles[going.vehicle]
    offers = [
        (choices.drive_action(vehicle, going, route), drive_hint(state, vehicle, route))
        for route in routes(road, going, state.turn.seat)
    ]
    name = vehicle.spec.name
    doing = f"is driving the {name}"
    if state.stage is Stage.SECOND_LEG:
        return [_ask(state, "second_leg", f"New road! Drive the {name} on.", doing, offers)]
    found = [_ask(state, "drive", f"Where does the {name} go?", doing, offers)]
    if others := _picks(state):
        prompt = "Or pick another vehicle or die."
        found.append(_ask(state, "change", prompt, "may pick again", others, optional=True))
    return found


def _picks(state: State) -> list[Offer]:
    """A pick that leaves only one way to go is offered as that move, so it can be previewed."""
    offers = []
    for going in state.turn.goings(state.road):
        if going == state.turn.going:
            continue
        vehicle = state.road.vehicles[going.vehicle]
        action, hint = choices.pick_action(going), pick_hint(vehicle, going)
        if route := choices.only_route(state, going):
            action = choices.drive_action(vehicle, going, route)
            preview = drive_hint(state, vehicle, route)
            hint = preview | {"label": f"{hint['label']}. {preview['label']}"}
        offers.append((action, hint))
    return offers


def _ask(
    state: State,
    kind: str,
    prompt: str,
    doing: str,
    offers: Sequence[Offer],
    *,
    optional: bool = False,
) -> Ask:
    key = f"{state.events}.{kind}"
    return Ask(key, state.turn.seat, kind, prompt, doing, *menu(offers), optional=optional)
