"""Tiles, places and events, put into words."""

from engines.core import Json, Names, Told
from engines.road_builder.components import (
    START_CELL,
    START_SPACE,
    WAYS,
    Kind,
    Point,
    Tile,
    cell_of,
)
from engines.road_builder.driving import Route
from engines.road_builder.events import (
    Drove,
    Event,
    Laid,
    Passed,
    Redrew,
    Rolled,
    RoundBegan,
    RoundEnded,
    Tunnelled,
)
from engines.road_builder.options import TEAMS
from engines.road_builder.state import State

_COMPASS = dict(zip(WAYS, ("north", "east", "south", "west"), strict=True))
_KINDS: dict[Kind, str] = {
    "straight": "straight",
    "straight_tunnel": "straight with a tunnel",
    "curve": "curve",
    "curve_tunnel": "curve with a tunnel",
    "tee": "T-junction",
    "crossroads": "crossroads",
}
_ENDINGS = {
    "escaped": "No car is left on the road.",
    "trapped": "Every exit is closed: trapped!",
    "all_laid": "Every tile is laid!",
    "stuck": "No tile that is left fits anywhere.",
}


def cell_name(cell: Point) -> str:
    """Counted in tiles from the Start tile: "2 east 1 north"."""
    x, y = cell
    across = f"{abs(x)} {'east' if x > 0 else 'west'}" if x else ""
    down = f"{abs(y)} {'south' if y > 0 else 'north'}" if y else ""
    return f"{across} {down}".strip()


def laying(tile: Tile) -> str:
    roads = "-".join(name for way, name in _COMPASS.items() if way in tile.arms)
    return f"a {_KINDS[tile.kind]} at {cell_name(tile.at)}, running {roads}"


def tile_holding(space: Point) -> str:
    cell = cell_of(space)
    return "the Start tile" if cell == START_CELL else f"the tile at {cell_name(cell)}"


def destination(route: Route) -> str:
    if route.ends == "off":
        last = route.path[-2]
        return f"off the road by the {_side_of(last)} exit of {tile_holding(last)}"
    if route.ends == "tunnel":
        return f"into the tunnel on {tile_holding(route.to)}"
    if route.to == START_SPACE:
        return "to the START space"
    side = _side_of(route.to)
    return f"to the {f'{side} end' if side else 'middle'} of {tile_holding(route.to)}"


def _side_of(space: Point) -> str | None:
    x, y = cell_of(space)
    return _COMPASS.get((space[0] - 3 * x, space[1] - 3 * y))


def tell(state: State, event: Event, names: Names) -> list[Told]:
    text, data = _telling(state, event, names)
    return [Told(str(event.__struct_config__.tag), text, data)]


def _telling(state: State, event: Event, names: Names) -> tuple[str, Json]:
    builders = TEAMS[state.builders[0] % 2] if state.mode == "teams" else names[state.builders[0]]
    match event:
        case RoundBegan():
            return f"Round {state.round} of {state.rounds}: {builders} builds.", {}
        case Laid(seat, tile):
            return f"{names[seat]} lays {laying(tile)}.", {"seat": seat, "tile": tile}
        case Redrew(seat):
            return f"No face-up tile fits, so {names[seat]} draws new ones.", {"seat": seat}
        case Passed(seat, partner):
            text = f"{names[seat]} has no tile that fits, so {names[partner]} builds instead."
            return text, {"seat": seat, "partner": partner}
        case Rolled(seat, roll):
            return f"{names[seat]} rolls a {roll}.", {"seat": seat, "roll": roll}
        case Drove(seat, route):
            verb = "finds a car in the way and goes on" if route.bumped else "drives"
            return f"{names[seat]} {verb} {destination(route)}.", {"seat": seat, "route": route}
        case Tunnelled(seat, to):
            text = f"{names[seat]} comes out of the tunnel on {tile_holding(to)}."
            return text, {"seat": seat, "to": to}
        case RoundEnded(ending, points):
            text = f"{_ENDINGS[ending]} {builders} scores {points}."
            return text, {"ending": ending, "points": points}
