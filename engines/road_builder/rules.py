"""What comes of each move, and who has won."""

from engines.core import Dice, Move, Result, Seat, Timer, highest
from engines.road_builder.components import BOX, DIE, FULL_SCORE, Point, Tile
from engines.road_builder.driving import Route, free_tunnels, routes, taken_by_others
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
from engines.road_builder.evolve import evolve
from engines.road_builder.road import Road
from engines.road_builder.state import State

SECONDS_BETWEEN_ROUNDS = 8


def deal(state: State, dice: Dice) -> list[Event]:
    tiles = tuple(dice.shuffled(kind for kind, count in BOX.items() for _ in range(count)))
    half = len(tiles) // 2
    piles = (tiles[:half], tiles[half:]) if state.mode == "teams" else (tiles,)
    return [RoundBegan(piles, counts_unfinished=True)]


def timers(state: State) -> list[Timer]:
    if state.phase != "scored" or len(state.pad) == state.rounds:
        return []
    name = f"{state.round}.scored"
    return [Timer(name, SECONDS_BETWEEN_ROUNDS, for_show=True, shown_as="next_round")]


def expire(state: State, timer: Timer, dice: Dice) -> list[Event]:
    return deal(state, dice)


def decide(state: State, move: Move, dice: Dice) -> list[Event]:
    if move.action["type"] == "order":
        return [Ordered(move.seat, move.action["on"])]
    events = [_chosen(state, move, dice)]
    while event := _what_follows(state := evolve(state, events[-1])):
        events.append(event)
    return events


def leaders(state: State) -> list[Seat]:
    if state.counts_unfinished and not any(state.standings):
        return []
    return sorted(seat for side in highest(state.standings) for seat in state.sides[side])


def merits(state: State) -> list[int]:
    """Each seat's points. Partners have their team's."""
    standings = state.standings
    return [standings[seat % len(standings)] for seat in range(state.players)]


def result(state: State) -> Result | None:
    if len(state.pad) < state.rounds:
        return None
    return {"winners": leaders(state), "scores": merits(state)}


def open_routes(state: State, road: Road) -> list[Route]:
    assert state.roll is not None
    car = state.car(state.seat)
    return routes(road, car, state.roll, taken_by_others(state.cars, car))


def open_tunnels(state: State, road: Road, entered: Point) -> list[Point]:
    return free_tunnels(road, entered, taken_by_others(state.cars, state.car(state.seat)))


def _chosen(state: State, move: Move, dice: Dice) -> Event:
    action = move.action
    match action["type"]:
        case "lay":
            return Laid(move.seat, Tile(action["tile"], action["at"], action["turn"]))
        case "roll":
            return Rolled(move.seat, dice.pick(DIE))
        case "drive":
            ways = open_routes(state, Road(state.tiles))
            return Drove(move.seat, next(route for route in ways if route.to == action["to"]))
        case _:
            return Tunnelled(move.seat, action["to"])


def _what_follows(state: State) -> Event | None:
    """The next thing that happens with nobody to decide it."""
    if state.phase in ("drive", "scored"):
        return None
    if all(car.status == "off" for car in state.cars):
        return RoundEnded("escaped", state.laid)
    road = Road(state.tiles)
    if not road.exits:
        return RoundEnded("trapped", FULL_SCORE)
    if not any(state.piles):
        return RoundEnded("all_laid", state.laid)
    if state.phase == "tunnel":
        only, *others = open_tunnels(state, road, state.car(state.seat).at)
        return None if others else Tunnelled(state.seat, only)
    if state.phase == "lay" and not road.fits(state.hand(state.seat), state.grass_may_touch):
        return _get_unstuck(state, road, state.seat)
    return None


def _get_unstuck(state: State, road: Road, builder: Seat) -> Event:
    if road.fits(state.pile(builder), state.grass_may_touch):
        return Redrew(builder)
    for partner in state.builders:
        if road.fits(state.pile(partner), state.grass_may_touch):
            return Passed(builder, partner)
    return RoundEnded("stuck", state.laid)
