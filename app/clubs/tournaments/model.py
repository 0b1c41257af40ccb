"""A tournament as data: who entered, the rounds dealt so far, and how each table ended."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

Format: TypeAlias = Literal["swiss", "knockout", "round-robin"]
Pair: TypeAlias = frozenset[str]


class Finish(NamedTuple):
    place: int | None
    """None in a game with no score."""
    team: int
    absent: bool = False
    """Never came, or left for good."""

    @property
    def order(self) -> tuple[bool, int]:
        """The lower the better. What a bot won for someone absent beats nobody who played."""
        return self.absent, self.place or 0


class Game(Struct, frozen=True, omit_defaults=True):
    id: str
    members: Sequence[str]
    """In seat order."""
    status: str = "waiting"
    finishes: Mapping[str, Finish] = {}
    """Empty until it is over, and for good if its table was deleted first."""

    def finish_of(self, member: str) -> Finish:
        return self.finishes.get(member) or Finish(None, self.members.index(member))


class Round(Struct, frozen=True):
    tables: Sequence[Game]
    byes: Sequence[str]

    @property
    def is_over(self) -> bool:
        return all(game.status == "finished" for game in self.tables)

    @property
    def is_final(self) -> bool:
        """Of a knockout."""
        return len(self.tables) == 1 and not self.byes

    @property
    def members(self) -> list[str]:
        return [*(member for game in self.tables for member in game.members), *self.byes]


class Tournament(Struct, frozen=True):
    id: str
    format: Format
    sizes: Sequence[int]
    """The numbers of players that a table may have, rising."""
    most_rounds: int
    entrants: Sequence[str]
    """The best seed first."""
    withdrawn: frozenset[str] = frozenset()
    rounds: Sequence[Round] = ()

    @property
    def active(self) -> list[str]:
        return [member for member in self.entrants if member not in self.withdrawn]

    @property
    def listed(self) -> list[str]:
        """All but those who withdrew before they were dealt in."""
        dealt_in = {member for dealt in self.rounds for member in dealt.members}
        return [m for m in self.entrants if m in dealt_in or m not in self.withdrawn]

    def games(self) -> Iterator[Game]:
        return (game for dealt in self.rounds for game in dealt.tables)

    def meetings(self) -> Counter[Pair]:
        pairs = (pair for game in self.games() for pair in combinations(game.members, 2))
        return Counter(map(frozenset, pairs))

    def byes(self) -> Counter[str]:
        return Counter(member for dealt in self.rounds for member in dealt.byes)
