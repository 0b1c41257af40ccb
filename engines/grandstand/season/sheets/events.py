"""Reads the `events` and `entries` sheets."""

from collections.abc import Mapping, Sequence

from engines.core import replace
from engines.grandstand.components import Driver, RaceEvent, Range
from engines.grandstand.season.sheets.cells import Cells, folded
from engines.grandstand.season.sheets.columns import grouped
from engines.grandstand.season.sheets.drivers import key_of
from engines.grandstand.words import say

MAX_EVENTS = 70
MAX_TURNS = 60
MAX_FIELD = 60
MAX_TITLE = 60


def read_events(rows: Sequence[Cells]) -> tuple[RaceEvent, ...]:
    if len(rows) > MAX_EVENTS:
        raise rows[MAX_EVENTS].error(say("too-many-events", most=MAX_EVENTS))
    return tuple(map(_event, rows))


def _event(row: Cells) -> RaceEvent:
    event = RaceEvent(
        name=row.text("name", MAX_TITLE),
        track=row.text("track", MAX_TITLE),
        type=row.track_type("type"),
        laps=row.whole("laps", 1, 2000),
        miles=row.decimal("miles", 1, 2000),
        turns=row.whole("turns", 1, MAX_TURNS) if row.has("turns") else None,
        stops=row.whole("stops", 0, MAX_TURNS),
        field=row.whole("field", 2, MAX_FIELD),
        crash=Range(*row.rolls("crash from", "crash to")),
        mech=Range(*row.rolls("mech from", "mech to")),
    )
    if event.turn_count > MAX_TURNS:
        raise row.error(say("too-many-turns", turns=event.turn_count, most=MAX_TURNS))
    if event.stops > len(event.pit_turns):
        raise row.error(say("stops-do-not-fit", most=len(event.pit_turns), turns=event.turn_count))
    return event


def with_entries(
    events: Sequence[RaceEvent], rows: Sequence[Cells], drivers: Mapping[str, Driver]
) -> tuple[RaceEvent, ...]:
    entered = [replace(event, entries=()) for event in events]
    for title, part in grouped(rows, lambda row: folded(row.text("event", MAX_TITLE))).items():
        found = [index for index, event in enumerate(events) if folded(event.name) == title]
        if len(found) != 1:
            name = part[0].text("event", MAX_TITLE)
            raise part[0].error(say("event-twice" if found else "event-unknown", event=name))
        event = events[found[0]]
        names = dict.fromkeys(_entrant(row, event, drivers) for row in part)
        entered[found[0]] = replace(event, entries=tuple(names))
    return tuple(entered)


def _entrant(row: Cells, event: RaceEvent, drivers: Mapping[str, Driver]) -> str:
    driver = drivers.get(key_of(row, "driver"))
    if driver is None:
        raise row.error(say("driver-unknown", driver=row.text("driver")))
    if event.type not in driver.cards:
        raise row.error(say("cannot-enter", driver=driver.name, type=event.type, event=event.name))
    return driver.name
