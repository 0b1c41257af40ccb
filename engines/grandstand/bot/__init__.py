"""Owners played by the computer. They read the cards and the scoresheet, as anyone may."""

from collections import Counter
from typing import TypeAlias

from engines.core import Action, Bot, Choice, Turn, at_random
from engines.grandstand.bot.charging import expected_points
from engines.grandstand.bot.drafting import pace, prospects
from engines.grandstand.bot.pitting import best_to_stop
from engines.grandstand.components import Season
from engines.grandstand.state import Car
from engines.grandstand.view import RaceView, View

BotTurn: TypeAlias = Turn[View, None]

_MISJUDGEMENT = {"easy": 2.5, "normal": 0.7}
"""The standard deviation, in points a roll, of a bot's reading of a card."""


def choose(turn: BotTurn) -> Choice:
    if turn.ask.kind == "ready":
        return Choice(turn.ask.actions[0], 0)
    if turn.level == "random":
        action = at_random(turn).action
    elif turn.ask.kind in ("draft", "borrow"):
        action = _pick(turn)
    else:
        action = _call(turn)
    return Choice(action, 0 if turn.view.mode.startswith("skip") else 1.2)


def _pick(turn: BotTurn) -> Action:
    season: Season = turn.content
    view, chance = turn.view, turn.random()
    coming = season.events[view.first_event :][: view.races]
    if view.race:
        coming = (season.events[view.race.event],)
    # One event of each type stands for the rest, which keeps a whole season quick to weigh.
    typical, counts = {e.type: e for e in coming}, Counter(e.type for e in coming)
    grid = {car.driver: car.total for car in view.race.cars} if view.race else {}
    middle = sum(grid.values()) / len(grid) if grid else 0

    def worth(action: Action) -> tuple[float, float]:
        driver = season.drivers[action["driver"]]
        if turn.level != "hard":
            error = chance.gauss(0, _MISJUDGEMENT[turn.level])
            return pace(driver, list(typical.values()), season) + error, 0
        head_start = grid.get(action["driver"], 0) - middle
        by_type = (counts[t] * prospects(driver, e, season, head_start) for t, e in typical.items())
        return sum(by_type), chance.random()

    return max(turn.ask.actions, key=worth)


def _call(turn: BotTurn) -> Action:
    bold, usual = turn.ask.actions
    race = turn.view.race
    assert race is not None
    car = next(car for car in race.cars if car.driver == bold["driver"])
    wants = _wants_to_pit if turn.ask.kind == "pit" else _wants_to_charge
    return bold if wants(turn, car, race) else usual


def _wants_to_pit(turn: BotTurn, car: Car, race: RaceView) -> bool:
    if turn.level == "hard":
        return best_to_stop(car, race, turn.content)
    assert race.tyre_life is not None
    worn = car.tyre_age >= race.tyre_life
    if turn.level == "easy":
        return worn and turn.random().random() < 0.6
    return worn or (race.caution and car.tyre_age >= race.tyre_life - 1)


def _wants_to_charge(turn: BotTurn, car: Car, race: RaceView) -> bool:
    if turn.level == "easy":
        return True
    charging, usual = (expected_points(c, car, race, turn.content) for c in ("charge", "card"))
    return charging > usual


BOT: Bot[View, None] = Bot(choose, searching_levels=frozenset({"normal", "hard"}))
