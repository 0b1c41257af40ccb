"""Reasons for hints, who is ahead, and the guided game."""

from math import sqrt

from engines.core import Action, Ask, Catalogue, Coach, Lesson, shares
from engines.road_builder.bot import BotTurn, outlook_with, tile_of
from engines.road_builder.components import DIE, FULL_SCORE
from engines.road_builder.driving import Car, taken_by_others
from engines.road_builder.outlook import Outlook
from engines.road_builder.road import Road
from engines.road_builder.state import State
from engines.road_builder.view import View

say = Catalogue("road-builder/coach")

_A_USUAL_ROUND = 7
_SPREAD_OF_A_ROUND = 2.5
_TILES_A_HOLD = 1.5
"""`Outlook` sees one roll ahead, and a car that survives it often survives more."""


def explain(turn: BotTurn, action: Action) -> str:
    if action["type"] == "lay":
        return _why_lay(turn, action)
    if action["type"] == "roll":
        return say("only-roll")
    if action["to"] in turn.view.exits:
        return say("leaves")
    leads_on = "tunnels" in turn.ask.hints[turn.ask.actions.index(action)]
    return say("into-tunnel") if leads_on else say("hard-to-stop")


def _why_lay(turn: BotTurn, action: Action) -> str:
    outlook, cars = outlook_with(turn, tile_of(action)), turn.view.cars
    if not outlook.road.exits:
        return say("traps")
    driving = [car for car in cars if car.status != "off"]
    rolls = min(outlook.rolls_that_leave(car, taken_by_others(cars, car)) for car in driving)
    if rolls == len(DIE):
        return say("cannot-hold")
    return say("holds", rolls=rolls, faces=len(DIE), cars=len(driving))


def chances(state: State) -> list[float]:
    """By the points so far, with what this round and those to come are likely to add."""
    scores = [float(total) for total in state.totals]
    for number in range(len(state.pad), state.rounds):
        is_in_play = number == state.round - 1
        scores[number % len(scores)] += _likely_score(state) if is_in_play else _A_USUAL_ROUND
    by_side = shares(scores, _SPREAD_OF_A_ROUND * sqrt(state.rounds - len(state.pad) + 0.1))
    return [by_side[seat % len(by_side)] for seat in range(state.players)]


def _likely_score(state: State) -> float:
    if not state.laid:
        return _A_USUAL_ROUND
    outlook = Outlook(Road(state.tiles), state.grass_may_touch)

    def holds(car: Car) -> float:
        taken = taken_by_others(state.cars, car)
        is_moving = state.seat in car.seats
        if is_moving and state.phase == "drive" and state.roll:
            return outlook.before_driving(car, state.roll, taken)
        if (is_moving and state.phase == "roll") or not car.on_road:
            return outlook.before_rolling(car, taken)
        return 1 + outlook.before_building(car.at)

    longest = max((holds(car) for car in state.cars if car.status != "off"), default=0)
    return min(FULL_SCORE, state.laid + _TILES_A_HOLD * longest)


def teach(view: View, ask: Ask | None, action: Action | None) -> str:
    if view.phase == "scored":
        return say("lesson-scored")
    if ask is None or action is None:
        return say("lesson-watch", building=view.builders[0].seat == 0)
    if ask.kind == "lay":
        return say("lesson-lay", laid=len(view.tiles) - 1)
    if ask.kind == "drive" and action["to"] in view.exits:
        return say("lesson-leave")
    if "tunnels" in ask.hints[ask.actions.index(action)]:
        return say("lesson-into-tunnel")
    return say(f"lesson-{ask.kind}")


COACH = Coach(
    explain=explain,
    slight=0.25,
    chances=chances,
    lesson=Lesson(seed="20", teach=teach, options={"rounds": 1}),
)
