"""Says what was understood of a file, and what came from elsewhere."""

from engines.core import Json
from engines.grandstand.components import Season
from engines.grandstand.season.sheets.headers import Sheets
from engines.grandstand.season.sheets.layouts import LAYOUTS


def summarise(season: Season, base: str, sheets: Sheets, *, joined: bool, added: int) -> Json:
    read = [name for name in LAYOUTS if name in sheets.rows]
    lent = [name for name in LAYOUTS if name not in (*read, "entries", "season")]
    sentences = [
        f"{season.name}: {_count(len(season.drivers), 'driver')}"
        f" and {_count(len(season.events), 'event')}."
    ]
    if own := [name.replace("_", " ") for name in read if name != "season"]:
        sentences.append(f"From your file: {', '.join(own) if lent else 'every sheet'}.")
    if lent:
        sentences.append(f"The rest is from the {base} season.")
    if "drivers" in read:
        sentences.append(f"Your drivers {'join' if joined else 'replace'} the {base} field.")
    if added:
        sentences.append(f"You added {_count(added, 'driver')} by name and grade.")
    if sheets.ignored:
        sentences.append(f"Not read: {'; '.join(sheets.ignored)}.")
    return {
        "text": " ".join([*sentences, *sheets.warnings]),
        "name": season.name,
        "drivers": len(season.drivers),
        "events": len(season.events),
        "base": base,
        "from_file": read,
        "from_base": lent,
        "ignored": sheets.ignored,
        "warnings": sheets.warnings,
    }


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
