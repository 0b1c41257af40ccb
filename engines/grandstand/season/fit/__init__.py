"""Makes a season that races as a real one went. It sets cards and charts, and changes no rule."""

from collections.abc import Callable

from engines.core import replace
from engines.grandstand.components import (
    TRACK_TYPES,
    Card,
    Driver,
    RaceEvent,
    Rating,
    Season,
    TrackType,
)
from engines.grandstand.season.fit.form import finishing_form, qualifying_ratings, qualifying_step
from engines.grandstand.season.fit.history import History, RealRace, records
from engines.grandstand.season.fit.pace import LUCK, Runner, fit_pace
from engines.grandstand.season.fit.trouble import Trouble, fit_trouble
from engines.grandstand.season.generator.charts import charts_for
from engines.grandstand.season.generator.columns import outcomes
from engines.grandstand.season.generator.drivers import FACES

__all__ = ["History", "fit"]


def fit(history: History, progress: Callable[[float], None]) -> Season:
    """No dice are rolled, so the same history always gives the same season."""
    races = history.races
    real = records(history)
    form = finishing_form(races, champion=real[0].driver)
    ratings = qualifying_ratings(races)
    step = qualifying_step(races, ratings)
    trouble = fit_trouble(history)
    events = tuple(
        _entered(race, event, history) for race, event in zip(races, trouble.events, strict=True)
    )
    fields = [
        [
            Runner(
                name,
                form[name][event.type],
                ratings[name][event.type],
                trouble.crews[name],
                trouble.risk(name, event),
            )
            for name in event.entries
        ]
        for event in events
    ]
    paces = fit_pace(events, fields, step, progress)
    drivers = (
        Driver(name, number, make, trouble.crews[name], _cards(name, paces[name], ratings, trouble))
        for name, (number, make) in history.cars.items()
    )
    charts = charts_for(trouble.era(step, starters=max(event.field for event in events)))
    return Season(history.name, tuple(drivers), events, charts, history.scale, real)


def _entered(race: RealRace, event: RaceEvent, history: History) -> RaceEvent:
    started = {start.driver for start in race.starts}
    return replace(event, entries=tuple(name for name in history.cars if name in started))


def _cards(
    name: str,
    paces: dict[TrackType, float],
    ratings: dict[str, dict[TrackType, Rating]],
    trouble: Trouble,
) -> dict[TrackType, Card]:
    """One for every type of track, so that the driver can be entered anywhere later."""
    mech, crash = trouble.mech_rolls[name], trouble.crash_rolls[name]
    cards = {}
    for kind in TRACK_TYPES:
        # A roll of trouble gains nothing, so the other rolls make up for it.
        mean = round(paces[kind] * 100 / (100 - mech - crash), 2)
        faces = sorted((round(mean) + face for face in FACES), reverse=True)
        cards[kind] = Card(ratings[name][kind], outcomes(faces, mean, LUCK[kind], mech, crash))
    return cards
