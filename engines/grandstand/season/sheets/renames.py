"""Carries what was done on the `drivers` sheet over to the other sheets that name drivers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engines.grandstand.components import Driver
from engines.grandstand.season.sheets.cells import Cells
from engines.grandstand.season.sheets.columns import grouped
from engines.grandstand.season.sheets.drivers import key_of, number_of
from engines.grandstand.season.sheets.headers import Sheets
from engines.grandstand.words import say

_NAMES_SHOWN = 5


def follow_drivers(sheets: Sheets, known: Mapping[str, Driver]) -> None:
    """For a file that is the whole field: whoever is not on `drivers` was renamed or deleted."""
    listed = {key_of(row, "name"): row for row in sheets.rows["drivers"]}
    cards = grouped(sheets.rows.get("cards", ()), lambda row: key_of(row, "driver"))
    gone = {key: rows[0].text("driver") for key, rows in cards.items() if key not in listed}
    if not gone:
        return
    renamed: dict[str, str] = {}
    for key, row in listed.items():
        if key not in cards and key not in known and not row.has("grade"):
            old = _former_name(row, {k: v for k, v in gone.items() if k not in renamed}, known)
            renamed[old] = row.text("name")

    for name in sheets.rows.keys() & {"cards", "entries"}:
        sheets.rows[name] = [
            replace(row, values={**row.values, "driver": renamed[key]}) if key in renamed else row
            for row in sheets.rows[name]
            if (key := key_of(row, "driver")) in renamed or key not in gone
        ]
    if renamed:
        changes = [say("is-now", old=gone[old], new=new) for old, new in renamed.items()]
        sheets.warnings.append(say("renamed", changes=_some(changes)))
    if deleted := [name for key, name in gone.items() if key not in renamed]:
        sheets.warnings.append(say("left-out", drivers=_some(deleted)))


def warn_of_idle_grades(sheets: Sheets) -> None:
    carded = {key_of(row, "driver") for row in sheets.rows.get("cards", ())}
    graded = [row for row in sheets.rows.get("drivers", ()) if row.has("grade")]
    if idle := [row.text("name") for row in graded if key_of(row, "name") in carded]:
        sheets.warnings.append(say("idle-grades", drivers=_some(idle)))


def _former_name(row: Cells, gone: Mapping[str, str], known: Mapping[str, Driver]) -> str:
    """A new name in the car of a shipped driver who has gone is that driver."""
    same_car = [key for key in gone if key in known and known[key].number == number_of(row)]
    if len(same_car) == 1:
        return same_car[0]
    name = row.text("name")
    if len(gone) == 1:
        raise row.error(say("maybe-new-name-for", driver=name, old=next(iter(gone.values()))))
    raise row.error(say("maybe-new-name", driver=name))


def _some(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return say("names-and-more" if more > 0 else "names", names=names[:_NAMES_SHOWN], more=more)
