"""A series among owners: the host's corrections, latecomers, and playing it over days."""

from engines.core import Action, Ask, IllegalAction, Seat
from engines.grandstand import events
from engines.grandstand.events import Event
from engines.grandstand.options import Options
from engines.grandstand.race.qualifying import field_size
from engines.grandstand.state import State
from engines.grandstand.words import say

_RACES_IN_A_SEASON = 36
_PIT_CALLS_A_RACE = 8


def correct(state: State, seat: Seat, points: int, reason: str) -> list[Event]:
    _require_owners(state)
    return [events.Corrected(seat, points, reason)]


def admit(state: State) -> list[Event]:
    _require_owners(state)
    if state.phase != "results":
        raise IllegalAction(say("join-between-races"))
    wanted = (len(state.owners) + 1) * state.options.drivers_each
    for index in state.calendar[len(state.finished) :]:
        event = state.season.events[index]
        if (starters := field_size(state.season, event, state.options)) < wanted:
            raise IllegalAction(say("no-room-to-join", starters=starters, event=event.name))
    return [events.Joined(len(state.owners))]


def unasked(state: State, ask: Ask) -> Action | None:
    """A pick with one driver left. Standing orders need nothing here: they are never asked."""
    is_forced = ask.kind in ("draft", "borrow") and len(ask.actions) == 1
    return ask.actions[0] if is_forced else None


def turns(options: Options, players: int) -> int:
    """The draft, then in each race the calls and the word to go on."""
    races, each = options.races or _RACES_IN_A_SEASON, options.drivers_each
    calls = players * (_PIT_CALLS_A_RACE * options.pit_strategy + each / 6) if each else 0
    readies = 0 if options.race_days else (players - 0.5) * (races - 1)
    return round(each * (players - 1) + 1 + races * calls + readies)


def _require_owners(state: State) -> None:
    if not state.options.drivers_each:
        raise IllegalAction(say("no-owners"))
