"""Reads a table with a row for each driver's whole season, and races them on a shipped calendar."""

from collections.abc import Mapping, Sequence

from engines.core import ContentError, replace
from engines.grandstand.components import RealRecord, Scale
from engines.grandstand.season.fit.history import History, RealRace, Start
from engines.grandstand.season.generator import ERAS, SHIPPED
from engines.grandstand.season.real_figures import REAL
from engines.grandstand.season.sheets.cells import Cells, quoted
from engines.grandstand.season.sheets.events import MAX_FIELD
from engines.grandstand.season.sheets.results.field import cars_of, rows_by_driver, those_with_room
from engines.grandstand.season.sheets.results.notes import Notes
from engines.grandstand.season.sheets.results.values import figure
from engines.grandstand.words import say

_SEVENTIES, _FIRST_MODERN_YEAR, _MODERN = 1975, 1988, 2002
_MOST = 500
_MOST_POINTS = 99_999


def usual_attrition(year: int | None) -> tuple[float, float]:
    """The shares of cars that crashed and that broke, on a line between the shipped eras."""
    then, now = (REAL[era].tracks["all"] for era in ("Seventies", "Modern"))
    age = max(0, min(1, (_MODERN - (year or _MODERN)) / (_MODERN - _SEVENTIES)))
    return (
        (age * then.crash_percent + (1 - age) * now.crash_percent) / 100,
        (age * then.failure_percent + (1 - age) * now.failure_percent) / 100,
    )


def read_totals(
    rows: Sequence[Cells], name: str, base: str | None, year: int | None, notes: Notes
) -> History:
    base = base or _base_for(year)
    by_driver = rows_by_driver(row for row in rows if _needed(row, "starts", least=0))
    for driver, (first, *others) in by_driver.items():
        if different := [row for row in others if row.values != first.values]:
            raise different[0].error(say("driver-twice", driver=driver, row=first.number))
    crashed, broke = usual_attrition(year)
    has_points = any(map(_points, rows))
    real = {d: _record(d, own[0], crashed + broke, has_points) for d, own in by_driver.items()}
    drivers = those_with_room({d: (r.starts, r.average_finish) for d, r in real.items()}, notes)
    if len(drivers) < 2:
        raise ContentError(say("no-race-of-two"))
    notes.warnings.append(say("shipped-calendar", base=base))
    if not any(row.has("out") or row.has("finishes") for row in rows):
        notes.warnings.append(say("retirements-usual"))

    def start(driver: str) -> Start:
        row, record = by_driver[driver][0], real[driver]
        is_told = row.has("out") or row.has("finishes")
        share = record.retirements / record.starts / (crashed + broke) if is_told else 1
        grid = figure(row, "average start", _MOST)
        return Start(driver, record.average_finish, grid, crashed * share, broke * share, 0)

    events = SHIPPED[base]().events
    entered = _entries([real[driver] for driver in drivers], len(events))
    fields = [[start(d) for d in drivers if n in entered[d]] for n in range(len(events))]
    races = [
        RealRace(replace(event, field=min(MAX_FIELD, len(field))), field)
        for event, field in zip(events, fields, strict=True)
    ]
    cars = cars_of(drivers, by_driver, entered)
    return History(name, cars, races, ERAS[base].failures, Scale(), [real[d] for d in drivers])


def _base_for(year: int | None) -> str:
    return "seventies" if year and year < _FIRST_MODERN_YEAR else "modern"


def _needed(row: Cells, column: str, least: int) -> float:
    if (found := figure(row, column, _MOST)) is None or found < least:
        written = quoted(row.values.get(column, ""))
        raise row.error(say("wants-number", column=column, least=least, most=_MOST, found=written))
    return found


def _points(row: Cells) -> float:
    a_race = figure(row, "average points", 999) or 0
    return figure(row, "points", _MOST_POINTS) or a_race * _needed(row, "starts", 0)


def _record(driver: str, row: Cells, usual_risk: float, has_points: bool) -> RealRecord:
    starts, average = max(1, round(_needed(row, "starts", 0))), _needed(row, "average finish", 1)
    out, finishes = figure(row, "out", starts), figure(row, "finishes", starts)
    if out is None:
        out = starts * usual_risk if finishes is None else starts - finishes
    places = Scale().places
    points = _points(row) if has_points else starts * places[min(len(places), round(average)) - 1]
    wins = round(figure(row, "wins", starts) or 0)
    return RealRecord(driver, starts, wins, round(average, 2), round(out), round(points))


def _entries(records: Sequence[RealRecord], events: int) -> Mapping[str, set[int]]:
    """Each enters the same share of the events as of the real races, where the field is thinnest.

    The first two enter them all, so that every event is a race.
    """
    races = max(max(record.starts for record in records), sum(record.wins for record in records))
    sizes, entered = [0] * events, {}
    for rank, record in enumerate(records):
        count = events if rank < 2 else max(1, round(record.starts * events / races))
        # Steps of seven scatter a part-timer's starts through the year.
        thinnest = sorted(range(events), key=lambda n: (sizes[n], (n + rank) * 7 % events))
        entered[record.driver] = set(thinnest[:count])
        for index in thinnest[:count]:
            sizes[index] += 1
    return entered
