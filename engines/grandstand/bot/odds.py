"""What a column is worth, read off the season as anyone could."""

from typing import NamedTuple

from engines.grandstand.components import ROLLS, Column, Driver, Fate, RaceEvent, Range, Season
from engines.grandstand.events import Chart
from engines.grandstand.race.racing import column_for


class Odds(NamedTuple):
    """Of one roll."""

    mean: float
    variance: float
    crash: float
    failure: float

    @property
    def retirement(self) -> float:
        return self.crash + self.failure


def odds_on(chart: Chart, driver: Driver, event: RaceEvent, season: Season) -> Odds:
    charts = season.charts
    mean = square = 0.0
    trouble = {"CRASH": 0.0, "MECH": 0.0}
    for row in column_for(chart, driver, event, charts):
        chance = (row.high - row.low + 1) / ROLLS
        if isinstance(row.result, int):
            mean += chance * row.result
            square += chance * row.result**2
        else:
            trouble[row.result] += chance
    return Odds(
        mean,
        square - mean**2,
        trouble["CRASH"] * _fatal(event.crash, charts.crash_trouble[driver.crew]),
        trouble["MECH"] * _fatal(event.mech, charts.mech_trouble[driver.crew]),
    )


def _fatal(on_track: Range, fates: Column[Fate]) -> float:
    out = sum(row.high - row.low + 1 for row in fates if row.result == "OUT")
    return (on_track.high - on_track.low + 1) * out / ROLLS**2
