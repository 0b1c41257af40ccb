"""How each event changes the state."""

from typing import Any, assert_never

from engines.core import Seat, replace, with_item
from engines.grandstand import events
from engines.grandstand.events import Event
from engines.grandstand.race.owners import snake
from engines.grandstand.race.qualifying import line_up
from engines.grandstand.race.scoresheet import after_turn
from engines.grandstand.state import Owner, Race, State


def evolve(state: State, event: Event) -> State:
    match event:
        case events.TurnRun():
            race = after_turn(state.current, event, retired_last=state.options.retired_last)
            return replace(state, race=race, calls={})
        case events.Scheduled(first, races):
            return replace(state, calendar=range(first, first + races))
        case events.DraftOrdered(seats):
            return replace(state, to_pick=snake(seats, state.options.drivers_each))
        case events.Drafted(seat, driver):
            state = _with_owner(state, seat, drivers=(*state.owners[seat].drivers, driver))
            # A latecomer's drivers scored nothing for them in the race that is over.
            is_to_come = state.race and not state.race.points
            hired = _owned(state.current, {driver: seat}) if is_to_come else state.race
            return replace(state, race=hired, to_pick=state.to_pick[1:])
        case events.Qualified():
            return _on_the_grid(state, event)
        case events.Borrowed(seat, driver):
            return replace(state, race=_owned(state.current, {driver: seat}))
        case events.Called(_, driver, call):
            # A finish that an owner has a hand in is worth watching.
            closing = state.current.next_turn not in state.current.event.pit_turns
            mode = "play" if closing and state.mode == "skip_race" else state.mode
            return replace(state, calls={**state.calls, driver: call}, mode=mode)
        case events.Radioed(seat, driver, pit):
            calls = {other: call for other, call in state.calls.items() if other != driver}
            if pit:
                calls[driver] = "pit"
            return replace(_heard_from(state, seat), calls=calls)
        case events.Delegated(seat, to_chief):
            state = _with_owner(_heard_from(state, seat), seat, chief=to_chief)
            return replace(state, delegations=state.delegations + 1)
        case events.Ordered(seat, matter, order):
            orders = state.owners[seat].orders | {matter: order}
            state = _with_owner(_heard_from(state, seat), seat, orders=orders)
            return replace(state, delegations=state.delegations + 1)
        case events.Corrected(seat, points):
            state = _with_owner(state, seat, score=state.owners[seat].score + points)
            return replace(state, corrections=(*state.corrections, (len(state.finished), event)))
        case events.Joined(seat):
            return _with_latecomer(state, seat)
        case events.ModeSet(mode):
            return replace(state, mode=mode, mode_changes=state.mode_changes + 1)
        case events.Flagged(points):
            return _at_the_flag(state, replace(state.current, points=points))
        case events.Readied(seat):
            return _with_owner(state, seat, ready=True)
        case _:
            assert_never(event)


def _on_the_grid(state: State, qualified: events.Qualified) -> State:
    event = state.season.events[state.calendar[len(state.finished)]]
    teams = {driver: seat for seat, owner in enumerate(state.owners) for driver in owner.drivers}
    race = _owned(line_up(state.season, event, qualified.attempts), teams)
    return replace(state, race=race, owners=tuple(replace(o, ready=False) for o in state.owners))


def _at_the_flag(state: State, race: Race) -> State:
    for car, points in zip(race.cars, race.points, strict=True):
        if car.owner is not None:
            state = _with_owner(state, car.owner, score=state.owners[car.owner].score + points)
    mode = "play" if state.mode == "skip_race" else state.mode
    return replace(state, race=race, finished=(*state.finished, race), mode=mode)


def _with_latecomer(state: State, seat: Seat) -> State:
    # The draft closes every other ask, so they must come back under new ids.
    owners = (replace(owner, messages=owner.messages + 1) for owner in state.owners)
    return replace(
        state,
        owners=(*owners, Owner()),
        to_pick=(seat,) * state.options.drivers_each,
        mode_changes=state.mode_changes + 1,
    )


def _owned(race: Race, seats: dict[int, Seat]) -> Race:
    cars = (replace(car, owner=seats.get(car.driver, car.owner)) for car in race.cars)
    return replace(race, cars=tuple(cars))


def _heard_from(state: State, seat: Seat) -> State:
    return _with_owner(state, seat, messages=state.owners[seat].messages + 1)


def _with_owner(state: State, seat: Seat, **changes: Any) -> State:
    owner = replace(state.owners[seat], **changes)
    return replace(state, owners=with_item(state.owners, seat, owner))
