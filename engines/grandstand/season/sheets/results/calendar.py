"""Sorts rows into races, and the races into their order."""

from collections.abc import Sequence

from engines.core import ContentError
from engines.grandstand.season.sheets.cells import Cells, quoted
from engines.grandstand.season.sheets.columns import grouped
from engines.grandstand.season.sheets.events import MAX_EVENTS
from engines.grandstand.season.sheets.layouts import plain
from engines.grandstand.season.sheets.results.values import number, readings_of
from engines.grandstand.words import say


def races_in(rows: Sequence[Cells]) -> list[list[Cells]]:
    """By number, else by date, else as they first appear."""
    given = [
        name for name in ("race", "date", "race name", "track") if any(r.has(name) for r in rows)
    ]
    if given and (blank := next((row for row in rows if not row.has(given[0])), None)):
        raise blank.error(say("empty-cell", column=given[0]))
    is_numbered = all(_round(row) is not None for row in rows)

    def race_of(row: Cells) -> tuple[object, ...]:
        if is_numbered:
            return (_round(row),)
        return row.values["tab"], *(plain(row.values.get(name, "")) for name in given)

    races = list(grouped(rows, race_of).values())
    if len(races) > MAX_EVENTS:
        raise ContentError(say("too-many-races", count=len(races), most=MAX_EVENTS))
    if is_numbered:
        return sorted(races, key=lambda race: _round(race[0]) or 0)
    return _by_date(races) if "date" in given else races


def _round(row: Cells) -> float | None:
    written = row.values.get("race", "").casefold()
    for word in ("round", "race", "rd", "r"):
        written = written.removeprefix(word).strip()
    return number(written)


def _by_date(races: list[list[Cells]]) -> list[list[Cells]]:
    dates = [race[0].values.get("date", "") for race in races]
    orders = [
        sorted(
            range(len(races)), key=lambda n: (days[dates[n]], races[n][0].values.get("race", ""))
        )
        for days in readings_of(set(dates))
    ]
    if not orders:
        odd = next((n for n, text in enumerate(dates) if not readings_of([text])), 0)
        raise races[odd][0].error(say("wants-date", found=quoted(dates[odd])))
    if orders[0] != orders[-1]:
        raise races[0][0].error(say("two-way-dates", found=quoted(dates[0])))
    return [races[index] for index in orders[0]]
