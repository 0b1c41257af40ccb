"""The course's shape: a road over a grid, with a cell for the start and one for the finish."""

from functools import cache, lru_cache
from random import Random

from engines.core import Frozen, replace

SHAPE_SEEDS = 2**32
"""One draw below this seeds the search for a course's shape."""

_QUARTER_TURNS = {"L": -1, "S": 0, "R": 1}
_PHONE_SIZED = {36: (6, 7), 24: (5, 6), 12: (4, 4)}
_ROOMY = {36: (7, 8), 24: (6, 7), 12: (5, 5)}
_HAIRPIN_BIAS = 4
_CELLS_AN_ATTEMPT = 120


class Course(Frozen, frozen=True):
    """All that shows of the course when it lies face down."""

    columns: int
    rows: int
    start: tuple[int, int]
    """The column and row of the starting line, counted from the top left."""
    heading: int
    """The way that the road leaves it: 0 is up, 1 right, 2 down, 3 left."""
    bends: str = ""
    """A letter for each section: straight, left or right."""


def empty_mat(sections: int) -> Course:
    """Where players lay a course by hand, with room to spare."""
    columns, rows = _ROOMY[sections]
    return Course(columns, rows, (0, rows - 1), 0)


def random_course(straights: int, curves: int, rng: Random) -> Course:
    columns, rows = _PHONE_SIZED[straights + curves]
    while True:
        # Only `random()` is promised to give the same numbers in every version of Python.
        start = int(rng.random() * columns), int(rng.random() * rows)
        mat = Course(columns, rows, start, int(rng.random() * 4))
        if (bends := completion(mat, straights, curves, rng, attempts=1)) is not None:
            return replace(mat, bends=bends)


def completion(
    course: Course, straights: int, curves: int, rng: Random, attempts: int
) -> str | None:
    """Bends that use up the sections left, if so many short searches find any."""
    for _ in range(attempts):
        road = _Road(course)
        found = road.search(road.end, course.bends[-1:], straights, curves, rng)
        if found is not None or road.budget > 0:
            return found
    return None


@lru_cache(maxsize=4096)
def way_to_finish(course: Course, straights: int, curves: int) -> str | None:
    """Bends that use up the sections left. It tries every way, so None means that there is none."""
    road = _Road(course)
    return road.first_way(road.end, straights, curves)


@cache
def _all_cells(columns: int, rows: int) -> int:
    return sum(((1 << columns) - 1) << (columns + 1) * row for row in range(1, rows + 1))


_End = tuple[int, int, int]
"""The cell that the road enters next, its heading, and the free cells."""


class _Road:
    """Cells are bits of an integer, with a margin round the mat that is never free."""

    def __init__(self, course: Course) -> None:
        self.budget = _CELLS_AN_ATTEMPT
        self._stride = stride = course.columns + 1
        self._longest_straight = max(course.columns, course.rows) - 2
        self._steps = (-stride, 1, stride, -1)
        column, row = course.start
        self.end = (
            (row + 1) * stride + column,
            course.heading,
            _all_cells(course.columns, course.rows),
        )
        for bend in "S" + course.bends:
            self.end = self._after(self.end, bend)

    def search(self, end: _End, last: str, straights: int, curves: int, rng: Random) -> str | None:
        cell, _, free = end
        if self.budget <= 0 or self.room(cell, free) <= straights + curves:
            return None
        if straights + curves == 0:
            return ""
        self.budget -= 1
        weights = {"S": straights * 4.0, "L": curves / 2, "R": curves / 2}
        if last in ("L", "R"):
            weights[last] *= _HAIRPIN_BIAS
        bends = [bend for bend, weight in weights.items() if weight]
        for bend in sorted(bends, key=lambda bend: -(rng.random() ** (1 / weights[bend]))):
            left = (straights - 1, curves) if bend == "S" else (straights, curves - 1)
            if (rest := self.search(self._after(end, bend), bend, *left, rng)) is not None:
                return bend + rest
        return None

    def first_way(self, end: _End, straights: int, curves: int) -> str | None:
        cell, _, free = end
        if straights > (curves + 1) * self._longest_straight:
            return None
        if self.room(cell, free) <= straights + curves:
            return None
        if straights + curves == 0:
            return ""
        # Straights are the harder to fit in, so trying them first finds a way soonest.
        for bend in ("S" if straights else "") + ("RL" if curves else ""):
            left = (straights - 1, curves) if bend == "S" else (straights, curves - 1)
            if (rest := self.first_way(self._after(end, bend), *left)) is not None:
                return bend + rest
        return None

    def room(self, cell: int, free: int) -> int:
        reached, before, stride = 1 << cell & free, 0, self._stride
        while reached != before:
            before = reached
            reached |= (reached << 1 | reached >> 1 | reached << stride | reached >> stride) & free
        return reached.bit_count()

    def _after(self, end: _End, bend: str) -> _End:
        cell, heading, free = end
        heading = (heading + _QUARTER_TURNS[bend]) % 4
        return cell + self._steps[heading], heading, free & ~(1 << cell)
