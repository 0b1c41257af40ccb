"""Bots for both roles. Each gives every action a worth, and takes one of the best."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeAlias

from engines.core import Action, Bot, Choice, Json, Turn, best_of, replace
from engines.road_builder.components import (
    FULL_SCORE,
    START_CELL,
    START_SPACE,
    Point,
    Tile,
    cell_of,
)
from engines.road_builder.driving import taken_by_others
from engines.road_builder.outlook import Outlook
from engines.road_builder.road import Road
from engines.road_builder.view import View

BotTurn: TypeAlias = Turn[View, None]

_PAUSES = {"lay": 1.6, "roll": 1.0, "drive": 1.1, "tunnel": 1.6}
_EASY_PAYS_ATTENTION = 0.6


def choose(turn: BotTurn) -> Choice:
    rng, ask = turn.random(), turn.ask
    if turn.level == "random" or len(ask.actions) == 1:
        worths = [0.0] * len(ask.actions)
    elif turn.level == "easy" and rng.random() > _EASY_PAYS_ATTENTION:
        worths = [action.get("to") in turn.view.exits for action in ask.actions]
    else:
        worths = evaluate(turn)
    return Choice(best_of(turn, worths, rng), _PAUSES[ask.kind])


def evaluate(turn: BotTurn) -> list[float]:
    """Roughly in tiles that the builder will yet lay."""
    if turn.ask.kind == "roll":
        return [0]
    if turn.ask.kind != "lay":
        return _driving(turn)
    return [_worth_to_builder(turn, outlook_with(turn, tile_of(one))) for one in turn.ask.actions]


def tile_of(action: Action) -> Tile:
    return Tile(action["tile"], action["at"], action["turn"])


def _worth_to_builder(turn: BotTurn, outlook: Outlook) -> float:
    if not outlook.road.exits:
        return FULL_SCORE
    cars = turn.view.cars
    holds = [
        outlook.before_rolling(car, taken_by_others(cars, car))
        if turn.level == "hard"
        else outlook.at_a_glance(car.at if car.on_road else START_SPACE)
        for car in cars
        if car.status != "off"
    ]
    # One car left on the road is enough, and few exits are easier to guard.
    return max(holds) + 0.2 * sum(holds) - 0.3 * len(outlook.road.exits)


def _driving(turn: BotTurn) -> list[float]:
    endings = list(
        map(partial(where_it_may_end, turn.view.exits), turn.ask.actions, turn.ask.hints)
    )
    looks_ahead = turn.level == "hard" and all(endings)
    holds = _after_the_best_reply(turn) if looks_ahead else outlook_with(turn).at_a_glance
    return [-1 - min(map(holds, spaces)) if spaces else 0 for spaces in endings]


def where_it_may_end(exits: Collection[Point], action: Action, hint: Json) -> list[Point]:
    """Nowhere, if it leaves the road."""
    return [] if action["to"] in exits else list(hint.get("tunnels", [action["to"]]))


def _after_the_best_reply(turn: BotTurn) -> Callable[[Point], float]:
    """How long a space holds the car, once the best of the face-up tiles has been laid."""
    view, now = turn.view, outlook_with(turn)
    builder = view.builders[(len(view.tiles) - 1) % len(view.builders)]
    tiles = now.road.placements(builder.hand, turn.options.grass_may_touch)
    replies = [outlook_with(turn, tile) for tile in tiles] or [now]
    car = next(car for car in view.cars if turn.seat in car.seats)

    def holds(space: Point) -> float:
        has_left = car.status == "free" or cell_of(space) != START_CELL
        parked = replace(car, status="free" if has_left else "starting", at=space)
        return max(reply.before_rolling(parked, ()) for reply in replies)

    return holds


def outlook_with(turn: BotTurn, *added: Tile) -> Outlook:
    return Outlook(Road((*turn.view.tiles, *added)), turn.options.grass_may_touch)


BOT: Bot[View, None] = Bot(
    choose, searching_levels=frozenset({"easy", "normal", "hard"}), evaluate=evaluate
)
