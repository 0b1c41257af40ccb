"""Reads the `drivers` and `cards` sheets, and puts those drivers into a field."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

from engines.core import replace
from engines.grandstand.components import (
    MAX_DRIVERS,
    TRACK_TYPES,
    Card,
    Column,
    Driver,
    Outcome,
    RaceEvent,
    RealRecord,
    TrackType,
)
from engines.grandstand.season.generator import GRADES, Era, make_driver
from engines.grandstand.season.sheets.cells import Cells, folded
from engines.grandstand.season.sheets.columns import grouped, read_column
from engines.grandstand.season.sheets.layouts import QUALIFYING_COLUMNS
from engines.grandstand.words import say

Results: TypeAlias = dict[TrackType, Column[Outcome]]


@dataclass(frozen=True)
class Field:
    drivers: dict[str, Driver]
    """By folded name."""
    rows: dict[str, Cells]
    """Where those who came from a sheet stand on it."""

    def entered_in(self, event: RaceEvent) -> RaceEvent:
        """An entry list made for another field loses who has left, and gains who has come."""
        if not event.entries:
            return event
        keys = dict.fromkeys([*map(folded, event.entries), *self.rows])
        here = (self.drivers[key] for key in keys if key in self.drivers)
        return replace(event, entries=tuple(each.name for each in here if event.type in each.cards))


def key_of(row: Cells, column: str) -> str:
    return folded(row.text(column))


def read_field(
    sheets: Mapping[str, Sequence[Cells]], known: Mapping[str, Driver], era: Era, *, join: bool
) -> Field:
    rows = _rows_by_name(sheets.get("drivers", ()))
    cards = grouped(sheets.get("cards", ()), lambda row: key_of(row, "driver"))
    drivers = dict(known) if join else {}
    for key, card_rows in cards.items():
        if key not in rows and key not in drivers:
            name = card_rows[0].text("driver")
            raise card_rows[0].error(say("card-without-driver", driver=name))
        if key not in rows:
            drivers[key] = _recarded(drivers[key], card_rows)

    taken = {driver.number for driver in drivers.values()} | set(map(number_of, rows.values()))
    free_numbers = (str(number) for number in count(1) if str(number) not in taken)
    for key, row in rows.items():
        if key not in drivers and len(drivers) == MAX_DRIVERS:
            raise row.error(say("too-many-drivers", most=MAX_DRIVERS))
        results = _results(cards.get(key, ()))
        outline = _outline(row, results, known.get(key), era)
        drivers[key] = _filled_in(outline, row, free_numbers, results)
    return Field(drivers, rows)


def _rows_by_name(rows: Sequence[Cells]) -> dict[str, Cells]:
    named: dict[str, Cells] = {}
    for row in rows:
        first = named.setdefault(key_of(row, "name"), row)
        if first is not row:
            raise row.error(say("driver-twice", driver=row.text("name"), row=first.number))
    return named


def _results(rows: Sequence[Cells]) -> Results:
    kinds = grouped(rows, lambda row: row.track_type("type"))
    return {
        kind: read_column(part, lambda row: row.outcome("result")) for kind, part in kinds.items()
    }


def _recarded(driver: Driver, rows: Sequence[Cells]) -> Driver:
    for row in rows:
        if (kind := row.track_type("type")) not in driver.cards:
            raise row.error(
                say("needs-rating", driver=driver.name, column=QUALIFYING_COLUMNS[kind])
            )
    cards = {kind: replace(driver.cards[kind], results=new) for kind, new in _results(rows).items()}
    return replace(driver, cards=driver.cards | cards)


def _outline(row: Cells, results: Results, namesake: Driver | None, era: Era) -> Driver:
    """What stands in for the cells that the row leaves blank."""
    name = row.text("name")
    if row.has("grade"):
        made = make_driver(name, row.choice("grade", {grade: grade for grade in GRADES}), era)
        return replace(made, number="")
    if results:
        return Driver(name, "", "", row.rating("crew"), {})
    if namesake is None:
        raise row.error(say("no-card", driver=name, best=GRADES[0], worst=GRADES[-1]))
    return replace(namesake, name=name)


def _filled_in(outline: Driver, row: Cells, numbers: Iterator[str], results: Results) -> Driver:
    cards = {}
    for kind in TRACK_TYPES:
        card, column = outline.cards.get(kind), QUALIFYING_COLUMNS[kind]
        if card:
            rating = row.rating(column) if row.has(column) else card.qualifying
            cards[kind] = Card(rating, results.get(kind, card.results))
        elif kind in results:
            cards[kind] = Card(row.rating(column), results[kind])
        elif row.has(column):
            raise row.error(
                say("rating-without-card", driver=outline.name, column=column, type=kind)
            )
    return Driver(
        name=outline.name,
        number=number_of(row) or outline.number or next(numbers),
        make=row.text("make") if row.has("make") else outline.make,
        crew=row.rating("crew") if row.has("crew") else outline.crew,
        cards=cards,
    )


def read_real(rows: Sequence[Cells], drivers: Mapping[str, Driver]) -> tuple[RealRecord, ...]:
    """A driver who has left the season has nothing to be compared with."""
    records = {
        key: RealRecord(
            drivers[key].name,
            row.whole("real starts", 1, 999),
            row.whole("real wins", 0, 999),
            row.decimal("real average finish", 1, 999),
            row.whole("real retirements", 0, 999),
            row.whole("real points", 0, 999_999),
        )
        for row in rows
        if (key := key_of(row, "real driver")) in drivers
    }
    return tuple(sorted(records.values(), key=lambda record: -record.points))


def number_of(row: Cells) -> str:
    return row.car_number("number") if row.has("number") else ""
