"""Tables of real results, as fans find them, and the season that is fitted to one."""

from collections.abc import Sequence

from engines.core import Parsed, Upload, sentences
from engines.grandstand.components import Season
from engines.grandstand.season.fit import fit
from engines.grandstand.season.sheets.cells import Cells
from engines.grandstand.season.sheets.events import MAX_TITLE
from engines.grandstand.season.sheets.results.headings import Table, find_tables, likeness
from engines.grandstand.season.sheets.results.notes import Notes
from engines.grandstand.season.sheets.results.races import read_races
from engines.grandstand.season.sheets.results.rows import chosen_rows
from engines.grandstand.season.sheets.results.totals import read_totals
from engines.grandstand.season.sheets.results.tracks import corrections
from engines.grandstand.words import say

__all__ = ["CHOICES", "find_tables", "fitted", "likeness"]

CHOICES = ("year", "series", "tracks", "name")


def fitted(tables: Sequence[Table], upload: Upload, base: str | None) -> Parsed[Season]:
    choices, notes = upload.fields, Notes()
    rows, year, series = chosen_rows(tables, choices)
    # The name is data, like a driver's, and is the same whatever the file is called.
    name = f"{year or 'Real'} {series or 'season'}"[:MAX_TITLE].strip()
    if choices.get("name", "").strip():
        name = Cells(say("your-choices"), 1, choices).text("name", MAX_TITLE)
    if tables[0].is_totals:
        history = read_totals(rows, name, base, year, notes)
    else:
        history = read_races(rows, name, corrections(choices.get("tracks", "")), year, notes)
    season = fit(history, upload.progress)
    size = {"drivers": len(season.drivers), "events": len(season.events)}
    source = say("fitted-to-totals" if tables[0].is_totals else "fitted", rows=len(rows))
    summary = {
        "text": sentences(say("summary", season=name, **size), source, *notes.warnings),
        "name": name,
        "title": name,
        "fitted": True,
        **size,
        "year": year,
        "columns": tables[0].headings,
        "guessed_tracks": notes.guessed_tracks,
        "warnings": notes.warnings,
    }
    return Parsed(season, summary)
