"""Crews, each card's rolls for trouble and each event's ranges, from who retired and where."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import fsum

from engines.core import replace as changed
from engines.grandstand.components import ROLLS, RaceEvent, Range, Rating
from engines.grandstand.season.fit.history import (
    History,
    RealRace,
    Start,
    depth,
    mean,
    shrunk,
    starts_by_driver,
)
from engines.grandstand.season.generator import GRADES, Era
from engines.grandstand.season.generator.eras import MODERN

_OUT_CHANCES = dict(zip(GRADES, (50, 60, 70, 80, 90), strict=True))
_STARTS_TO_TRUST = 10
"""How many starts count as much as what is usual for a driver who finishes about there."""
_CARS_TO_TRUST = 100
"""The same for a type of track, against the whole season."""
_FEWEST_ROLLS, _MOST_USUAL_ROLLS, _MOST_ROLLS = 3, 14, 30


@dataclass(frozen=True)
class Trouble:
    crews: dict[str, Rating]
    mech_rolls: dict[str, int]
    crash_rolls: dict[str, int]
    failures: dict[str, float]
    events: Sequence[RaceEvent] = ()

    def risk(self, driver: str, event: RaceEvent) -> float:
        """The chance of retiring from this race."""
        return self.risk_within(driver, event, event.mech.high + 1, event.crash.high + 1)

    def risk_within(self, driver: str, event: RaceEvent, mech: float, crash: float) -> float:
        """The same, if the event's ranges had these sizes."""
        scares = self.mech_rolls[driver] * mech + self.crash_rolls[driver] * crash
        a_turn = scares * _OUT_CHANCES[self.crews[driver]] / ROLLS**3
        return 1 - (1 - a_turn) ** (event.turn_count - event.stops)

    def era(self, qualifying_step: float, starters: int) -> Era:
        """The dials from which the charts are made."""
        return replace(
            MODERN,
            starters=starters,
            qualifying_step=qualifying_step,
            mech_rolls=min(self.mech_rolls.values()),
            crash_rolls=min(self.crash_rolls.values()),
            out_chances=tuple(_OUT_CHANCES.values()),
            failures=self.failures,
        )


def fit_trouble(history: History) -> Trouble:
    races = history.races
    breaks, crashes = _rates(races, _broke), _rates(races, _crashed)
    crews = _crews(races, breaks)
    trouble = Trouble(
        crews, _rolls(races, breaks, crews), _rolls(races, crashes, crews), history.failures
    )
    return replace(trouble, events=[_ranged(race, races, trouble) for race in races])


def _broke(start: Start) -> float:
    return start.broke


def _crashed(start: Start) -> float:
    return start.crashed


def _depths(races: Sequence[RealRace]) -> dict[str, float]:
    own: dict[str, list[float]] = {}
    for race in races:
        for start in race.starts:
            own.setdefault(start.driver, []).append(min(1, depth(start.place, race)))
    return {driver: shrunk(depths, 0.6, 1) for driver, depths in own.items()}


def _rates(races: Sequence[RealRace], out: Callable[[Start], float]) -> dict[str, float]:
    """Each driver's chance of going out this way. Those who finish well retire less."""
    usual = mean(out(start) for race in races for start in race.starts)
    depths = _depths(races)
    return {
        driver: shrunk(map(out, own), usual * 2 * depths[driver], _STARTS_TO_TRUST)
        for driver, own in starts_by_driver(races).items()
    }


def _crews(races: Sequence[RealRace], breaks: Mapping[str, float]) -> dict[str, Rating]:
    """By finishes and by reliability. Each letter has about a fifth of the starts."""
    starts, depths = starts_by_driver(races), _depths(races)
    total, so_far, crews = sum(map(len, starts.values())), 0, {}
    for driver in sorted(starts, key=lambda name: (round(depths[name] + breaks[name], 6), name)):
        crews[driver] = GRADES[so_far * len(GRADES) // total]
        so_far += len(starts[driver])
    return crews


def _rolls(
    races: Sequence[RealRace], rates: Mapping[str, float], crews: Mapping[str, Rating]
) -> dict[str, int]:
    """Enough that even the shortest race can be as hard on cars as the real ones were."""
    usual = mean(rates[start.driver] for race in races for start in race.starts)
    fewest_turns = min(race.event.turn_count - race.event.stops for race in races)
    wanted = max(_FEWEST_ROLLS, min(_MOST_USUAL_ROLLS, 3 * ROLLS * usual / fewest_turns))
    middling = mean(_OUT_CHANCES.values())

    def rolls(driver: str) -> int:
        share = rates[driver] / usual if usual else 0
        return min(_MOST_ROLLS, round(wanted * share * middling / _OUT_CHANCES[crews[driver]]))

    return {driver: rolls(driver) for driver in rates}


def _ranged(race: RealRace, races: Sequence[RealRace], trouble: Trouble) -> RaceEvent:
    """With ranges that put out the same share of its starters as its type of track did."""
    event, drivers = race.event, [start.driver for start in race.starts]

    def wanted(out: Callable[[Start], float]) -> float:
        alike = (out(s) for other in races if other.event.type == event.type for s in other.starts)
        return shrunk(alike, mean(out(s) for other in races for s in other.starts), _CARS_TO_TRUST)

    breaks, crashes = wanted(_broke), wanted(_crashed)
    mech = breaks / (fsum(trouble.mech_rolls[name] for name in drivers) or 1)
    crash = crashes / (fsum(trouble.crash_rolls[name] for name in drivers) or 1)
    # That is their proportion. Both are now scaled until the risk of either is right.
    scale = 1.0
    for _ in range(12):
        risk = mean(trouble.risk_within(d, event, mech * scale, crash * scale) for d in drivers)
        if risk:
            scale = min(scale * (breaks + crashes) / risk, 2 * ROLLS / max(mech, crash))
    mech_range, crash_range = (
        Range(0, max(1, min(ROLLS, round(size * scale))) - 1) for size in (mech, crash)
    )
    return changed(event, mech=mech_range, crash=crash_range)
