"""Events put into words, and the facts that a sentence needs about a tile or a place."""

from typing import TypeAlias

from engines.core import Json, Message, Names, Told
from engines.core.messages import Argument
from engines.road_builder.components import START_SPACE, WAYS, Point, Tile, cell_of
from engines.road_builder.driving import Route
from engines.road_builder.events import (
    Drove,
    Event,
    Laid,
    Ordered,
    Passed,
    Redrew,
    Rolled,
    RoundBegan,
    RoundEnded,
    Tunnelled,
)
from engines.road_builder.options import TEAMS, say
from engines.road_builder.state import State

Facts: TypeAlias = dict[str, Argument]

_COMPASS = dict(zip(WAYS, ("north", "east", "south", "west"), strict=True))
_WAY_NAMES = {way: say(f"way-{code}") for way, code in _COMPASS.items()}


def cell_facts(cell: Point) -> Facts:
    """Which way it lies from the Start tile, and how far."""
    x, y = cell
    ways = {"north": y < 0, "south": y > 0, "east": x > 0, "west": x < 0}
    bearing = "-".join(code for code, holds in ways.items() if holds)
    return {"bearing": bearing or "start", "across": abs(x), "down": abs(y)}


def tile_facts(tile: Tile) -> Facts:
    ways = [name for way, name in _WAY_NAMES.items() if way in tile.arms]
    return {"kind": tile.kind, "ways": ways, **cell_facts(tile.at)}


def route_facts(route: Route) -> Facts:
    if route.to == START_SPACE and route.ends == "stop":
        return {"to": "start"}
    last_space = route.path[-2] if route.ends == "off" else route.to
    x, y = cell = cell_of(last_space)
    side = _COMPASS.get((last_space[0] - 3 * x, last_space[1] - 3 * y), "")
    stop = "end" if side else "middle"
    return {"to": stop if route.ends == "stop" else route.ends, "side": side, **cell_facts(cell)}


def tell(state: State, event: Event, names: Names) -> list[Told]:
    text, data = _telling(state, event, names)
    return [Told(str(event.__struct_config__.tag), text, data)]


def _telling(state: State, event: Event, names: Names) -> tuple[Message, Json]:
    builder = TEAMS[state.builders[0] % 2] if state.mode == "teams" else names[state.builders[0]]
    match event:
        case RoundBegan():
            return say("round-began", round=state.round, rounds=state.rounds, builder=builder), {}
        case Laid(seat, tile):
            return say("laid", name=names[seat], **tile_facts(tile)), {"seat": seat, "tile": tile}
        case Redrew(seat):
            return say("redrew", name=names[seat]), {"seat": seat}
        case Passed(seat, partner):
            text = say("passed", name=names[seat], partner=names[partner])
            return text, {"seat": seat, "partner": partner}
        case Rolled(seat, roll):
            return say("rolled", name=names[seat], roll=roll), {"seat": seat, "roll": roll}
        case Drove(seat, route):
            text = say(
                "bumped" if route.bumped else "drove", name=names[seat], **route_facts(route)
            )
            return text, {"seat": seat, "route": route}
        case Tunnelled(seat, to):
            text = say("tunnelled", name=names[seat], **cell_facts(cell_of(to)))
            return text, {"seat": seat, "to": to}
        case Ordered(seat, on):
            return say("ordered", name=names[seat], on=on), {"seat": seat, "on": on}
        case RoundEnded(ending, points):
            text = say("round-ended", ending=ending, builder=builder, points=points)
            return text, {"ending": ending, "points": points}
