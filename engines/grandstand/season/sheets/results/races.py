"""Reads a table with a row for each driver in each race."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate
from statistics import median_low
from typing import NamedTuple

from engines.core import ContentError
from engines.grandstand.components import MAX_NAME, Scale
from engines.grandstand.season.fit.history import History, RealRace, Start, mean
from engines.grandstand.season.generator.eras import MODERN
from engines.grandstand.season.sheets.cells import Cells, quoted
from engines.grandstand.season.sheets.charts import MAX_PLACES, MAX_POINTS
from engines.grandstand.season.sheets.events import MAX_FIELD
from engines.grandstand.season.sheets.layouts import plain
from engines.grandstand.season.sheets.results.calendar import races_in
from engines.grandstand.season.sheets.results.field import (
    by_popularity,
    cars_of,
    rows_by_driver,
    those_with_room,
)
from engines.grandstand.season.sheets.results.notes import Notes
from engines.grandstand.season.sheets.results.totals import usual_attrition
from engines.grandstand.season.sheets.results.tracks import Track, events_of
from engines.grandstand.season.sheets.results.values import Ending, ending, figure, label, number
from engines.grandstand.words import say

_LAST_PLACE = 500
_CAUSES_KEPT = 14
_CRASH_SHARE = 0.4
"""Of retirements whose cause is not given."""
_MOST_OF_THE_RACE = 0.9
_OUT: dict[Ending | None, tuple[float, float]] = {
    "ran": (0, 0),
    "crashed": (1, 0),
    "broke": (0, 1),
    "withdrew": (0, 1),
    "retired": (_CRASH_SHARE, 1 - _CRASH_SHARE),
}


class _Result(NamedTuple):
    driver: str
    place: float | None
    ending: Ending | None
    row: Cells


def read_races(
    rows: Sequence[Cells], name: str, tracks: Mapping[str, Track], year: int | None, notes: Notes
) -> History:
    by_driver = rows_by_driver(rows)
    names = {id(row): driver for driver, own in by_driver.items() for row in own}
    # Whatever the winners' status is, in any language, it means that a car ran to the end.
    won = (plain(row.values.get("status", "")) for row in rows if _place(row) == 1)
    running = by_popularity(won)[:1]
    races = [_classified(race, names, running) for race in races_in(rows)]
    own: dict[str, list[float]] = defaultdict(list)
    for result in (result for race in races for result in race):
        own[result.driver].append(result.place or 0)
    drivers = those_with_room({d: (len(places), mean(places)) for d, places in own.items()}, notes)
    scale = _scale(races)
    kept = set(drivers)
    races = [[result for result in race if result.driver in kept][:MAX_FIELD] for race in races]
    if not (races := [race for race in races if len(race) > 1]):
        raise ContentError(say("no-race-of-two"))

    events = events_of([[result.row for result in race] for race in races], tracks, notes)
    starts = _starts(races, scale, year, notes)
    entered: dict[str, set[int]] = defaultdict(set)
    for index, race in enumerate(races):
        for result in race:
            entered[result.driver].add(index)
    cars = cars_of([driver for driver in drivers if driver in entered], by_driver, entered)
    return History(name, cars, list(map(RealRace, events, starts)), _failures(races), scale)


def _classified(
    rows: Sequence[Cells], names: Mapping[int, str], running: list[str]
) -> list[_Result]:
    """The starters in order. Those with no place, such as "Ret", follow by the laps they ran."""
    results = [_Result(names[id(row)], _place(row), _ending(row, running), row) for row in rows]
    starters = sorted(
        filter(_started, results),
        key=lambda r: (r.place or _LAST_PLACE, -(figure(r.row, "laps", 9999) or 0), r.driver),
    )
    places = {result.place for result in results if result.place}
    if len(places) < max(places, default=0):  # one is missing, so a blank is not "unplaced"
        for result in starters:
            if not result.row.has("place") and result.ending in (None, "ran"):
                raise result.row.error(say("empty-cell", column="position"))
    best: dict[str, _Result] = {}
    twice = [r for r in starters if best.setdefault(r.driver, r) is not r]
    # A driver may take over a second car, but not a third of the field.
    if len(twice := [r for r in twice if r.place != best[r.driver].place]) > len(best) / 3:
        first = best[twice[0].driver]
        raise twice[0].row.error(say("races-mixed", driver=first.driver, row=first.row.number))
    return [r._replace(place=r.place or index) for index, r in enumerate(best.values(), start=1)]


def _started(result: _Result) -> bool:
    if result.ending == "withdrew":  # some series place such a car, and give it points
        return bool(result.place and figure(result.row, "points", MAX_POINTS))
    return result.ending != "absent"


def _place(row: Cells) -> float | None:
    written = row.values.get("place", "")
    place = number(written)
    if place is None and (not written or ending(written) != "broke") and not written[:1].isdigit():
        return None
    if place is None or not place.is_integer() or not 0 <= place < 1000:
        raise row.error(say("wants-place", found=quoted(written)))
    return place if 0 < place < _LAST_PLACE else None


def _ending(row: Cells, running: list[str]) -> Ending | None:
    """None if the row does not say."""
    values = row.values
    status, code = values.get("status", ""), values.get("place text") or values.get("place", "")
    coded = ending(code) if code and number(code) is None else None
    if coded in ("absent", "withdrew"):
        return coded
    if status and not status.isdigit():
        return "ran" if plain(status) in running else ending(status)
    if flag := values.get("out"):
        return "ran" if plain(flag) in ("no", "n", "false") or number(flag) == 0 else "retired"
    return coded


def _starts(
    races: Sequence[Sequence[_Result]], scale: Scale, year: int | None, notes: Notes
) -> list[list[Start]]:
    results = [result for race in races for result in race]
    has = {name for result in results for name in result.row.values}
    endings = {result.ending for result in results}
    is_told = bool(endings - {None, "withdrew"})
    if not is_told:
        notes.warnings.append(say("retirements-by-laps" if "laps" in has else "retirements-usual"))
    if "grid" not in has:
        notes.warnings.append(say("no-grid"))
    has_points = any(figure(result.row, "points", MAX_POINTS) for result in results)

    def start(result: _Result, distance: float) -> Start:
        row, place = result.row, int(result.place or 0)
        laps = figure(row, "laps", 9999)
        if is_told:
            out = _OUT[result.ending or "ran"]
        elif "laps" in has:
            fell_short = laps is not None and laps < _MOST_OF_THE_RACE * distance
            out = _OUT["retired" if fell_short else "ran"]
        else:
            out = usual_attrition(year)
        by_place = scale.places[place - 1] if place <= len(scale.places) else 0
        points = (figure(row, "points", MAX_POINTS) or 0) if has_points else by_place
        return Start(result.driver, place, figure(row, "grid", _LAST_PLACE) or None, *out, points)

    distances = [max(figure(r.row, "laps", 9999) or 0 for r in race) for race in races]
    return [[start(r, far) for r in race] for race, far in zip(races, distances, strict=True)]


def _scale(races: Sequence[Sequence[_Result]]) -> Scale:
    """What each place usually scored. Where that is our own scale, its bonuses are kept too."""
    scored: dict[int, list[int]] = defaultdict(list)
    for result in (result for race in races for result in race):
        if (points := figure(result.row, "points", MAX_POINTS)) is not None:
            scored[int(result.place or 0)].append(round(points))
    usual = {place: median_low(points) for place, points in scored.items()}
    ours = Scale()
    alike = sum(usual.get(place) == points for place, points in enumerate(ours.places, start=1))
    if not usual.get(1) or alike > len(usual) / 3:
        return ours
    places = (usual.get(place, 0) for place in range(1, MAX_PLACES + 1))
    falling = accumulate(places, min)
    return Scale(tuple(points for points in falling if points), 0, 0)


def _failures(races: Sequence[Sequence[_Result]]) -> dict[str, float]:
    broken = (result.row for race in races for result in race if result.ending == "broke")
    causes = Counter(label(row, "status", MAX_NAME).lower() for row in broken)
    commonest = sorted(filter(None, causes), key=lambda cause: (-causes[cause], cause))
    return {cause: causes[cause] for cause in commonest[:_CAUSES_KEPT]} or MODERN.failures
