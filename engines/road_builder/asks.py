"""The one decision that is open, with its legal actions."""

from engines.core import Ask, Json, Offer, counted, menu
from engines.road_builder.narration import destination, laying, tile_holding
from engines.road_builder.road import Road
from engines.road_builder.rules import open_routes, open_tunnels
from engines.road_builder.state import State


def asks(state: State) -> list[Ask]:
    match state.phase:
        case "lay":
            prompt, doing, choices = "Lay a tile.", "is building", _placements(state)
        case "roll":
            prompt, doing = "Roll the die.", "is about to roll"
            choices = [({"type": "roll"}, {"label": "Roll the die"})]
        case "drive":
            prompt, doing = f"Drive {counted(state.roll or 0, 'space')}.", "is driving"
            choices = _drives(state)
        case "tunnel":
            prompt, doing = "Pick a tunnel.", "is in a tunnel"
            choices = _tunnels(state)
        case "scored":
            return []
    name = f"{state.round}.{state.laid}.{state.seat}.{state.phase}"
    return [Ask(name, state.seat, state.phase, prompt, doing, *menu(choices))]


def _placements(state: State) -> list[Offer]:
    return [
        (
            {"type": "lay", "tile": tile.kind, "at": tile.at, "turn": tile.turn},
            {"label": f"Lay {laying(tile)}"},
        )
        for tile in Road(state.tiles).placements(state.hand(state.seat), state.grass_may_touch)
    ]


def _drives(state: State) -> list[Offer]:
    road = Road(state.tiles)
    choices: list[Offer] = []
    for route in open_routes(state, road):
        hint: Json = {"label": f"Drive {destination(route)}", "route": route}
        if route.ends == "tunnel":
            hint["tunnels"] = open_tunnels(state, road, route.to)
        choices.append(({"type": "drive", "to": route.to}, hint))
    return choices


def _tunnels(state: State) -> list[Offer]:
    return [
        ({"type": "tunnel", "to": to}, {"label": f"Come out on {tile_holding(to)}"})
        for to in open_tunnels(state, Road(state.tiles), state.car(state.seat).at)
    ]
