"""Who plays whom in the next round. The same tournament always gives the same answer."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from app.clubs.tournaments.grouping import REPEAT, cheapest, in_order, rotated, table_sizes
from app.clubs.tournaments.model import Pair, Tournament
from app.clubs.tournaments.scoring import points_of, standings, survivors

_BYES_TRIED = 4


class Deal(NamedTuple):
    tables: list[list[str]]
    byes: list[str]


def status_of(tournament: Tournament) -> str:
    if not tournament.rounds:
        return "waiting"
    is_over = tournament.rounds[-1].is_over and not has_more_rounds(tournament)
    return "finished" if is_over else "playing"


def has_more_rounds(tournament: Tournament) -> bool:
    """Whether a round will follow those that have been dealt, as things stand."""
    if not tournament.rounds:
        return True
    last = tournament.rounds[-1]
    if len(tournament.rounds) >= tournament.most_rounds:
        return False
    match tournament.format:
        case "swiss":
            return len(tournament.active) > 1
        case "round-robin":
            return bool(_yet_to_meet(tournament))
        case "knockout":
            return not last.is_final and (not last.is_over or len(field_of(tournament)) > 1)


def next_round(tournament: Tournament) -> Deal:
    """The last round is over, and two or more are left."""
    pair = {"swiss": _swiss, "round-robin": _round_robin, "knockout": _knockout}
    deal = pair[tournament.format](tournament)
    return Deal(_with_seats_rotated(tournament, deal.tables), deal.byes)


def _swiss(tournament: Tournament) -> Deal:
    """People with like points share a table, unless they have met."""
    ranked = [each.member for each in standings(tournament)]
    field = [member for member in ranked if member not in tournament.withdrawn]
    points, met, byes = points_of(tournament), tournament.meetings(), tournament.byes()

    def cost(one: str, other: str) -> int:
        return REPEAT * met[frozenset((one, other))] + abs(points[one] - points[other])

    # A bye goes to the lowest who has had the fewest, or the next if that saves a repeat.
    due = sorted(field, key=lambda member: (byes[member], -field.index(member)))
    resting = len(field) - sum(table_sizes(len(field), tournament.sizes))
    choices = [due[:resting]]
    if resting == 1:
        choices = [[member] for member in due[:_BYES_TRIED] if byes[member] == byes[due[0]]]
    tried = []
    for choice in choices:
        deal = _grouped(tournament, field, choice, cost)
        pairs = (pair for table in deal.tables for pair in combinations(table, 2))
        tried.append((sum(met[frozenset(pair)] for pair in pairs), deal))
        if not tried[-1][0]:
            break
    return min(tried, key=lambda each: each[0])[1]


def _round_robin(tournament: Tournament) -> Deal:
    field, rounds = tournament.active, tournament.rounds
    if tournament.sizes[-1] == 2 and all(set(dealt.members) == set(field) for dealt in rounds):
        return _circle(field, len(rounds))
    met, byes = tournament.meetings(), tournament.byes()
    unmet = _yet_to_meet(tournament) if rounds else []
    owed = Counter(member for pair in unmet for member in pair)

    def cost(one: str, other: str) -> int:
        times = met[frozenset((one, other))]
        return REPEAT + times if times else 0

    # One pair that has yet to meet is kept from the byes if it can be, so that the end comes.
    kept = min(unmet, key=lambda pair: sum(byes[member] for member in pair), default=frozenset())
    due = sorted(field, key=lambda member: (byes[member], member in kept, owed[member]))
    resting = len(field) - sum(table_sizes(len(field), tournament.sizes))
    return _grouped(tournament, field, due[:resting], cost)


def _circle(field: Sequence[str], turn: int) -> Deal:
    """One stays put and the rest move round, so that every pair meets exactly once."""
    fixed, *ring = field if len(field) % 2 == 0 else ["", *field]
    ring = ring[turn:] + ring[:turn]
    pairs = [[ring[step], ring[-step]] for step in range(1, len(ring) // 2 + 1)]
    return Deal([[fixed, ring[0]], *pairs], []) if fixed else Deal(pairs, [ring[0]])


def _yet_to_meet(tournament: Tournament) -> list[Pair]:
    """Among those who began it. A late entry does not make the tournament longer."""
    began, met = set(tournament.rounds[0].members), tournament.meetings()
    pairs = combinations((member for member in tournament.active if member in began), 2)
    return [pair for pair in map(frozenset, pairs) if pair not in met]


def _knockout(tournament: Tournament) -> Deal:
    field, byes = field_of(tournament), tournament.byes()
    sizes = table_sizes(len(field), tournament.sizes)
    due = sorted(field, key=lambda member: (byes[member], tournament.entrants.index(member)))
    resting = due[: len(field) - sum(sizes)]
    playing = [member for member in field if member not in resting]
    if not tournament.rounds:
        return Deal(_seeded(playing, sizes), resting)
    # Those who have had a bye meet each other, so someone is always left who has had none.
    playing.sort(key=lambda member: not byes[member])
    tables = in_order(range(len(playing)), sizes)
    return Deal([[playing[index] for index in table] for table in tables], resting)


def field_of(tournament: Tournament) -> list[str]:
    """Who is in the next round. A knockout's are in the bracket's order, with late entries last."""
    if not tournament.rounds or tournament.format != "knockout":
        return tournament.active
    dealt_in = {member for dealt in tournament.rounds for member in dealt.members}
    late = [member for member in tournament.active if member not in dealt_in]
    return [*survivors(tournament, tournament.rounds[-1]), *late]


def _seeded(field: Sequence[str], sizes: Sequence[int]) -> list[list[str]]:
    """Dealt out and back like cards, with the best seeds' tables far apart in the bracket."""
    tables: list[list[str]] = [[] for _ in sizes]
    waiting = iter(field)
    for lap in range(sizes[0]):
        for number in range(len(sizes))[:: -1 if lap % 2 else 1]:
            if lap < sizes[number]:
                tables[number].append(next(waiting))
    order = sorted(range(len(sizes)), key=lambda number: f"{number:016b}"[::-1])
    return [tables[number] for number in order]


def _grouped(
    tournament: Tournament, field: Sequence[str], byes: list[str], cost: Callable[[str, str], int]
) -> Deal:
    playing = [member for member in field if member not in byes]
    costs = [[0 if one == other else cost(one, other) for other in playing] for one in playing]
    start = in_order(range(len(playing)), table_sizes(len(playing), tournament.sizes))
    tables = cheapest(start, costs, Random(f"{tournament.id} {len(tournament.rounds)}"))
    return Deal([[playing[index] for index in table] for table in sorted(tables, key=min)], byes)


def _with_seats_rotated(tournament: Tournament, tables: list[list[str]]) -> list[list[str]]:
    """Each gets a seat that they have had least, and if that leaves a choice, not their last."""
    sat = Counter[tuple[str, int]]()
    last: dict[str, int] = {}
    for game in tournament.games():
        seats = {member: seat for seat, member in enumerate(game.members)}
        sat.update(seats.items())
        last |= seats

    def seated(table: list[str]) -> list[str]:
        seats = range(len(table))
        cost = [[100 * sat[m, seat] + (last.get(m) == seat) for seat in seats] for m in table]
        return [table[index] for index in rotated(cost)]

    return list(map(seated, tables))
