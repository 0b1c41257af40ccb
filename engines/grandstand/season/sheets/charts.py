"""Reads the charts and the points scale. A sheet replaces its whole chart."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from engines.core import replace
from engines.grandstand.components import Charts, Column, Fate, Rating, Scale
from engines.grandstand.season.sheets.cells import TROUBLES, Cells
from engines.grandstand.season.sheets.columns import grouped, read_column
from engines.grandstand.season.sheets.layouts import plain
from engines.grandstand.words import say

T = TypeVar("T")

MAX_PLACES = 100
MAX_STARTING_POINTS = 200
MAX_POINTS = 9999
_FATES: dict[str, Fate] = {"OUT": "OUT", "CONTINUES": "CONTINUES"}


def read_charts(sheets: Mapping[str, Sequence[Cells]], base: Charts) -> Charts:
    read: dict[str, Any] = {}
    if rows := sheets.get("qualifying"):
        read["qualifying"] = _by(rows, "rating", lambda row: row.whole("qualifying points", 0, 999))
    if rows := sheets.get("start_grid"):
        read["start_grid"] = _by_place(rows, "starting points", MAX_STARTING_POINTS)
    if rows := sheets.get("pit_stop"):
        read["pit_stop"] = _by(rows, "crew", lambda row: row.outcome("pit result"))
    if rows := sheets.get("trouble"):
        read |= _trouble(rows)
    if rows := sheets.get("failure"):
        read["failure"] = read_column(rows, lambda row: row.text("cause"))
    if rows := sheets.get("charge"):
        read["charge"] = _by(rows, "crew", lambda row: row.outcome("charge result"))
    if rows := sheets.get("coast"):
        read["coast"] = read_column(rows, lambda row: row.outcome("coast result"))
    return replace(base, **read)


def read_scale(rows: Sequence[Cells]) -> Scale:
    bonuses: dict[str, int] = {}
    places = []
    for row in rows:
        word = plain(row.text("place"))
        if word in bonuses:
            raise row.error(say("bonus-twice"))
        if word in ("led", "ledmost"):
            bonuses[word] = row.whole("points", 0, MAX_POINTS)
        else:
            places.append(row)
    if not places:
        raise rows[0].error(say("no-points"))
    scored = _by_place(places, "points", MAX_POINTS)
    return Scale(scored, bonuses.get("led", 0), bonuses.get("ledmost", 0))


def _trouble(rows: Sequence[Cells]) -> dict[str, dict[Rating, Column[Fate]]]:
    kinds = grouped(rows, lambda row: row.choice("trouble", TROUBLES))
    for kind in TROUBLES.values():
        if kind not in kinds:
            raise rows[-1].error(say("trouble-missing", kind=kind))
    return {
        f"{kind.lower()}_trouble": _by(part, "crew", lambda row: row.choice("fate", _FATES))
        for kind, part in kinds.items()
    }


def _by(
    rows: Sequence[Cells], rating: str, result: Callable[[Cells], T]
) -> dict[Rating, Column[T]]:
    letters = grouped(rows, lambda row: row.rating(rating))
    return {letter: read_column(letters[letter], result) for letter in sorted(letters)}


def _by_place(rows: Sequence[Cells], column: str, most: int) -> tuple[int, ...]:
    places = grouped(rows, lambda row: row.whole("place", 1, MAX_PLACES))
    values = []
    for due, place in enumerate(sorted(places), start=1):
        row, *repeats = places[place]
        if repeats:
            raise repeats[0].error(say("place-twice", place=place, row=row.number))
        if place != due:
            raise row.error(say("place-missing", place=due))
        values.append(row.whole(column, 0, most))
    return tuple(values)
