"""The mean of each card, set so that the driver's expected finish is the wanted one.

A car's total at the flag is a sum of many rolls, so it is nearly normal. That gives the chance
that one car beats another, and so each car's expected place, without running a race.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations
from math import erf, fsum
from typing import NamedTuple, TypeAlias

from engines.grandstand.components import TRACK_TYPES, RaceEvent, Rating, TrackType
from engines.grandstand.season.fit.form import expected_grid
from engines.grandstand.season.fit.history import mean
from engines.grandstand.season.generator import GRADES

LUCK: dict[TrackType, float] = {"superspeedway": 7, "speedway": 5.5, "short": 5.5, "road": 5.5}
"""The standard deviation of a card's results."""

_ROUNDS = 30
_MOST_PACE = 12
_PIT_LUCK = 3.5
_GRID_LUCK = 0.2
"""The standard deviation of a place on the grid, as a share of the field."""

Card: TypeAlias = tuple[str, TrackType]


class Runner(NamedTuple):
    driver: str
    form: float
    """How far down the field to finish on average, from 0 to 1."""
    qualifying: Rating
    crew: Rating
    risk: float
    """Of retiring."""


def fit_pace(
    events: Sequence[RaceEvent],
    fields: Sequence[Sequence[Runner]],
    qualifying_step: float,
    progress: Callable[[float], None],
) -> dict[str, dict[TrackType, float]]:
    races = [_Race(*each, qualifying_step) for each in zip(events, fields, strict=True)]
    paces: dict[Card, float] = {card: 0 for race in races for card in race.cards}
    for done in range(_ROUNDS):
        progress(done / _ROUNDS)
        nudges: dict[Card, list[float]] = defaultdict(list)
        for race in races:
            for card, nudge in zip(race.cards, race.nudges(paces), strict=True):
                nudges[card].append(nudge)
        for card, own in nudges.items():
            paces[card] = max(-_MOST_PACE, min(_MOST_PACE, paces[card] + mean(own)))
    return _for_every_type(paces, races)


class _Race:
    def __init__(self, event: RaceEvent, field: Sequence[Runner], qualifying_step: float) -> None:
        self.cards: list[Card] = [(runner.driver, event.type) for runner in field]
        self._rolls = event.turn_count - event.stops
        self._risks = [runner.risk for runner in field]
        grid = expected_grid(Counter(runner.qualifying for runner in field), qualifying_step)
        # A place on the grid is worth a point, and a letter of the crew half a point a stop.
        self._head_starts = [
            -grid[runner.qualifying] - GRADES.index(runner.crew) / 2 * event.stops
            for runner in field
        ]
        variance = self._rolls * LUCK[event.type] ** 2 + event.stops * _PIT_LUCK**2
        self._luck: float = (variance + (_GRID_LUCK * len(field)) ** 2) ** 0.5
        # Somebody has to take each place, so the wanted ones are scaled to add up.
        forms = [runner.form + 1e-6 for runner in field]
        self._wanted = [form / 2 / mean(forms) for form in forms]

    def nudges(self, paces: dict[Card, float]) -> list[float]:
        """What to add to each card's mean to come nearer its wanted place."""
        reach = 2.5 * self._luck / self._rolls
        return [
            reach * (expected - wanted)
            for expected, wanted in zip(self._expected(paces), self._wanted, strict=True)
        ]

    def _expected(self, paces: dict[Card, float]) -> list[float]:
        cars = [
            (index, (head_start + paces[card] * self._rolls) / (2 * self._luck), risk)
            for index, (card, head_start, risk) in enumerate(
                zip(self.cards, self._head_starts, self._risks, strict=True)
            )
        ]
        beaten_by = [0.0] * len(cars)
        for (one, total, risk), (other, others_total, others_risk) in combinations(cars, 2):
            on_the_road = (1 - risk) * (1 - others_risk) * (1 + erf(total - others_total)) / 2
            wins = on_the_road + others_risk * (1 - risk / 2)
            beaten_by[other] += wins
            beaten_by[one] += 1 - wins
        return [count / (len(cars) - 1) for count in beaten_by]


def _for_every_type(
    paces: dict[Card, float], races: Sequence[_Race]
) -> dict[str, dict[TrackType, float]]:
    """Where a driver never raced, the card is the average of those that were used."""
    used: dict[str, list[float]] = defaultdict(list)
    for race in races:
        for card in race.cards:
            used[card[0]].append(paces[card])
    return {
        driver: {kind: paces.get((driver, kind), fsum(own) / len(own)) for kind in TRACK_TYPES}
        for driver, own in used.items()
    }
