"""Owners played by the computer. They read the cards and the scoresheet, as anyone may."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from engines.core import Action, Bot, Choice, Turn, at_random, best_of
from engines.grandstand.bot.charging import expected_points
from engines.grandstand.bot.drafting import BORROWED, PROSPECTS_A_POINT, pace, prospects
from engines.grandstand.bot.pitting import gain_from_stopping
from engines.grandstand.components import RaceEvent, Season
from engines.grandstand.state import Car
from engines.grandstand.view import RaceView, View

BotTurn: TypeAlias = Turn[View, None]

_MISJUDGEMENT = {"easy": 2.5, "normal": 0.7}
"""The standard deviation, in points a roll, of a bot's reading of a card."""


def choose(turn: BotTurn) -> Choice:
    if turn.ask.kind == "ready":
        return Choice(turn.ask.actions[0], 0)
    action = at_random(turn).action if turn.level == "random" else best_of(turn, evaluate(turn))
    return Choice(action, 0 if turn.view.mode.startswith("skip") else 1.2)


def evaluate(turn: BotTurn) -> list[float]:
    """At `hard`, in races won: 1 is the gap between the first car and the last."""
    if turn.ask.kind in ("draft", "borrow"):
        return _drivers(turn)
    if turn.ask.kind not in ("pit", "charge"):
        return [0] * len(turn.ask.actions)
    race, car = car_called(turn)
    gain = (_pitting if turn.ask.kind == "pit" else _charging)(turn, car, race)
    # With nothing to gain, it races as usual.
    return [gain, 1e-6]


def car_called(turn: BotTurn) -> tuple[RaceView, Car]:
    race = turn.view.race
    assert race is not None
    return race, next(car for car in race.cars if car.driver == turn.ask.actions[0]["driver"])


def events_to_come(turn: BotTurn) -> Sequence[RaceEvent]:
    """Those that a driver who is hired now will run."""
    season: Season = turn.content
    view, race = turn.view, turn.view.race
    if race and not race.points:
        return (season.events[race.event],)
    return season.events[view.first_event :][race.number if race else 0 : view.races]


def _drivers(turn: BotTurn) -> list[float]:
    season: Season = turn.content
    race, chance, coming = turn.view.race, turn.random(), events_to_come(turn)
    # One event of each type stands for the rest, which keeps a whole season quick to weigh.
    typical = {event.type: event for event in coming}
    entries = [(event.type, frozenset(event.entries)) for event in coming]
    grid = {car.driver: car.total for car in race.cars} if race and not race.points else {}
    middle = sum(grid.values()) / len(grid) if grid else 0

    def worth(action: Action) -> float:
        driver = season.drivers[action["driver"]]
        runs = Counter(kind for kind, names in entries if not names or driver.name in names)
        if turn.level != "hard":
            paces = sum(count * pace(driver, [typical[t]], season) for t, count in runs.items())
            return paces / len(coming) + chance.gauss(0, _MISJUDGEMENT[turn.level])
        head_start = grid.get(action["driver"], 0) - middle
        own = (
            count * prospects(driver, typical[t], season, head_start) for t, count in runs.items()
        )
        return sum(own) + BORROWED * (len(coming) - runs.total())

    return list(map(worth, turn.ask.actions))


def _pitting(turn: BotTurn, car: Car, race: RaceView) -> float:
    if turn.level == "hard":
        return PROSPECTS_A_POINT * gain_from_stopping(car, race, turn.content)
    assert race.tyre_life is not None
    worn = car.tyre_age >= race.tyre_life
    if turn.level == "easy":
        return worn and turn.random().random() < 0.6
    return worn or (race.caution and car.tyre_age >= race.tyre_life - 1)


def _charging(turn: BotTurn, car: Car, race: RaceView) -> float:
    if turn.level == "easy":
        return 1
    season: Season = turn.content
    charging, usual = (expected_points(c, car, race, season) for c in ("charge", "card"))
    return (charging - usual) / max((1, *season.scale.places))


BOT: Bot[View, None] = Bot(
    choose, searching_levels=frozenset({"normal", "hard"}), evaluate=evaluate
)
