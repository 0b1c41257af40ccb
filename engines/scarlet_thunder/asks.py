"""The open decisions. A move is two small asks: a vehicle with a die, then a destination."""

from collections.abc import Sequence

from engines.core import Ask, Offer, menu
from engines.scarlet_thunder import choices
from engines.scarlet_thunder.driving import Going, routes
from engines.scarlet_thunder.previews import drive_hint, pick_hint, shot_hint
from engines.scarlet_thunder.state import Stage, State
from engines.scarlet_thunder.wording import located, say

_JETCOPTER = say("doing-jetcopter")
_FIRING = {
    Stage.SHOOT: ("shoot", say("ask-shoot"), say("doing-shoot")),
    Stage.JETCOPTER_REAR: ("jetcopter", say("ask-jetcopter-rear"), _JETCOPTER),
    Stage.JETCOPTER_FRONT: ("jetcopter", say("ask-jetcopter-front"), _JETCOPTER),
}


def asks(state: State) -> list[Ask]:
    road, going = state.road, state.turn.going
    if state.stage is Stage.MYSTERONISE:
        offers: list[Offer] = [
            (
                {"type": "mysteronise", "vehicle": each.id},
                {"label": say("take-over", vehicle=located(each))},
            )
            for each in choices.neutrals(road)
        ]
        prompt = say("ask-take-over")
        return [_ask(state, "mysteronise", prompt, say("doing-take-over"), offers)]
    if firing := _FIRING.get(state.stage):
        offers = [
            ({"type": "shoot", "target": aim.target}, shot_hint(state, aim))
            for aim in choices.shots(state)
        ]
        return [_ask(state, *firing, [*offers, (choices.HOLD_FIRE, {"label": say("hold-fire")})])]
    if going:
        return _driving(state, going)
    if state.stage is Stage.MOVE:
        prompt = say("ask-pick")
        return [_ask(state, "pick", prompt, say("doing-pick"), _picks(state))]
    return []


def _driving(state: State, going: Going) -> list[Ask]:
    road = state.road
    vehicle = road.vehicles[going.vehicle]
    offers = [
        (choices.drive_action(vehicle, going, route), drive_hint(state, vehicle, route))
        for route in routes(road, going, state.turn.seat)
    ]
    kind = vehicle.kind.value
    doing = say("doing-drive", kind=kind)
    if state.stage is Stage.SECOND_LEG:
        return [_ask(state, "second_leg", say("ask-drive-on", kind=kind), doing, offers)]
    found = [_ask(state, "drive", say("ask-drive", kind=kind), doing, offers)]
    if others := _picks(state):
        prompt = say("ask-change")
        found.append(_ask(state, "change", prompt, say("doing-change"), others, optional=True))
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
            hint = preview | {
                "label": say("pick-and-drive", pick=hint["label"], drive=preview["label"])
            }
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
