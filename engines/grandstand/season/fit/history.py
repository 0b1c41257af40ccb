"""A real season, in the terms that the fit needs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from engines.grandstand.components import RaceEvent, RealRecord, Scale


class Start(NamedTuple):
    """One driver in one race. From a table of totals, each is the driver's average."""

    driver: str
    place: float
    grid: float | None
    crashed: float
    broke: float
    """From 0 to 1, like `crashed`: a fraction stands for a chance."""
    points: float


class RealRace(NamedTuple):
    event: RaceEvent
    """Its entries and its ranges for trouble are still to be set."""
    starts: Sequence[Start]


class History(NamedTuple):
    name: str
    cars: Mapping[str, tuple[str, str]]
    """Each driver's number and make."""
    races: Sequence[RealRace]
    failures: dict[str, float]
    """How often each thing broke."""
    scale: Scale
    totals: Sequence[RealRecord] = ()
    """If the source gave these, and the races are made up to suit them."""


def records(history: History) -> tuple[RealRecord, ...]:
    """By points, from the most down."""
    counted = history.totals or [
        RealRecord(
            driver,
            starts=len(own),
            wins=sum(start.place == 1 for start in own),
            average_finish=round(mean(start.place for start in own), 2),
            retirements=round(fsum(start.crashed + start.broke for start in own)),
            points=round(fsum(start.points for start in own)),
        )
        for driver, own in starts_by_driver(history.races).items()
    ]
    return tuple(sorted(counted, key=lambda r: (-r.points, -r.wins, r.average_finish, r.driver)))


def starts_by_driver(races: Iterable[RealRace]) -> dict[str, list[Start]]:
    by_driver = defaultdict(list)
    for race in races:
        for start in race.starts:
            by_driver[start.driver].append(start)
    return by_driver


def mean(values: Iterable[float]) -> float:
    return shrunk(values, 0, 0)


def shrunk(values: Iterable[float], toward: float, weight: float) -> float:
    """Their mean, as if there were `weight` more of them with the value `toward`."""
    listed = list(values)
    return (fsum(listed) + toward * weight) / (len(listed) + weight)


def depth(place: float, race: RealRace) -> float:
    """How far down the field a place is: 0 for first, and about 1 for last."""
    return (place - 1) / (len(race.starts) - 1)
