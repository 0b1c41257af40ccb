"""What is shown. The cards and charts are the table's content, and are not repeated here."""

from engines.core import Frozen, Json, Seat, replace
from engines.grandstand.events import Attempt, Call, Mode
from engines.grandstand.race import pits
from engines.grandstand.race.commentary import headline, turn_commentary
from engines.grandstand.season.championship import (
    as_it_stands,
    driver_standings,
    points_for,
    points_of,
)
from engines.grandstand.state import Car, Phase, Race, State


class RaceView(Frozen, frozen=True):
    number: int
    """At this table, from 1."""
    event: int
    """An index into the season's events."""
    turn: int
    """How many have been run."""
    turns: int
    cars: tuple[Car, ...]
    commentary: list[str]
    """On the last turn."""
    caution: bool
    """A car crashed out on the last turn."""
    crash_roll: int | None
    tyre_life: int | None
    """With `pit_strategy`."""
    qualifying: tuple[Attempt, ...]
    """Until the first turn is run."""
    points: tuple[int, ...]
    """For `cars`, after the flag."""
    headline: str | None
    """The commentary's first line, without the turn's number."""


class OwnerView(Frozen, frozen=True):
    drivers: tuple[int, ...]
    score: int
    chief: bool
    provisional: int
    """The score if the game were ended now."""


class View(Frozen, frozen=True):
    phase: Phase
    mode: Mode
    first_event: int
    races: int
    owners: list[OwnerView]
    to_pick: tuple[Seat, ...]
    race: RaceView | None
    calls: dict[int, Call] | None = None
    """Only in a replay."""
    top_drivers: tuple[tuple[int, int], ...] = ()
    """The first three and a lone owner's best, with their points if the game were ended now."""


def public(state: State) -> View:
    return View(
        state.phase,
        state.mode,
        state.calendar.start,
        len(state.calendar),
        [
            OwnerView(owner.drivers, owner.score, owner.chief, score)
            for owner, score in zip(state.owners, _provisional_scores(state), strict=True)
        ],
        state.to_pick,
        race_view(state, state.race, state.race_number) if state.race else None,
        top_drivers=_top_drivers(state),
    )


def _provisional_scores(state: State) -> list[int]:
    scores = [owner.score for owner in state.owners]
    if state.phase == "racing":
        race = state.current
        for car, points in zip(race.cars, points_for(race, state.season.scale), strict=True):
            if car.owner is not None:
                scores[car.owner] += points
    return scores


def _top_drivers(state: State) -> tuple[tuple[int, int], ...]:
    standings = driver_standings(as_it_stands(state))
    shown = standings[:3]
    team = state.owners[0].drivers if len(state.owners) == 1 else ()
    if not any(driver in team for driver, _ in shown):
        shown += [entry for entry in standings if entry[0] in team][:1]
    return tuple((driver, points_of(own)) for driver, own in shown)


def race_view(state: State, race: Race, number: int) -> RaceView:
    return RaceView(
        number,
        state.calendar[number - 1],
        len(race.turns),
        race.event.turn_count,
        race.cars,
        [told.text for told in turn_commentary(state, race)] if race.turns else [],
        race.under_caution,
        race.turns[-1].crash_roll if race.turns else None,
        pits.tyre_life(race.event) if state.options.pit_strategy else None,
        () if race.turns else race.attempts,
        race.points,
        headline(state, race) if race.turns else None,
    )


def private(state: State, seat: Seat) -> Json | None:
    if not state.calls:
        return None
    own = {car.driver for car in state.current.cars if car.owner == seat}
    calls = {driver: call for driver, call in state.calls.items() if driver in own}
    return {"calls": calls} if calls else None


def revealed(state: State) -> View:
    return replace(public(state), calls=state.calls)
