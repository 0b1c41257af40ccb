"""Lays a user's sheets over a shipped season."""

from collections.abc import Collection, Mapping

from msgspec import UNSET

from engines.core import ContentError, Parsed, Upload, replace
from engines.grandstand.components import Driver, Season
from engines.grandstand.season.generator import ERAS, SHIPPED, Era
from engines.grandstand.season.sheets import results
from engines.grandstand.season.sheets.cells import Cells, folded, quoted
from engines.grandstand.season.sheets.charts import read_charts, read_scale
from engines.grandstand.season.sheets.checks import check_fields, check_ratings
from engines.grandstand.season.sheets.csv_file import read_csv, unpacked
from engines.grandstand.season.sheets.drivers import read_field, read_real
from engines.grandstand.season.sheets.events import MAX_TITLE, read_events, with_entries
from engines.grandstand.season.sheets.grid import Line
from engines.grandstand.season.sheets.headers import likeness, understand
from engines.grandstand.season.sheets.json_file import read_json
from engines.grandstand.season.sheets.layouts import BASE
from engines.grandstand.season.sheets.renames import follow_drivers, warn_of_idle_grades
from engines.grandstand.season.sheets.summary import summarise
from engines.grandstand.words import EDITED, say

_CHOICES = ("base", "drivers", "add", "add_as", *results.CHOICES)
_WAYS = ("join", "replace")
_ZIP_MARK, _OLD_EXCEL_MARK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def parse(upload: Upload) -> Parsed[Season]:
    choices = upload.fields
    if unknown := [name for name in choices if name not in _CHOICES]:
        raise ContentError(say("no-such-choice", found=quoted(unknown[0]), choices=_CHOICES))
    tabs = _tabs_in(upload)
    if tables := results.find_tables(tabs):
        return results.fitted(tables, upload, _choice(choices, "base", SHIPPED))
    sheets = understand(tabs)
    base = _choice(choices, "base", SHIPPED) or _base_named(sheets.naming_a_base)
    # Drivers who bring their own cards are a whole field, unless the user says otherwise.
    whole_field = {"drivers", "cards"} <= sheets.rows.keys()
    way = _choice(choices, "drivers", _WAYS) or ("replace" if whole_field else "join")
    join = way == "join" or "drivers" not in sheets.rows

    shipped = SHIPPED[base]()
    if not join:
        follow_drivers(sheets, _by_name(shipped))
    warn_of_idle_grades(sheets)
    season = _overlaid(shipped, sheets.rows, ERAS[base], join=join)
    added = _added(choices.get("add", ""))
    added_join = _choice(choices, "add_as", _WAYS) != "replace"
    if added:
        season = _overlaid(season, {"drivers": added}, ERAS[base], join=added_join)
    if choices.get("name", "").strip():
        season = replace(
            season, name=Cells(say("your-choices"), 1, choices).text("name", MAX_TITLE)
        )
    if season.name == shipped.name and season != shipped:
        season = replace(season, name=shipped.name + EDITED)
    # JSON comes from the editor, whose user has seen no sheets.
    summary = summarise(
        season, base, sheets, joined=join, added=len(added), briefly=_is_json(upload)
    )
    return Parsed(season, summary)


def _is_json(upload: Upload) -> bool:
    return upload.data[:100].lstrip().startswith(b"{")


def _tabs_in(upload: Upload) -> dict[str, list[Line]]:
    if upload.data.startswith(_OLD_EXCEL_MARK):
        raise ContentError(say("old-excel"))
    if _is_json(upload):
        return read_json(upload.data)
    if not upload.data.startswith(_ZIP_MARK):
        text = unpacked(upload.data, upload.max_unpacked_bytes)
        return {"": read_csv(text, lambda top: max(likeness(top), results.likeness(top)))}
    from engines.grandstand.season.sheets.workbook import read_workbook  # openpyxl is slow to load

    return read_workbook(upload.data, upload.max_unpacked_bytes)


def _added(text: str) -> list[Cells]:
    if not text.strip():
        return []
    lines = read_csv(f"name,grade\n{text}".encode(errors="replace"), likeness)
    rows = understand({"drivers": lines}).rows["drivers"]
    return [Cells(say("added-drivers"), row.number - 1, row.values) for row in rows]


def _choice(choices: Mapping[str, str], name: str, allowed: Collection[str]) -> str | None:
    chosen = choices.get(name)
    if chosen and chosen not in allowed:
        raise ContentError(
            say("wrong-choice", choice=name, allowed=list(allowed), found=quoted(chosen))
        )
    return chosen


def _base_named(rows: list[Cells]) -> str:
    names = {name: name for name in SHIPPED}
    base = rows[0].choice(BASE, names) if rows else next(iter(SHIPPED))
    for row in rows:
        if (other := row.choice(BASE, names)) != base:
            raise row.error(
                say("two-bases", here=other, there=base, row=rows[0].number, sheet=rows[0].sheet)
            )
    return base


def _overlaid(base: Season, sheets: Mapping[str, list[Cells]], era: Era, *, join: bool) -> Season:
    field = read_field(sheets, _by_name(base), era, join=join)
    events = read_events(sheets["events"]) if "events" in sheets else base.events
    if "entries" in sheets:
        events = with_entries(events, sheets["entries"], field.drivers)
    elif "drivers" in sheets:
        events = tuple(field.entered_in(event) for event in events)
    kept = tuple(each for each in base.real or () if folded(each.driver) in field.drivers)
    real = read_real(sheets.get("real", ()), field.drivers) or kept
    season = Season(
        name=_name(sheets["season"]) if "season" in sheets else base.name,
        drivers=tuple(field.drivers.values()),
        events=events,
        charts=read_charts(sheets, base.charts),
        scale=read_scale(sheets["points"]) if "points" in sheets else base.scale,
        real=real or UNSET,
    )
    check_ratings(season, field.rows)
    check_fields(season, sheets.get("events", ()))
    return season


def _by_name(season: Season) -> dict[str, Driver]:
    return {folded(driver.name): driver for driver in season.drivers}


def _name(rows: list[Cells]) -> str:
    if len(rows) > 1:
        raise rows[1].error(say("two-names"))
    return rows[0].text("season name", MAX_TITLE)
