"""What comes of an owner's move, the host's controls or a timer; and who has won."""

from engines.core import Dice, Move, Result, Seat, Timer
from engines.grandstand import events
from engines.grandstand.events import Event, Mode
from engines.grandstand.evolve import evolve
from engines.grandstand.race.owners import for_hire, next_borrower, waits_for_an_owner
from engines.grandstand.race.qualifying import qualify
from engines.grandstand.race.racing import run_turn
from engines.grandstand.season.calendar import schedule
from engines.grandstand.season.championship import (
    as_it_stands,
    driver_standings,
    owner_ranks,
    points_for,
)
from engines.grandstand.state import State

_SECONDS_ON_THE_GRID = 5.0
_SECONDS_A_TURN = 3.0
_SECONDS_AFTER_CALLS = 1.0
_SECONDS_A_DAY = 86_400


def setup(state: State, dice: Dice) -> list[Event]:
    scheduled = schedule(state, dice)
    happened: list[Event] = [scheduled]
    drafts = state.options.drivers_each > 0
    if scheduled.races == 1 or not drafts:
        happened.append(next_qualifying(evolve(state, scheduled), dice))
    if drafts:
        happened.append(events.DraftOrdered(tuple(dice.shuffled(range(len(state.owners))))))
    return happened


def decide(state: State, move: Move, dice: Dice) -> list[Event]:
    seat = move.seat
    match move.action:
        case {"type": "draft", "driver": driver}:
            drafted = events.Drafted(seat, driver)
            if state.race is None and len(state.to_pick) == 1:
                return [drafted, next_qualifying(evolve(state, drafted), dice)]
            return [drafted]
        case {"type": "borrow", "driver": driver}:
            return [events.Borrowed(seat, driver)]
        case {"type": "call", "driver": driver, "call": call}:
            return [events.Called(seat, driver, call)]
        case {"type": "pit_next_turn", "driver": driver, "on": on}:
            return [events.Radioed(seat, driver, on)]
        case {"type": "crew_chief", "on": on}:
            return [events.Delegated(seat, on)]
        case {"type": "order", "matter": matter, "order": order}:
            return [events.Ordered(seat, matter, order)]
        case {"type": "start_race"}:
            return [events.ModeSet("play"), next_qualifying(state, dice)]
        case {"type": "ready"}:
            if sum(not owner.ready for owner in state.owners) == 1:
                return [events.Readied(seat), next_qualifying(state, dice)]
            return [events.Readied(seat)]
        case {"type": "step"}:
            return [events.ModeSet("hold"), next_event(state, dice)]
        case _:
            mode: Mode = move.action["type"]
            return [events.ModeSet(mode)]


def timers(state: State) -> list[Timer]:
    phase, mode = state.phase, state.mode
    if phase in ("draft", "over") or mode == "hold" or waits_for_an_owner(state):
        return []
    if phase == "results" and mode != "skip_season":
        name, days = f"race-day-{state.race_number}-{state.mode_changes}", state.options.race_days
        return [Timer(name, days * _SECONDS_A_DAY, shown_as="next_race")] if days else []
    race = state.current
    if mode != "play" or next_borrower(state) is not None:
        seconds = 0.0
    elif phase == "grid":
        seconds = _SECONDS_ON_THE_GRID
    else:
        asked = state.options.pit_strategy or race.next_turn not in race.event.pit_turns
        seconds = _SECONDS_AFTER_CALLS if asked and state.calls else _SECONDS_A_TURN
    owned = sum(car.owner is not None for car in race.cars)
    moment = phase, state.race_number, race.next_turn, owned, state.mode_changes, state.delegations
    return [Timer("-".join(map(str, moment)), seconds, for_show=True)]


def expire(state: State, timer: Timer, dice: Dice) -> list[Event]:
    return [next_event(state, dice)]


def next_qualifying(state: State, dice: Dice) -> events.Qualified:
    event = state.season.events[state.calendar[len(state.finished)]]
    return events.Qualified(qualify(state.season, event, state.options, dice))


def leaders(state: State) -> list[Seat]:
    so_far = as_it_stands(state)
    if not so_far.finished or not state.options.drivers_each:
        return []
    if len(state.owners) == 1:
        # With no rival to beat, a lone owner has to beat the field.
        champion, _ = driver_standings(so_far)[0]
        return [0] if champion in state.owners[0].drivers else []
    ranks = owner_ranks(so_far)
    return [seat for seat, rank in enumerate(ranks) if rank == min(ranks)]


def result(state: State) -> Result | None:
    if state.phase != "over":
        return None
    champion, _ = driver_standings(state)[0]
    return {
        "winners": leaders(state),
        "scores": [owner.score for owner in state.owners],
        "champion": state.name_of(champion),
    }


def merits(state: State) -> list[int]:
    """In the order of the owners' standings, with a race under way counted as it stands."""
    ranks = owner_ranks(as_it_stands(state))
    return [sum(other > rank for other in ranks) for rank in ranks]


def next_event(state: State, dice: Dice) -> Event:
    """What happens when nobody has anything to decide."""
    if state.phase == "results":
        return next_qualifying(state, dice)
    if (seat := next_borrower(state)) is not None:
        return events.Borrowed(seat, for_hire(state)[0])
    if state.current.is_run:
        return events.Flagged(points_for(state.current, state.season.scale))
    return run_turn(state, dice)
