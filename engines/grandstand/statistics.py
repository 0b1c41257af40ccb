"""What `glovebox simulate` prints: how our races go, beside how the real ones went."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import mean
from typing import NamedTuple

from engines.core import Json, Played
from engines.grandstand.components import TRACK_TYPES, Season
from engines.grandstand.events import Event
from engines.grandstand.season.comparison import Year, closeness, years_of
from engines.grandstand.season.real_figures import REAL, Attrition, Years
from engines.grandstand.state import Race, State

_GRID_CUTS = {1: "pole", 5: "top_5", 10: "top_10"}


class RaceFacts(NamedTuple):
    event: int
    track_type: str
    starters: int
    crashes: int
    failures: int
    correlation: float
    winner: int
    winner_start: int
    charged: bool
    coasted: bool


class Measure(NamedTuple):
    season: str
    events: int
    races: list[RaceFacts]
    scores: list[int]
    fitted: Season | None
    years: dict[str, Year]


def measure(played: Played[State, Event]) -> Measure:
    state = played.state
    races = list(map(_facts, state.calendar, state.finished))
    scores = [owner.score for owner in state.owners]
    fitted = state.season if state.season.real else None
    return Measure(
        state.season.name,
        len(state.season.events),
        races,
        scores,
        fitted,
        years_of(state) if fitted else {},
    )


def summarise(games: list[Measure]) -> Json:
    races = [race for game in games for race in game.races]
    years, fitted = REAL.get(games[0].season), games[0].fitted
    groups = {"all": races} | {t: [r for r in races if r.track_type == t] for t in TRACK_TYPES}
    return {
        "races": len(races),
        "real_years": years.label if years else None,
        "tracks": {
            kind: _attrition(group, years.tracks[kind] if years else None)
            for kind, group in groups.items()
            if group
        },
        "won_from_percent": {
            name: _beside(
                _percent(race.winner_start <= cut for race in races), years and years.won_from[cut]
            )
            for cut, name in _GRID_CUTS.items()
        },
        "a_season": _seasons(races, games[0].events, years),
        "races_with_a_charge_percent": _percent(race.charged for race in races),
        "races_with_a_coast_percent": _percent(race.coasted for race in races),
        "mean_scores": [round(mean(s), 1) for s in zip(*(g.scores for g in games), strict=True)],
        **({"fit": closeness(fitted, [game.years for game in games])} if fitted else {}),
    }


def _facts(event: int, race: Race) -> RaceFacts:
    cars, count = race.cars, len(race.cars)
    causes = [car.out.cause for car in cars if car.out]
    moved = sum((car.start - place) ** 2 for place, car in enumerate(cars, start=1))
    closing = {roll.chart for turn in race.turns[-2:] for roll in turn.rolls if roll}
    return RaceFacts(
        event,
        race.event.type,
        count,
        crashes=causes.count(None),
        failures=len(causes) - causes.count(None),
        correlation=1 - 6 * moved / (count**3 - count) if count > 1 else 1,
        winner=cars[0].driver,
        winner_start=cars[0].start,
        charged="charge" in closing,
        coasted="coast" in closing,
    )


def _attrition(races: list[RaceFacts], real: Attrition | None) -> Json:
    starters = sum(race.starters for race in races)
    ours = Attrition(
        round(100 * sum(race.crashes for race in races) / starters, 1),
        round(100 * sum(race.failures for race in races) / starters, 1),
        round(mean(race.correlation for race in races), 2),
    )
    figures = {name: _beside(ours[i], real and real[i]) for i, name in enumerate(ours._fields)}
    return {"races": len(races), **figures}


def _seasons(races: list[RaceFacts], events: int, years: Years | None) -> Json:
    """No race affects the next, so one running of each event makes a season, from any games."""
    winners: dict[int, list[int]] = defaultdict(list)
    for race in races:
        winners[race.event].append(race.winner)
    seasons = [Counter(year) for year in zip(*(winners[e] for e in range(events)), strict=False)]
    if not seasons:
        return {"seasons": 0}
    return {
        "seasons": len(seasons),
        "different_winners": _beside(round(mean(map(len, seasons)), 1), years and years.winners),
        "top_driver_wins": _beside(
            round(mean(max(wins.values()) for wins in seasons), 1), years and years.top_driver_wins
        ),
    }


def _percent(cases: Iterable[bool]) -> float:
    return round(100 * mean(map(float, cases)), 1)


def _beside(ours: float, real: object) -> Json:
    return {"ours": ours, "real": real}
