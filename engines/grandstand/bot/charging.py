"""Whether a charge is worth its risk."""

from math import erf, sqrt

from engines.grandstand.bot.odds import odds_on
from engines.grandstand.components import Season
from engines.grandstand.events import Chart
from engines.grandstand.state import Car
from engines.grandstand.view import RaceView


def expected_points(chart: Chart, car: Car, race: RaceView, season: Season) -> float:
    """At the flag, taking each rival's rolls to fall on a bell curve."""
    event, turns_left = season.events[race.event], race.turns - race.turn

    def forecast(of: Car, first: Chart) -> tuple[float, float]:
        driver = season.drivers[of.driver]
        now, later = odds_on(first, driver, event, season), odds_on("card", driver, event, season)
        return (
            of.total + now.mean + later.mean * (turns_left - 1),
            now.variance + later.variance * (turns_left - 1),
        )

    total, variance = forecast(car, chart)
    rivals = [forecast(rival, "card") for rival in race.cars if not rival.out and rival != car]
    beaten_by = sum(
        (1 + erf((theirs - total) / sqrt(2 * (variance + spread) + 1))) / 2
        for theirs, spread in rivals
    )
    risk = odds_on(chart, season.drivers[car.driver], event, season).retirement
    places = season.scale.places
    return (1 - risk) * points_at(beaten_by, places) + risk * points_at(len(rivals), places)


def points_at(index: float, places: tuple[int, ...]) -> float:
    whole, part = divmod(index, 1)
    better, worse, *_ = (*places[int(whole) :], 0, 0)
    return better + part * (worse - better)
