"""How a game counts towards its players' standings. Pure."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from msgspec import Struct
from openskill.models import BradleyTerryFull

from app.store.clubs.results import ClubResult

# Unlike the library's default, this model treats a tie for any place alike.
_MODEL = BradleyTerryFull()
_MOST_POINTS = 64


class Tally(Struct):
    """One member's, in one game or in all."""

    played: int = 0
    won: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rivals: dict[str, list[int]] = {}
    """By member: how often this one came ahead of them, level and behind."""
    history: list[tuple[int, int, int]] = []
    """The time, the wins and the rating after some of their games, and after the last."""
    stride: int = 1
    """The history has every game whose number is a multiple of this."""

    @property
    def rating(self) -> int:
        """A skill that they very likely have, on a scale that starts at 1000."""
        return round(1000 + 20 * (self.mu - 3 * self.sigma))


def counted(seats: Sequence[ClubResult]) -> list[ClubResult]:
    """The seats of a game that count for a member."""
    return [
        seat
        for seat in seats
        if seat.member and seat.place and not seat.struck and seat.absence != "no-show"
    ]


def count_game(seats: Sequence[ClubResult], tallies: Mapping[str | None, Tally]) -> None:
    """`seats` are those that count. Their members' tallies are changed in place."""
    if not any(seat.hinted for seat in seats):
        _rate(seats, tallies)
    for one, other in permutations(seats, 2):
        if one.team != other.team and other.member:
            outcome = (_order(one) >= _order(other)) + (_order(one) > _order(other))
            tallies[one.member].rivals.setdefault(other.member, [0, 0, 0])[outcome] += 1
    for seat in seats:
        tally = tallies[seat.member]
        if tally.played % tally.stride:
            tally.history.pop()
        tally.played += 1
        tally.won += seat.won and not seat.absence
        tally.history.append((seat.finished_at, tally.won, tally.rating))
        if len(tally.history) == _MOST_POINTS and tally.played % tally.stride == 0:
            tally.history, tally.stride = tally.history[1::2], tally.stride * 2


def _rate(seats: Sequence[ClubResult], tallies: Mapping[str | None, Tally]) -> None:
    teams: dict[int, list[ClubResult]] = {}
    for seat in seats:
        teams.setdefault(seat.team, []).append(seat)
    # The model adds up a team's skills, so a side that a bot filled out would seem half as strong.
    if len(teams) < 2 or len(set(map(len, teams.values()))) > 1:
        return
    sides = [[tallies[seat.member] for seat in team] for team in teams.values()]
    orders = [min(map(_order, team)) for team in teams.values()]
    rated = _MODEL.rate(
        [[_MODEL.rating(tally.mu, tally.sigma) for tally in side] for side in sides],
        ranks=[float(sum(other < order for other in orders)) for order in orders],
    )
    for side, ratings in zip(sides, rated, strict=True):
        for tally, rating in zip(side, ratings, strict=True):
            tally.mu, tally.sigma = rating.mu, rating.sigma


def _order(seat: ClubResult) -> tuple[bool, int]:
    """The lower the better. Walking out loses to all who stayed."""
    return bool(seat.absence), seat.place or 0
