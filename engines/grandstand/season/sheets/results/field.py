"""Who is in a real season, and in which car."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

from engines.grandstand.components import MAX_DRIVERS, MAX_NAME
from engines.grandstand.season.sheets.cells import Cells, folded
from engines.grandstand.season.sheets.results.notes import Notes
from engines.grandstand.season.sheets.results.values import driver_of, label, number
from engines.grandstand.words import say


def by_popularity(values: Iterable[str]) -> list[str]:
    """Ties go by the alphabet, so that the order of the rows decides nothing."""
    counts = Counter(filter(None, values))
    return sorted(counts, key=lambda value: (-counts[value], value))


def rows_by_driver(rows: Iterable[Cells]) -> dict[str, list[Cells]]:
    """Under the usual spelling of each name."""
    groups: dict[str, list[tuple[str, Cells]]] = defaultdict(list)
    for row in rows:
        name = driver_of(row)
        groups[folded(name)].append((name, row))
    return {
        by_popularity(name for name, _ in own)[0]: [row for _, row in own]
        for _, own in sorted(groups.items())
    }


def those_with_room(merits: Mapping[str, tuple[float, float]], notes: Notes) -> list[str]:
    """`merits` has each driver's starts and average finish. The busiest come first."""
    ranked = sorted(merits, key=lambda name: (-merits[name][0], merits[name][1], name))
    if len(ranked) > MAX_DRIVERS:
        notes.warnings.append(say("fewest-left-out", count=len(ranked) - MAX_DRIVERS))
    return ranked[:MAX_DRIVERS]


def cars_of(
    drivers: Sequence[str], rows: Mapping[str, Sequence[Cells]], races: Mapping[str, set[int]]
) -> dict[str, tuple[str, str]]:
    """Each driver's usual number and make, in the order of the numbers.

    Only one driver may start in a car, so two who met in a race never get the same number.
    """
    numbers = {name: by_popularity(map(_number, rows[name])) for name in drivers}
    painted = set(chain(*numbers.values()))
    unused = (str(each) for each in count(1) if str(each) not in painted)
    taken_in: dict[str, set[int]] = defaultdict(set)
    cars = {}
    for name in drivers:
        lettered = (own + letter for own in numbers[name] if own.isdigit() for letter in "XYZ")
        wishes = chain(numbers[name], lettered, unused)
        chosen = next(each for each in wishes if not taken_in[each] & races[name])
        taken_in[chosen] |= races[name]
        cars[name] = chosen, next(iter(by_popularity(map(_make, rows[name]))), "")
    return dict(sorted(cars.items(), key=lambda car: (car[1][0].zfill(4), car[0])))


def _number(row: Cells) -> str:
    """A spreadsheet drops the zero of "07" as it saves, so here that is car 7."""
    text = row.values.get("number", "").upper()
    if (figure := number(text)) is not None:
        return str(int(figure)) if 0 <= figure < 1000 else ""
    return text if re.fullmatch("[0-9]{1,3}[A-Z]", text) else ""


def _make(row: Cells) -> str:
    """A column called "Car" holds makes in some sources, and numbers in others."""
    make = label(row, "make", MAX_NAME)
    return "" if make == row.values.get("number") and _number(row) else make
