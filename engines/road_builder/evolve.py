"""What each event does to the table."""

from engines.core import Seat, replace, with_item
from engines.road_builder.components import START_CELL, START_TILE, Kind, Tile, cell_of
from engines.road_builder.driving import Car, Route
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
from engines.road_builder.state import State


def evolve(state: State, event: Event) -> State:
    match event:
        case RoundBegan(piles, counts_unfinished):
            state = replace(state, piles=piles, counts_unfinished=counts_unfinished)
            return _begin(replace(state, round=state.round + 1))
        case Laid(seat, tile):
            return _next_driver(_lay(state, seat, tile), after=None)
        case Redrew(seat):
            pile = state.pile(seat)
            return _with_pile(state, seat, pile[state.hand_size :] + state.hand(seat))
        case Passed(_, partner):
            return replace(state, seat=partner)
        case Rolled(_, roll):
            return replace(state, phase="drive", roll=roll)
        case Drove(seat, route):
            state = _with_car(state, _driven(state.car(seat), route))
            if route.ends == "tunnel":
                return replace(state, phase="tunnel")
            return _next_driver(state, after=seat)
        case Tunnelled(seat, to):
            car = Car(state.car(seat).seats, "free", to)
            return _next_driver(_with_car(state, car), after=seat)
        case Ordered(seat):
            return replace(state, orders=(*state.orders, seat))
        case RoundEnded(ending, points):
            return replace(state, phase="scored", ending=ending, pad=(*state.pad, points))


def _begin(state: State) -> State:
    crews = [tuple(state.drivers)] if state.mode == "teams" else [(s,) for s in state.drivers]
    return replace(
        state,
        tiles=(START_TILE,),
        cars=tuple(Car(crew) for crew in crews),
        phase="lay",
        seat=state.builders[0],
        roll=None,
        ending=None,
        orders=(),
    )


def _lay(state: State, seat: Seat, tile: Tile) -> State:
    """The replacement takes the place of the tile that was laid."""
    pile, size = state.pile(seat), state.hand_size
    place = pile.index(tile.kind)
    hand = pile[:place] + pile[size : size + 1] + pile[place + 1 : size]
    state = _with_pile(state, seat, hand + pile[size + 1 :])
    return replace(state, tiles=(*state.tiles, tile))


def _driven(car: Car, route: Route) -> Car:
    car = replace(car, at=route.to, came_from=route.path[-2])
    if route.ends == "off":
        return replace(car, status="off")
    has_left = car.status == "free" or cell_of(route.to) != START_CELL
    return replace(car, status="free" if has_left else "starting")


def _next_driver(state: State, after: Seat | None) -> State:
    """Each car still on the road moves once for each tile. Partners alternate."""
    due = [car.seats[(state.laid - 1) % len(car.seats)] for car in state.cars]
    for seat in due if after is None else due[due.index(after) + 1 :]:
        if state.car(seat).status != "off":
            return replace(state, phase="roll", seat=seat)
    builders = state.builders
    return replace(state, phase="lay", seat=builders[state.laid % len(builders)])


def _with_pile(state: State, seat: Seat, pile: tuple[Kind, ...]) -> State:
    return replace(state, piles=with_item(state.piles, state.builders.index(seat), pile))


def _with_car(state: State, moved: Car) -> State:
    cars = tuple(moved if car.seats == moved.seats else car for car in state.cars)
    return replace(state, cars=cars)
