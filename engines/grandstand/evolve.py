"""How each event changes the table."""

from typing import Any, assert_never

from engines.core import Seat, replace, with_item
from engines.grandstand import events
from engines.grandstand.events import Event
from engines.grandstand.owners import snake
from engines.grandstand.qualifying import line_up
from engines.grandstand.scoresheet import after_turn
from engines.grandstand.state import Race, Table


def evolve(table: Table, event: Event) -> Table:
    match event:
        case events.TurnRun():
            race = after_turn(table.current, event, retired_last=table.options.retired_last)
            return replace(table, race=race, calls={})
        case events.Scheduled(first, races):
            return replace(table, calendar=range(first, first + races))
        case events.DraftOrdered(seats):
            return replace(table, to_pick=snake(seats, table.options.drivers_each))
        case events.Drafted(seat, driver):
            table = _with_owner(table, seat, drivers=(*table.owners[seat].drivers, driver))
            hired = table.race and _owned(table.race, {driver: seat})
            return replace(table, race=hired, to_pick=table.to_pick[1:])
        case events.Qualified():
            return _on_the_grid(table, event)
        case events.Borrowed(seat, driver):
            return replace(table, race=_owned(table.current, {driver: seat}))
        case events.Called(_, driver, call):
            # A finish that an owner has a hand in is worth watching.
            closing = table.current.next_turn not in table.current.event.pit_turns
            mode = "play" if closing and table.mode == "skip_race" else table.mode
            return replace(table, calls={**table.calls, driver: call}, mode=mode)
        case events.Radioed(seat, driver, pit):
            calls = {other: call for other, call in table.calls.items() if other != driver}
            if pit:
                calls[driver] = "pit"
            return replace(_heard_from(table, seat), calls=calls)
        case events.Delegated(seat, to_chief):
            table = _with_owner(_heard_from(table, seat), seat, chief=to_chief)
            return replace(table, delegations=table.delegations + 1)
        case events.ModeSet(mode):
            return replace(table, mode=mode, mode_changes=table.mode_changes + 1)
        case events.Flagged(points):
            return _at_the_flag(table, replace(table.current, points=points))
        case events.Readied(seat):
            return _with_owner(table, seat, ready=True)
        case _:
            assert_never(event)


def _on_the_grid(table: Table, qualified: events.Qualified) -> Table:
    event = table.season.events[table.calendar[len(table.finished)]]
    teams = {driver: seat for seat, owner in enumerate(table.owners) for driver in owner.drivers}
    race = _owned(line_up(table.season, event, qualified.attempts), teams)
    return replace(table, race=race, owners=tuple(replace(o, ready=False) for o in table.owners))


def _at_the_flag(table: Table, race: Race) -> Table:
    for car, points in zip(race.cars, race.points, strict=True):
        if car.owner is not None:
            table = _with_owner(table, car.owner, score=table.owners[car.owner].score + points)
    mode = "play" if table.mode == "skip_race" else table.mode
    return replace(table, race=race, finished=(*table.finished, race), mode=mode)


def _owned(race: Race, seats: dict[int, Seat]) -> Race:
    cars = (replace(car, owner=seats.get(car.driver, car.owner)) for car in race.cars)
    return replace(race, cars=tuple(cars))


def _heard_from(table: Table, seat: Seat) -> Table:
    return _with_owner(table, seat, messages=table.owners[seat].messages + 1)


def _with_owner(table: Table, seat: Seat, **changes: Any) -> Table:
    owner = replace(table.owners[seat], **changes)
    return replace(table, owners=with_item(table.owners, seat, owner))
