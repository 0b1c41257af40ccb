"""One row of a sheet, read cell by cell. Every refusal names the sheet, the row and the cause."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from typing import TypeVar

from engines.core import ContentError
from engines.core.messages import Argument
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
from engines.grandstand.words import say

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
        return ContentError(say("at-row", sheet=self.sheet, row=self.number, cause=cause))

    def has(self, column: str) -> bool:
        return bool(self.values.get(column))

    def text(self, column: str, longest: int = MAX_NAME) -> str:
        text = unicodedata.normalize("NFC", " ".join(self._raw(column).split()))
        # A name is the same, and gets the same card, from any keyboard.
        text = text.replace("’", "'")
        if len(text) > longest:
            raise self._not("wants-short-text", column, most=longest)
        if _UNPRINTABLE.search(text):
            raise self.error(say("unprintable", column=column))
        if text in _SPREADSHEET_ERRORS:
            raise self.error(say("holds-error", column=column, error=text))
        return text

    def whole(self, column: str, least: int, most: int) -> int:
        found = _WHOLE.fullmatch(self._figures(column))
        if not found or not least <= int(found[1]) <= most:
            raise self._not("wants-whole", column, least=least, most=most)
        return int(found[1])

    def decimal(self, column: str, least: int, most: int) -> float:
        found = _DECIMAL.fullmatch(self._figures(column))
        if not found or not least <= (number := float(found[0].replace(",", "."))) <= most:
            raise self._not("wants-number", column, least=least, most=most)
        return number

    def rolls(self, first: str, last: str) -> tuple[int, int]:
        low, high = self.whole(first, 0, ROLLS - 1), self.whole(last, 0, ROLLS - 1)
        if low > high:
            raise self.error(say("rolls-backwards", low=f"{low:02}", high=f"{high:02}"))
        return low, high

    def choice(self, column: str, choices: Mapping[str, T]) -> T:
        said = plain(self._raw(column))
        for word, choice in choices.items():
            if plain(word) == said:
                return choice
        raise self._not("wants-choice", column, choices=list(choices))

    def track_type(self, column: str) -> TrackType:
        return self.choice(column, _TRACK_TYPES)

    def car_number(self, column: str) -> str:
        """As painted: "07" stays "07", but a spreadsheet's "7.0" is "7"."""
        found = _CAR_NUMBER.fullmatch(self._figures(column).upper())
        if not found:
            raise self._not("wants-car-number", column)
        return found[1]

    def rating(self, column: str) -> Rating:
        letter = self._figures(column).upper()
        if not re.fullmatch("[A-Z]", letter):
            raise self._not("wants-rating", column)
        return letter

    def outcome(self, column: str) -> Outcome:
        if trouble := TROUBLES.get(plain(self._raw(column)).upper()):
            return trouble
        try:
            return self.whole(column, -MAX_RESULT, MAX_RESULT)
        except ContentError:
            raise self._not("wants-outcome", column, least=-MAX_RESULT, most=MAX_RESULT) from None

    def _raw(self, column: str) -> str:
        if not self.has(column):
            raise self.error(say("empty-cell", column=column))
        return self.values[column]

    def _figures(self, column: str) -> str:
        figures = re.sub("[−–]", "-", unicodedata.normalize("NFKC", self._raw(column)))
        if _SCIENTIFIC.fullmatch(figures):
            return f"{Decimal(figures.replace(',', '.')).normalize():f}"
        return figures

    def _not(self, wanted: str, column: str, **facts: Argument) -> ContentError:
        return self.error(say(wanted, column=column, found=quoted(self.values[column]), **facts))


def folded(name: str) -> str:
    """Names match whatever their case."""
    return name.casefold()


def either(words: Iterable[str]) -> str:
    return reduce(lambda one, other: say("either", one=one, other=other), words)


def quoted(text: str) -> str:
    shown = _UNPRINTABLE.sub("\ufffd", re.sub(r"[\t\r\n]", " ", text[: MAX_NAME + 20]))
    return say("quoted-start" if len(text) > len(shown) else "quoted", text=shown)
