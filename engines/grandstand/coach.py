"""Reasons for hints, who is ahead, and the guided game."""

from math import erf, sqrt
from statistics import fmean

from engines.core import Action, Ask, Catalogue, Coach, Lesson, shares
from engines.grandstand.bot import BotTurn, car_called, events_to_come
from engines.grandstand.bot.charging import points_at
from engines.grandstand.bot.drafting import pace
from engines.grandstand.bot.odds import odds_on
from engines.grandstand.components import Season
from engines.grandstand.state import Car, State
from engines.grandstand.view import View

say = Catalogue("grandstand/coach")

_SPREAD_OF_A_RACE = 0.2
"""Of one car's points, as a share of the winner's."""
_TURNS_AN_IDEA = 6


def explain(turn: BotTurn, action: Action) -> str:
    if action["type"] in ("draft", "borrow"):
        return _why_hire(turn, action["driver"])
    if action["type"] != "call":
        return say("nothing-to-choose")
    race, car = car_called(turn)
    if turn.ask.kind == "charge":
        return say("charge") if action["call"] == "charge" else say("no-charge")
    if action["call"] != "pit":
        return say("stay-out")
    return say("pit-under-caution") if race.caution else say("pit", turns=car.tyre_age)


def _why_hire(turn: BotTurn, number: int) -> str:
    season: Season = turn.content
    typical = list({event.type: event for event in events_to_come(turn)}.values())
    paces = [pace(season.drivers[each["driver"]], typical, season) for each in turn.ask.actions]
    driver = season.drivers[number]
    rank = 1 + sum(other > pace(driver, typical, season) for other in paces)
    return say("hire", rank=rank)


def chances(state: State) -> list[float]:
    """By the points so far, with those that each car can expect from the race under way."""
    owners, most = state.owners, max((1, *state.season.scale.places))
    if state.phase == "draft" or not state.options.drivers_each:
        return [1 / max(2, len(owners))] * len(owners)
    race, scores = state.current, [float(owner.score) for owner in owners]
    to_run = float(len(state.calendar) - len(state.finished))
    if not race.points:
        to_run -= len(race.turns) / race.event.turn_count
        for car, points in _expected_points(state):
            scores[car.owner or 0] += points
    cars = state.options.drivers_each
    if len(owners) == 1:
        # A lone owner has to beat the field, which takes nearly a winner's points.
        scores.append(0.85 * most * cars * state.race_number)
    doubt = _SPREAD_OF_A_RACE * most * sqrt(cars * (to_run + 0.02))
    return shares(scores, doubt)[: len(owners)]


def _expected_points(state: State) -> list[tuple[Car, float]]:
    """For each car that has an owner."""
    race, season = state.current, state.season
    left, places = race.event.turn_count - len(race.turns), season.scale.places
    running = race.running
    odds = {
        c.driver: odds_on("card", season.drivers[c.driver], race.event, season) for c in running
    }
    totals = {car.driver: car.total + odds[car.driver].mean * left for car in running}
    spread = sqrt(4 * left * fmean([each.variance for each in odds.values()] or [0]) + 1)

    def expected(place: int, car: Car) -> float:
        if car.out:
            return points_at(place, places)
        own = totals[car.driver]
        beaten_by = sum((1 + erf((total - own) / spread)) / 2 for total in totals.values()) - 0.5
        lasts = (1 - odds[car.driver].retirement) ** left
        return lasts * points_at(beaten_by, places) + (1 - lasts) * points_at(len(totals), places)

    return [(c, expected(place, c)) for place, c in enumerate(race.cars) if c.owner is not None]


def teach(view: View, ask: Ask | None, action: Action | None) -> str:
    if ask and ask.kind == "charge":
        return say("lesson-charge")
    if view.phase == "draft" or view.race is None:
        picked = len(view.owners[0].drivers)
        return say("lesson-draft", picked=picked) if ask else say("lesson-rival-drafts")
    return say("lesson-race", part=view.race.turn // _TURNS_AN_IDEA)


COACH = Coach(
    explain=explain,
    slight=0.01,
    chances=chances,
    lesson=Lesson(seed="0", teach=teach, options={"first_event": 1}),
)
