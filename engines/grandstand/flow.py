"""What moves the table on: an owner's move, the host's controls, or the clock."""

from engines.core import Dice, Move, Timer
from engines.grandstand import events
from engines.grandstand.championship import points_for
from engines.grandstand.events import Event, Mode
from engines.grandstand.evolve import evolve
from engines.grandstand.owners import for_hire, next_borrower, waits_for_an_owner
from engines.grandstand.qualifying import qualify
from engines.grandstand.racing import run_turn
from engines.grandstand.state import Table

_SECONDS_ON_THE_GRID = 5.0
_SECONDS_A_TURN = 3.0
_SECONDS_AFTER_CALLS = 1.0


def decide(table: Table, move: Move, dice: Dice) -> list[Event]:
    seat = move.seat
    match move.action:
        case {"type": "draft", "driver": driver}:
            drafted = events.Drafted(seat, driver)
            if table.race is None and len(table.to_pick) == 1:
                return [drafted, next_qualifying(evolve(table, drafted), dice)]
            return [drafted]
        case {"type": "borrow", "driver": driver}:
            return [events.Borrowed(seat, driver)]
        case {"type": "call", "driver": driver, "call": call}:
            return [events.Called(seat, driver, call)]
        case {"type": "pit_next_turn", "driver": driver, "on": on}:
            return [events.Radioed(seat, driver, on)]
        case {"type": "crew_chief", "on": on}:
            return [events.Delegated(seat, on)]
        case {"type": "ready"}:
            if sum(not owner.ready for owner in table.owners) == 1:
                return [events.Readied(seat), next_qualifying(table, dice)]
            return [events.Readied(seat)]
        case {"type": "step"}:
            return [events.ModeSet("hold"), _next(table, dice)]
        case _:
            mode: Mode = move.action["type"]
            return [events.ModeSet(mode)]


def timers(table: Table) -> list[Timer]:
    phase, mode = table.phase, table.mode
    if phase in ("draft", "over") or mode == "hold" or waits_for_an_owner(table):
        return []
    if phase == "results" and mode != "skip_season":
        return []
    race = table.current
    if mode != "play" or next_borrower(table) is not None:
        seconds = 0.0
    elif phase == "grid":
        seconds = _SECONDS_ON_THE_GRID
    else:
        asked = table.options.pit_strategy or race.next_turn not in race.event.pit_turns
        seconds = _SECONDS_AFTER_CALLS if asked and table.calls else _SECONDS_A_TURN
    owned = sum(car.owner is not None for car in race.cars)
    moment = phase, table.race_number, race.next_turn, owned, table.mode_changes, table.delegations
    return [Timer("-".join(map(str, moment)), seconds, for_show=True)]


def expire(table: Table, timer: Timer, dice: Dice) -> list[Event]:
    return [_next(table, dice)]


def next_qualifying(table: Table, dice: Dice) -> events.Qualified:
    event = table.season.events[table.calendar[len(table.finished)]]
    return events.Qualified(qualify(table.season, event, table.options, dice))


def _next(table: Table, dice: Dice) -> Event:
    if table.phase == "results":
        return next_qualifying(table, dice)
    if (seat := next_borrower(table)) is not None:
        return events.Borrowed(seat, for_hire(table)[0])
    if table.current.is_run:
        return events.Flagged(points_for(table.current, table.season.scale))
    return run_turn(table, dice)
