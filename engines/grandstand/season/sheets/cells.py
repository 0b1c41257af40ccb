"""One row of a sheet, read cell by cell. Every refusal names the sheet, the row and the cause."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

from engines.core import ContentError
from engines.grandstand.components import (
    MAX_NAME,
    ROLLS,
    TRACK_TYPES,
    Outcome,
    Rating,
    TrackType,
    Trouble,
)
from engines.grandstand.season.sheets.layouts import plain

T = TypeVar("T")

MAX_RESULT = 50
TROUBLES: dict[str, Trouble] = {"MECH": "MECH", "CRASH": "CRASH"}

_TRACK_TYPES: dict[str, TrackType] = {kind: kind for kind in TRACK_TYPES}
_TRACK_TYPES |= {"short track": "short", "road course": "road"}
_SPREADSHEET_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"}
_SPREADSHEET_ERRORS |= {"#SPILL!", "#CALC!", "#ERROR!"}
_WHOLE = re.compile(r"([+-]?[0-9]{1,6})(?:[.,]00?)?")
# "1.000" could be one or a thousand, so it is neither.
_DECIMAL = re.compile(r"(?![0-9][.,][0-9]{3}$)[0-9]{1,6}(?:[.,][0-9]+)?")
_CAR_NUMBER = re.compile(r"#?([0-9]{1,3}[A-Z]?|[A-Z][0-9]{0,2})(?:[.,]0+)?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,15})?[Ee][+-]0?[0-9]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Cells:
    sheet: str
    number: int
    values: Mapping[str, str]

    def error(self, cause: str) -> ContentError:
        return ContentError(f"{self.sheet}, row {self.number}: {cause}.")

    def has(self, column: str) -> bool:
        return bool(self.values.get(column))

    def text(self, column: str, longest: int = MAX_NAME) -> str:
        text = unicodedata.normalize("NFC", " ".join(self._raw(column).split()))
        text = text.replace(
            "’", "'"
        )  # a name is the same, and gets the same card, from any keyboard
        if len(text) > longest:
            raise self._not(column, f"at most {longest} characters long")
        if _UNPRINTABLE.search(text):
            raise self.error(f"“{column}” holds a character that cannot be printed")
        if text in _SPREADSHEET_ERRORS:
            raise self.error(f"“{column}” holds the spreadsheet error {text}")
        return text

    def whole(self, column: str, least: int, most: int) -> int:
        found = _WHOLE.fullmatch(self._figures(column))
        if not found or not least <= int(found[1]) <= most:
            raise self._not(column, f"a whole number from {least} to {most}")
        return int(found[1])

    def decimal(self, column: str, least: int, most: int) -> float:
        found = _DECIMAL.fullmatch(self._figures(column))
        if not found or not least <= (number := float(found[0].replace(",", "."))) <= most:
            raise self._not(column, f"a number from {least} to {most}, with no thousands mark")
        return number

    def rolls(self, first: str, last: str) -> tuple[int, int]:
        low, high = self.whole(first, 0, ROLLS - 1), self.whole(last, 0, ROLLS - 1)
        if low > high:
            raise self.error(f"the rolls run backwards, from {low:02} to {high:02}")
        return low, high

    def choice(self, column: str, choices: Mapping[str, T]) -> T:
        said = plain(self._raw(column))
        for word, choice in choices.items():
            if plain(word) == said:
                return choice
        raise self._not(column, "one of " + ", ".join(choices))

    def track_type(self, column: str) -> TrackType:
        return self.choice(column, _TRACK_TYPES)

    def car_number(self, column: str) -> str:
        """As painted: "07" stays "07", but a spreadsheet's "7.0" is "7"."""
        found = _CAR_NUMBER.fullmatch(self._figures(column).upper())
        if not found:
            raise self._not(column, "up to three digits, with or without a letter")
        return found[1]

    def rating(self, column: str) -> Rating:
        letter = self._figures(column).upper()
        if not re.fullmatch("[A-Z]", letter):
            raise self._not(column, "one letter, A being the best")
        return letter

    def outcome(self, column: str) -> Outcome:
        if trouble := TROUBLES.get(plain(self._raw(column)).upper()):
            return trouble
        try:
            return self.whole(column, -MAX_RESULT, MAX_RESULT)
        except ContentError:
            wanted = f"MECH, CRASH or a whole number from -{MAX_RESULT} to {MAX_RESULT}"
            raise self._not(column, wanted) from None

    def _raw(self, column: str) -> str:
        if not self.has(column):
            raise self.error(f"“{column}” is empty")
        return self.values[column]

    def _figures(self, column: str) -> str:
        figures = re.sub("[−–]", "-", unicodedata.normalize("NFKC", self._raw(column)))
        if _SCIENTIFIC.fullmatch(figures):
            return f"{Decimal(figures.replace(',', '.')).normalize():f}"
        return figures

    def _not(self, column: str, wanted: str) -> ContentError:
        return self.error(f"“{column}” must be {wanted}, not {quoted(self.values[column])}")


def folded(name: str) -> str:
    """Names match whatever their case."""
    return name.casefold()


def quoted(text: str) -> str:
    shown = _UNPRINTABLE.sub("\ufffd", re.sub(r"[\t\r\n]", " ", text[: MAX_NAME + 20]))
    return f"“{shown}{'…' * (len(text) > len(shown))}”"
