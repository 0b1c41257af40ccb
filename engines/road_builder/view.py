"""What everyone at the table can see."""

from engines.core import Frozen, Seat, replace
from engines.road_builder.components import Kind, Point, Tile
from engines.road_builder.driving import Car
from engines.road_builder.events import Ending
from engines.road_builder.options import TEAMS, Mode
from engines.road_builder.road import Obstacle, Road
from engines.road_builder.state import Phase, State


class Side(Frozen, frozen=True):
    seats: tuple[Seat, ...]
    team: str | None
    scores: tuple[int, ...]
    total: int
    standing: int
    """The total with the tiles of the round in play."""


class Blocked(Frozen, frozen=True):
    at: Point
    by: Obstacle


class Builder(Frozen, frozen=True, omit_defaults=True):
    seat: Seat
    hand: tuple[Kind, ...]
    face_down: int
    stack: tuple[Kind, ...] | None = None
    """Only in a replay."""


class View(Frozen, frozen=True):
    mode: Mode
    round: int
    rounds: int
    phase: Phase
    seat: Seat
    roll: int | None
    ending: Ending | None
    tiles: tuple[Tile, ...]
    exits: list[Point]
    blocked: list[Blocked]
    cars: tuple[Car, ...]
    builders: list[Builder]
    sides: list[Side]


def public(state: State) -> View:
    sides, size = state.sides, state.hand_size
    road, standings = Road(state.tiles), state.standings
    teams = TEAMS if state.mode == "teams" else [None] * len(sides)
    return View(
        mode=state.mode,
        round=state.round,
        rounds=state.rounds,
        phase=state.phase,
        seat=state.seat,
        roll=state.roll,
        ending=state.ending,
        tiles=state.tiles,
        exits=road.exits,
        blocked=[Blocked(at, by) for at, by in road.sites(state.grass_may_touch).items() if by],
        cars=state.cars,
        builders=[
            Builder(seat, pile[:size], len(pile[size:]))
            for seat, pile in zip(state.builders, state.piles, strict=False)
        ],
        sides=[
            Side(sides[side], teams[side], state.pad[side :: len(sides)], total, standings[side])
            for side, total in enumerate(state.totals)
        ],
    )


def revealed(state: State) -> View:
    view = public(state)
    builders = [
        replace(builder, stack=state.pile(builder.seat)[state.hand_size :])
        for builder in view.builders
    ]
    return replace(view, builders=builders)
