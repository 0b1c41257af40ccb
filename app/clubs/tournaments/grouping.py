"""The arithmetic of dealing: how many tables, who shares one, and who sits where."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from random import Random

REPEAT = 10**12
"""The cost of two people meeting again. It outweighs all others together."""

_SWAPS_WEIGHED = 300_000
_MOST_SWAPS = 3_000


def table_sizes(people: int, allowed: Sequence[int]) -> list[int]:
    """As few and as even as can be. Whoever is left over has a bye.

    Too few for the smallest table share one all the same, and bots fill it.
    """
    for seated in range(people, 1, -1):
        tables = -(-seated // allowed[-1])
        size, larger = divmod(seated, tables)
        sizes = [size + 1] * larger + [size] * (tables - larger)
        if set(sizes) <= set(allowed):
            return sizes
    return [people]


def in_order(people: Sequence[int], sizes: Sequence[int]) -> list[list[int]]:
    return [list(people[start:end]) for start, end in pairwise([0, *accumulate(sizes)])]


def cheapest(start: list[list[int]], cost: list[list[int]], rng: Random) -> list[list[int]]:
    """Swaps people between tables so that the pairs who share one cost little in all.

    No quick method is sure to find the best. This is a tabu search, which stops once no meeting
    is repeated or its budget is spent.
    """
    search = _Search(start, cost)
    search.descend()
    best, least = search.tables(), search.total
    rests_until = [0] * len(cost)
    for step in range(1, min(_MOST_SWAPS, _SWAPS_WEIGHED // len(cost))):
        if least < REPEAT:
            break
        mover = rng.choice([person for person in search.people if search.burden(person) >= REPEAT])
        swaps = [swap for swap in search.swaps(mover) if rests_until[swap[1]] < step]
        if swaps:
            change, other = min(swaps, key=lambda swap: (swap[0] // (REPEAT // 2), rng.random()))
            search.swap(mover, other, change)
            rests_until[mover] = rests_until[other] = step + rng.randint(0, 2)
        if search.total < least:
            best, least = search.tables(), search.total
    search = _Search(best, cost)
    search.descend()
    return search.tables()


def rotated(cost: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """Who takes each seat, for the least `cost[person][seat]` in all."""

    @cache
    def best(standing: frozenset[int]) -> tuple[int, tuple[int, ...]]:
        seat = len(cost) - len(standing)
        rests = ((person, best(standing - {person})) for person in standing)
        ways = ((cost[person][seat] + total, (person, *rest)) for person, (total, rest) in rests)
        return min(ways, default=(0, ()))

    return best(frozenset(range(len(cost))))[1]


class _Search:
    def __init__(self, tables: list[list[int]], cost: list[list[int]]) -> None:
        self._cost = cost
        self._at = {person: number for number, table in enumerate(tables) for person in table}
        self._load = [[sum(row[other] for other in table) for row in cost] for table in tables]
        """By table and person: what that person would cost there."""
        self.people = list(self._at)
        self.total = sum(map(self.burden, self.people)) // 2

    def burden(self, person: int) -> int:
        return self._load[self._at[person]][person]

    def swaps(self, mover: int) -> list[tuple[int, int]]:
        """What changing places with each other person would add to the total."""
        load, home, cost = self._load, self._at[mover], self._cost[mover]
        here, freed = load[home], self.burden(mover)
        return [
            (load[away][mover] + here[other] - load[away][other] - freed - 2 * cost[other], other)
            for other, away in self._at.items()
            if away != home
        ]

    def swap(self, one: int, other: int, change: int) -> None:
        first, second = self._load[self._at[one]], self._load[self._at[other]]
        for person in self.people:
            difference = self._cost[other][person] - self._cost[one][person]
            first[person] += difference
            second[person] -= difference
        self._at[one], self._at[other] = self._at[other], self._at[one]
        self.total += change

    def descend(self) -> None:
        """Until no single swap helps."""
        before = None
        while before != self.total:
            before = self.total
            for person in self.people:
                change, other = min(self.swaps(person), default=(0, person))
                if change < 0:
                    self.swap(person, other, change)

    def tables(self) -> list[list[int]]:
        tables: list[list[int]] = [[] for _ in self._load]
        for person, number in self._at.items():
            tables[number].append(person)
        return tables
