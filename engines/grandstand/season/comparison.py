"""How drivers did here, beside how they did in the real season that theirs was fitted to."""

from collections.abc import Sequence
from statistics import StatisticsError, correlation, mean
from typing import NamedTuple

from engines.core import Json
from engines.grandstand.components import RealRecord, Season
from engines.grandstand.season.championship import driver_standings, points_of
from engines.grandstand.state import State


class Year(NamedTuple):
    """One driver's, in a season that was raced here."""

    rank: int
    starts: int
    wins: int
    average_finish: float
    retirements: int
    points: int


def years_of(state: State) -> dict[str, Year]:
    return {
        state.name_of(driver): Year(
            rank,
            len(own),
            sum(finish.place == 1 for finish in own),
            mean(finish.place for finish in own),
            sum(finish.car.out is not None for finish in own),
            points_of(own),
        )
        for rank, (driver, own) in enumerate(driver_standings(state), start=1)
    }


def regulars(season: Season) -> list[RealRecord]:
    """Those who started half the races or more."""
    real = season.real or ()
    races = max([sum(record.wins for record in real), *(record.starts for record in real)])
    return [record for record in real if 2 * record.starts >= races]


def closeness(season: Season, runs: Sequence[dict[str, Year]]) -> Json:
    """Over several runnings of the same events."""
    real = season.real or ()

    def own(driver: str) -> list[Year]:
        return [run[driver] for run in runs if driver in run]

    def average(years: list[Year]) -> float:
        return sum(y.average_finish * y.starts for y in years) / sum(y.starts for y in years)

    pairs = [(r.average_finish, average(own(r.driver))) for r in regulars(season) if own(r.driver)]
    if not pairs:
        return {}
    try:
        alike = round(correlation(*zip(*pairs, strict=True)), 3)
    except StatisticsError:
        alike = None
    champion = real[0].driver
    return {
        "drivers": len(pairs),
        "correlation": alike,
        "mean_error": round(mean(abs(theirs - ours) for theirs, ours in pairs), 2),
        "retired_percent": {
            "ours": _retired([year for run in runs for year in run.values()]),
            "real": _retired(real),
        },
        "most_real_points": champion,
        "their_mean_rank": round(mean(y.rank for y in own(champion)), 2) if own(champion) else None,
    }


def _retired(years: Sequence[Year] | Sequence[RealRecord]) -> float:
    return round(100 * sum(y.retirements for y in years) / sum(y.starts for y in years), 1)
