"""Tables of results that players take away. They hold only what is public."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from engines.core.types import Frozen, Json, Names

State = TypeVar("State")

Cell: TypeAlias = str | int | float | None


class Section(Frozen, frozen=True):
    id: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    repeated: int = 1
    """How many of the first columns head each part, if it is too wide for one page."""


class Report(Frozen, frozen=True):
    """Printed as one page; each section also downloads as CSV."""

    title: str
    sections: Sequence[Section]
    data: Json | None = None
    """For the board alone, such as what it needs to show a finished race again."""


@dataclass(frozen=True)
class Reports(Generic[State]):
    titles: Callable[[State], dict[str, str]]
    """The reports that can be had now, by id. An id is made of a-z, 0-9 and hyphens."""
    build: Callable[[State, str, Names], Report]
