"""Says what was understood of a file, and what came from elsewhere."""

from engines.core import Json, sentences
from engines.grandstand.components import Season
from engines.grandstand.season.sheets.headers import Sheets
from engines.grandstand.season.sheets.layouts import LAYOUTS
from engines.grandstand.words import EDITED, say, season_title


def summarise(
    season: Season, base: str, sheets: Sheets, *, joined: bool, added: int, briefly: bool
) -> Json:
    read = [name for name in LAYOUTS if name in sheets.rows]
    lent = [name for name in LAYOUTS if name not in (*read, "entries", "real", "season")]
    # A season that is still called after its base is better known by its file.
    is_named = not added and season.name.casefold() not in (base, base + EDITED)
    title = season_title(season.name)
    lines = [say("summary", season=title, drivers=len(season.drivers), events=len(season.events))]
    if own := [name.replace("_", " ") for name in read if name not in ("real", "season")]:
        lines.append(say("from-file", sheets=own) if lent else say("all-from-file"))
    if lent:
        lines.append(say("from-base", base=base))
    if "drivers" in read:
        lines.append(say("drivers-join" if joined else "drivers-replace", base=base))
    if added:
        lines.append(say("you-added", count=added))
    if sheets.ignored:
        lines.append(say("not-read", things=sheets.ignored))
    return {
        "text": lines[0] if briefly else sentences(*lines, *sheets.warnings),
        "name": season.name,
        **({"title": season.name} if is_named else {}),
        "fitted": bool(season.real),
        "drivers": len(season.drivers),
        "events": len(season.events),
        "base": base,
        "from_file": read,
        "from_base": lent,
        "ignored": sheets.ignored,
        "warnings": sheets.warnings,
    }
