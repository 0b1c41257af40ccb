"""Writes a season as sheets that read back the same."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import astuple

from engines.core import ContentError
from engines.core.csv_text import write_csv
from engines.grandstand.components import TRACK_TYPES, Column, Driver, RaceEvent, Season
from engines.grandstand.season.generator import SHIPPED
from engines.grandstand.season.sheets.cells import quoted
from engines.grandstand.season.sheets.grid import Lines, Value
from engines.grandstand.season.sheets.layouts import BASE, LAYOUTS
from engines.grandstand.words import say


def export(season: Season, sheet: str | None) -> bytes:
    if sheet is not None and sheet not in LAYOUTS:
        raise ContentError(say("no-such-sheet", found=quoted(sheet), sheets=list(LAYOUTS)))
    sheets = sheets_of(season)
    if sheet is not None:
        return write_csv(sheets[sheet])
    from engines.grandstand.season.sheets.workbook import write_workbook  # openpyxl is slow to load

    return write_workbook({k: rows for k, rows in sheets.items() if k != "real" or season.real})


def sheets_of(season: Season) -> dict[str, Lines]:
    # Every row names its base, so that a sheet which travels alone meets its own season again.
    base = max(SHIPPED, key=lambda name: _kinship(season, SHIPPED[name]()))
    sheets: dict[str, Lines] = {}
    for name, rows in _rows(season).items():
        columns = LAYOUTS[name].columns
        blank = (None,) * len(columns)
        sheets[name] = [(*columns, BASE), *((*row, base) for row in rows or [blank])]
    return sheets


def _kinship(one: Season, other: Season) -> int:
    parts = ((each.drivers, each.events, *astuple(each.charts)) for each in (one, other))
    return sum(mine == theirs for mine, theirs in zip(*parts, strict=True))


def _rows(season: Season) -> dict[str, Lines]:
    charts, scale = season.charts, season.scale
    return {
        "drivers": [_driver(driver) for driver in season.drivers],
        "cards": [
            (driver.name, kind, *row)
            for driver in season.drivers
            for kind, card in driver.cards.items()
            for row in _column(card.results)
        ],
        "events": [_event(event) for event in season.events],
        "qualifying": _chart(charts.qualifying),
        "start_grid": list(enumerate(charts.start_grid, start=1)),
        "pit_stop": _chart(charts.pit_stop),
        "trouble": [
            *(("MECH", *row) for row in _chart(charts.mech_trouble)),
            *(("CRASH", *row) for row in _chart(charts.crash_trouble)),
        ],
        "failure": _column(charts.failure),
        "charge": _chart(charts.charge),
        "coast": _column(charts.coast),
        "points": [
            *enumerate(scale.places, start=1),
            ("led", scale.led),
            ("led most", scale.led_most),
        ],
        "entries": [(event.name, name) for event in season.events for name in event.entries],
        "real": [astuple(record) for record in season.real or ()],
        "season": [(season.name,)],
    }


def _driver(driver: Driver) -> tuple[Value, ...]:
    cards = map(driver.cards.get, TRACK_TYPES)
    ratings = (card.qualifying if card else None for card in cards)
    return (driver.name, None, driver.number, driver.make, driver.crew, *ratings)


def _event(event: RaceEvent) -> tuple[Value, ...]:
    miles = int(event.miles) if event.miles.is_integer() else event.miles
    distance = (event.laps, miles, event.turns, event.stops)
    ranges = (*astuple(event.crash), *astuple(event.mech))
    return (event.name, event.track, event.type, *distance, event.field, *ranges)


def _chart(chart: Mapping[str, Column[Any]]) -> Lines:
    return [(rating, *row) for rating, column in chart.items() for row in _column(column)]


def _column(column: Column[Any]) -> Lines:
    return [astuple(row) for row in column]
