"""What the cells of a table of results mean, however the source writes them."""

import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Literal, TypeAlias

from engines.grandstand.season.sheets.cells import Cells, quoted
from engines.grandstand.season.sheets.layouts import plain
from engines.grandstand.words import say

Ending: TypeAlias = Literal["ran", "crashed", "broke", "retired", "withdrew", "absent"]
"""`retired` gives no cause. `withdrew` qualified but did not start; `absent` did not qualify."""

_NOTHING = {"", "na", "nan", "null", "none", "nil"}
_NUMBER = re.compile(
    r"[pt=#]?([+-]?[0-9]{1,9}(?:[.,][0-9]+)?(?:e[+-]?[0-9]{1,2})?)(?:st|nd|rd|th)?"
)
_ENDINGS: dict[Ending, re.Pattern[str]] = {
    "absent": re.compile(r"^(dnp?q|dn[ape]|f)$|didnot(pre)?qualif|failedtoqualif|^107rule"),
    "withdrew": re.compile(r"^(dns|wd|wth|w)$|didnotstart|withdr"),
    "crashed": re.compile(r"crash|accident|collisi|contact|wreck|spun|spin|damage|dvp|offcourse"),
    "ran": re.compile(
        r"^(run|finish|classified|lapped|active|complete|flagged|disq|exclu|leadlap|ontrack)"
        r"|^(r?af|ok|dsq|dq|ex|d|e|nc|n|notclassified)$"
    ),
    "retired": re.compile(r"^(dnf|ret|retired|r|out|didnotfinish)$"),
}
_MARKS = re.compile(r"\s*(\((r|i|p|w)\)|[*#†‡])\s*", re.IGNORECASE)
"""Beside a name, for a rookie and the like."""
_TIME_OF_DAY = re.compile(r"[T ]+[0-9]{1,2}:[0-9]{2}.*")
_PLAIN_DATES = ("%Y %m %d", "%Y%m%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")
_MONTH_FIRST, _DAY_FIRST = ("%m %d %Y", "%m %d %y"), ("%d %m %Y", "%d %m %y")


def is_blank(text: str) -> bool:
    return text == r"\N" or plain(text) in _NOTHING


def number(text: str) -> float | None:
    """From "3", "3.0", "3,0", "3rd" or "P3". None for anything else."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text[:40]).lower().strip("'*. "))
    return float(found[1].replace(",", ".")) if found else None


def figure(row: Cells, column: str, most: float) -> float | None:
    """For a column that can be done without: a word in it, such as "pit lane", is no figure."""
    text = row.values.get(column, "")
    if most > 1000 and re.fullmatch(r"[1-9][0-9]?[,\s'][0-9]{3}(\.[0-9]+)?", text):
        text = re.sub(r"[,\s']", "", text)
    found = number(text)
    return found if found is not None and 0 <= found <= most else None


def ending(text: str) -> Ending:
    """Whatever is not known as something else is the part that broke."""
    word = plain(text)
    if word[:1].isdigit() and not word.startswith("107rule"):
        return "ran"  # a time, or so many laps down
    return next((kind for kind, words in _ENDINGS.items() if words.search(word)), "broke")


def driver_of(row: Cells) -> str:
    parts = [row.values.get(column, "") for column in ("driver", "first name", "last name")]
    written = _MARKS.sub(" ", (parts[0] or f"{parts[1]} {parts[2]}")[:200]).strip()
    name = Cells(row.sheet, row.number, {"driver": written}).text("driver")
    if number(name) is not None:
        raise row.error(say("driver-is-number", found=quoted(name)))
    return name


def label(row: Cells, column: str, longest: int) -> str:
    """A text that is only shown, and so may be cut short."""
    text = " ".join(row.values.get(column, "").split())[:longest].strip()
    return Cells(row.sheet, row.number, {column: text}).text(column, longest) if text else ""


def readings_of(dates: Collection[str]) -> list[dict[str, date]]:
    """Each way in which all of them can be read: 01/02/1992 may have two."""
    readings = []
    for formats in (_MONTH_FIRST, _DAY_FIRST):
        days = {text: day for text in dates if (day := _date(text, _PLAIN_DATES + formats))}
        if len(days) == len(dates) and days not in readings:
            readings.append(days)
    return readings


def _date(text: str, formats: tuple[str, ...]) -> date | None:
    if re.fullmatch("[0-9]{5}", text):  # a spreadsheet's date that has lost its format
        return date(1899, 12, 30) + timedelta(days=int(text))
    bare = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|^[A-Za-z]+day\b", "", _TIME_OF_DAY.sub("", text[:60]))
    words = " ".join(re.findall(r"[^\W_]+", bare))
    for each in formats:
        with suppress(ValueError):
            day = datetime.strptime(words, each).date()
            if day.year >= 1890:
                # Python takes "65" for 2065.
                return day.replace(year=day.year - 100) if "%y" in each and day.year > 2048 else day
    return None
