"""Tables of results that players take away. They hold only what is public."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeAlias, TypeVar

from engines.core.types import Frozen, Json, Names, Seat

State = TypeVar("State")

Cell: TypeAlias = str | int | float | None


class Series(Frozen, frozen=True):
    label: str
    points: Sequence[tuple[float, float]]
    mark: str | None = None
    """A few characters that stand for it, such as a car's number."""
    seat: Seat | None = None
    """Whose it is."""


class Chart(Frozen, frozen=True):
    """Less is better, and is drawn higher. In a scatter each series is one point."""

    kind: Literal["lines", "scatter"]
    x: str
    y: str
    """The titles of the axes."""
    series: Sequence[Series]


class Section(Frozen, frozen=True):
    id: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    repeated: int = 1
    """How many of the first columns head each part, if it is too wide for one page."""
    chart: Chart | None = None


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
