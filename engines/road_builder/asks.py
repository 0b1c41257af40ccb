"""The one decision that is open, with its legal actions, and the drivers' standing orders."""

from engines.core import Ask, Json, Offer, Seat, menu
from engines.road_builder.components import cell_of
from engines.road_builder.narration import cell_facts, route_facts, tile_facts
from engines.road_builder.options import say
from engines.road_builder.road import Road
from engines.road_builder.rules import open_routes, open_tunnels
from engines.road_builder.state import State


def asks(state: State) -> list[Ask]:
    match state.phase:
        case "lay":
            prompt, choices = say("ask-lay"), _placements(state)
        case "roll":
            prompt, choices = say("ask-roll"), [({"type": "roll"}, {"label": say("choice-roll")})]
        case "drive":
            prompt, choices = say("ask-drive", roll=state.roll or 0), _drives(state)
        case "tunnel":
            prompt, choices = say("ask-tunnel"), _tunnels(state)
        case "scored":
            return []
    doing = say(f"doing-{state.phase}")
    name = f"{state.round}.{state.laid}.{state.seat}.{state.phase}"
    decision = Ask(name, state.seat, state.phase, prompt, doing, *menu(choices))
    drivers = state.drivers if state.standing_orders else []
    return [decision, *(_order(state, s) for s in drivers if state.car(s).status != "off")]


def _order(state: State, seat: Seat) -> Ask:
    on = not state.is_driven_for(seat)
    offer: Offer = {"type": "order", "on": on}, {"label": say("choice-order", on=on)}
    name = f"{state.round}.order.{seat}.{state.orders.count(seat)}"
    words = say("ask-order"), say("doing-order")
    return Ask(name, seat, "order", *words, *menu([offer]), optional=True)


def _placements(state: State) -> list[Offer]:
    return [
        (
            {"type": "lay", "tile": tile.kind, "at": tile.at, "turn": tile.turn},
            {"label": say("choice-lay", **tile_facts(tile))},
        )
        for tile in Road(state.tiles).placements(state.hand(state.seat), state.grass_may_touch)
    ]


def _drives(state: State) -> list[Offer]:
    road = Road(state.tiles)
    choices: list[Offer] = []
    for route in open_routes(state, road):
        hint: Json = {"label": say("choice-drive", **route_facts(route)), "route": route}
        if route.ends == "tunnel":
            hint["tunnels"] = open_tunnels(state, road, route.to)
        choices.append(({"type": "drive", "to": route.to}, hint))
    return choices


def _tunnels(state: State) -> list[Offer]:
    return [
        ({"type": "tunnel", "to": to}, {"label": say("choice-tunnel", **cell_facts(cell_of(to)))})
        for to in open_tunnels(state, Road(state.tiles), state.car(state.seat).at)
    ]
