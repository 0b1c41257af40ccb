"""Points, tie-breaks and who goes through."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from app.clubs.tournaments.model import Game, Round, Tournament

# Points are counted in parts, so that halves of thirds and of sevenths add up exactly.
POINT = 840


class Standing(NamedTuple):
    member: str
    points: float
    rank: int
    opponents: float = 0
    """The first tie-break."""
    won: int = 0


def standings(tournament: Tournament) -> list[Standing]:
    """The best first. Those who share a rank are in the order of their seeds."""
    if tournament.format == "knockout":
        return _knockout_standings(tournament)
    points = points_of(tournament)
    strength, won, against_level = Counter[str](), Counter[str](), Counter[str]()
    for game in _finished(tournament):
        for member in game.members:
            duels = dict(_duels(game, member))
            strength[member] += POINT * sum(points[other] for other in duels) // len(duels)
            won[member] += _share(game, member) == POINT
            against_level[member] += sum(
                duel - 1 for other, duel in duels.items() if points[other] == points[member]
            )
    merits = {m: (points[m], strength[m], won[m], against_level[m]) for m in tournament.listed}
    return [
        Standing(member, points[member] / POINT, rank, strength[member] / POINT**2, won[member])
        for member, rank in _ranked(merits)
    ]


def points_of(tournament: Tournament) -> Counter[str]:
    """A bye is worth a win, once its round is over."""
    points = Counter[str]()
    for game in _finished(tournament):
        points.update({member: _share(game, member) for member in game.members})
    for dealt in tournament.rounds:
        points.update(dict.fromkeys(dealt.byes if dealt.is_over else (), POINT))
    return points


def going_through(tournament: Tournament, game: Game) -> list[str]:
    """From a knockout's latest round: the best who has not withdrawn, with their team.

    A tie goes to the better seed.
    """
    # A final stands, even if its winner later leaves the club.
    gone = () if tournament.rounds[-1].is_final else tournament.withdrawn
    staying = [member for member in game.members if member not in gone]
    if game.status != "finished" or not staying:
        return []
    first = min(staying, key=lambda m: (game.finish_of(m).order, tournament.entrants.index(m)))
    return [member for member in staying if game.finish_of(member) == game.finish_of(first)]


def survivors(tournament: Tournament, dealt: Round) -> list[str]:
    winners = (member for game in dealt.tables for member in going_through(tournament, game))
    return [*(member for member in dealt.byes if member not in tournament.withdrawn), *winners]


def _knockout_standings(tournament: Tournament) -> list[Standing]:
    """A point for each round survived. Those who went out together rank by their last game."""
    merits = dict.fromkeys(tournament.listed, (0, 0))
    for survived, dealt in enumerate(tournament.rounds):
        for game in dealt.tables:
            is_over = game.status == "finished"
            merits |= {m: (survived, _share(game, m) if is_over else POINT) for m in game.members}
        merits |= dict.fromkeys(dealt.byes, (survived, POINT))
    if rounds := tournament.rounds:
        merits |= dict.fromkeys(survivors(tournament, rounds[-1]), (len(rounds), 0))
    return [Standing(member, merits[member][0], rank) for member, rank in _ranked(merits)]


def _finished(tournament: Tournament) -> Iterator[Game]:
    return (game for game in tournament.games() if game.status == "finished")


def _share(game: Game, member: str) -> int:
    """The part of their opponents that they beat. It averages a half at a table of any size."""
    duels = [duel for _, duel in _duels(game, member)]
    return POINT * sum(duels) // (2 * len(duels))


def _duels(game: Game, member: str) -> Iterator[tuple[str, int]]:
    """For each opponent: 2 if the member came ahead of them, 1 if level, 0 if behind."""
    own = game.finish_of(member)
    for other in game.members:
        if (theirs := game.finish_of(other)).team != own.team:
            yield other, (own.order < theirs.order) + (own.order <= theirs.order)


def _ranked(merits: Mapping[str, tuple[int, ...]]) -> Iterator[tuple[str, int]]:
    level = defaultdict(list)
    for member, merit in merits.items():
        level[merit].append(member)
    rank = 1
    for merit in sorted(level, reverse=True):
        yield from ((member, rank) for member in level[merit])
        rank += len(level[merit])
