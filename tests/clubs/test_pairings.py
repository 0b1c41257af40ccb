"""Properties of the pairings, over seeded tournaments with random results."""

from collections import Counter
from random import Random

import pytest

from app.clubs.tournaments.grouping import table_sizes
from app.clubs.tournaments.model import Finish, Game, Round, Tournament
from app.clubs.tournaments.pairing import has_more_rounds, next_round, status_of
from app.clubs.tournaments.scoring import standings
from engines.core import replace

FORMATS = ["swiss", "knockout", "round-robin"]
# Games for two up to so many, for three or four, and for two teams of two.
SIZES = [*(tuple(range(2, most + 1)) for most in (2, 3, 4, 5, 8)), (3, 4), (4,)]


def entered(kind, people, sizes=(2,), rounds=None):
    most = rounds or (4 if kind == "swiss" else 500)
    return Tournament(f"{kind}{people}", kind, sizes, most, [f"m{n}" for n in range(people)])


def ended(members, places, teams=None, absent=()):
    finishes = {
        member: Finish(places[seat], teams[seat] if teams else seat, member in absent)
        for seat, member in enumerate(members)
    }
    return Game("", members, "finished", finishes)


def after_a_round(tournament, rng):
    """Ties are common."""
    deal, games = next_round(tournament), []
    for table in deal.tables:
        teams = [seat % 2 if tournament.sizes == (4,) else seat for seat in range(len(table))]
        scores = [rng.randrange(len(table) + 1) for _ in table]
        places = [1 + sum(scores[other] > scores[team] for other in teams) for team in teams]
        games.append(ended(table, places, teams))
    return replace(tournament, rounds=[*tournament.rounds, Round(games, deal.byes)])


def played(tournament, seed=0):
    rng = Random(seed)
    while has_more_rounds(tournament):
        tournament = after_a_round(tournament, rng)
    return tournament


def with_games(kind, *rounds, people=4):
    return replace(entered(kind, people, (2, 3, 4)), rounds=[Round(games, []) for games in rounds])


def assert_well_dealt(tournament, dealt, field):
    assert sorted(dealt.members) == sorted(field)
    sizes = [len(game.members) for game in dealt.tables]
    assert max(sizes) - min(sizes) <= 1
    assert set(sizes) <= set(tournament.sizes) or sizes == [len(field)]


@pytest.mark.parametrize("allowed", SIZES)
def test_there_are_byes_only_when_no_tables_would_seat_everyone(allowed):
    seatable = {0}
    for people in range(2, 201):
        if any(people - size in seatable for size in allowed):
            seatable.add(people)
        assert sum(table_sizes(people, allowed)) == (max(seatable) or people)


@pytest.mark.slow
@pytest.mark.parametrize("sizes", SIZES)
@pytest.mark.parametrize("kind", FORMATS)
def test_any_number_can_play_to_the_end(kind, sizes):
    crowds = [28] if kind == "round-robin" else [17, 28, 199 + len(sizes) % 2]
    for people in [*range(2, 12), *crowds]:
        tournament = played(entered(kind, people, sizes), people)
        assert status_of(tournament) == "finished"
        field, byes = tournament.entrants, Counter()
        for dealt in tournament.rounds:
            if kind == "knockout":
                assert set(dealt.members) <= set(field)
                field = dealt.members
            assert_well_dealt(tournament, dealt, field)
            byes.update(dealt.byes)
            assert max(byes[m] for m in field) - min(byes[m] for m in field) <= 1
        table = standings(tournament)
        assert sorted(each.member for each in table) == sorted(tournament.entrants)
        assert [each.points for each in table] == sorted((e.points for e in table), reverse=True)
        assert all(each.rank == 1 + sum(e.rank < each.rank for e in table) for each in table)


@pytest.mark.parametrize("people", [*range(2, 20), 200])
def test_in_a_round_robin_of_pairs_everyone_meets_once_and_starts_half_their_games(people):
    tournament = played(entered("round-robin", people, rounds=500 if people < 200 else 12))
    assert set(tournament.meetings().values()) == {1}
    if people < 200:
        assert len(tournament.meetings()) == people * (people - 1) // 2
        assert len(tournament.rounds) == people - 1 + people % 2
    starts = Counter(game.members[0] for game in tournament.games())
    games = Counter(member for game in tournament.games() for member in game.members)
    assert all(abs(starts[member] - games[member] / 2) <= 1.5 for member in games)


@pytest.mark.slow
@pytest.mark.parametrize("sizes", SIZES[1:])
def test_in_a_round_robin_at_larger_tables_everyone_meets_without_many_spare_rounds(sizes):
    for people in (4, 7, 9, 12, 16, 21):
        tournament = played(entered("round-robin", people, sizes))
        assert len(tournament.meetings()) == people * (people - 1) // 2
        a_round = sum(size * (size - 1) for size in table_sizes(people, sizes))
        assert len(tournament.rounds) <= 1.5 * people * (people - 1) / a_round + 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("people", "size", "rounds"),
    [(4, 2, 3), (7, 2, 4), (8, 2, 4), (9, 3, 3), (16, 4, 3), (28, 4, 5), (200, 2, 8), (200, 8, 5)],
)
def test_swiss_rounds_repeat_no_meeting_while_there_is_room(people, size, rounds):
    for seed in range(1 if people > 100 else 10):
        tournament = played(entered("swiss", people, range(2, size + 1), rounds), seed)
        assert set(tournament.meetings().values()) == {1}


def pairings(people):
    if not people:
        yield []
    for other in people[1:]:
        for rest in pairings([person for person in people[1:] if person != other]):
            yield [frozenset((people[0], other)), *rest]


@pytest.mark.parametrize("people", [4, 6, 8])
def test_swiss_pairs_repeat_as_few_meetings_as_trying_every_way_would(people):
    for seed in range(5):
        tournament, rng = entered("swiss", people, rounds=people), Random(seed)
        while has_more_rounds(tournament):
            met = tournament.meetings()
            fewest = min(sum(met[pair] for pair in way) for way in pairings(tournament.entrants))
            tournament = after_a_round(tournament, rng)
            assert sum(met[frozenset(g.members)] for g in tournament.rounds[-1].tables) == fewest


def test_swiss_winners_meet_winners():
    first = [ended([f"m{n}", f"m{n + 1}"], [1, 2]) for n in range(0, 16, 2)]
    tournament = replace(entered("swiss", 16), rounds=[Round(first, [])])
    for one, other in next_round(tournament).tables:
        assert int(one[1:]) % 2 == int(other[1:]) % 2


@pytest.mark.parametrize("size", [2, 3, 4, 8])
def test_people_who_stay_together_get_every_seat_in_turn(size):
    tournament = played(entered("swiss", size, range(2, size + 1), size))
    for seat in range(size):
        assert {game.members[seat] for game in tournament.games()} == set(tournament.entrants)


@pytest.mark.parametrize("sizes", SIZES[:-1])
def test_a_knockout_sends_on_one_winner_a_table_and_gives_nobody_two_byes(sizes):
    for people in [*range(2, 40), 65, 129, 200]:
        tournament = played(entered("knockout", people, sizes), people)
        champions = [each.member for each in standings(tournament) if each.rank == 1]
        later = [*(dealt.members for dealt in tournament.rounds[1:]), champions]
        for dealt, through in zip(tournament.rounds, later, strict=True):
            assert set(dealt.byes) <= set(through)
            for game in dealt.tables:
                level = [member for member in game.members if game.finishes[member].place == 1]
                best_seed = min(level, key=tournament.entrants.index)
                assert set(game.members) & set(through) == {best_seed}
        assert set(tournament.byes().values()) <= {1}


@pytest.mark.slow
@pytest.mark.parametrize("kind", FORMATS)
def test_people_may_come_and_go_between_any_rounds(kind):
    for seed in range(20):
        rng = Random(seed)
        tournament = entered(kind, rng.randint(2, 9), rng.choice(SIZES))
        while has_more_rounds(tournament):
            tournament = after_a_round(tournament, rng)
            dealt = tournament.rounds[-1]
            is_out = kind == "knockout" and len(tournament.rounds) > 1
            assert_well_dealt(tournament, dealt, dealt.members if is_out else tournament.active)
            assert not tournament.withdrawn & set(dealt.members)
            assert tournament.entrants[-1] in {m for r in tournament.rounds for m in r.members}
            if rng.random() < 0.3:
                gone = tournament.withdrawn | {rng.choice(tournament.active)}
                tournament = replace(tournament, withdrawn=gone)
            if rng.random() < 0.3:
                late = f"late{len(tournament.rounds)}"
                tournament = replace(tournament, entrants=[*tournament.entrants, late])
        assert len(tournament.rounds) < 30


def test_a_table_of_any_size_is_worth_half_a_point_a_seat():
    rng = Random(1)
    for size in [*range(2, 9)] * 20:
        tournament = after_a_round(entered("swiss", size, range(2, size + 1)), rng)
        assert sum(each.points for each in standings(tournament)) == pytest.approx(size / 2)


def points(tournament):
    return {each.member: each.points for each in standings(tournament)}


def test_points_are_the_share_of_opponents_beaten():
    four = ["m0", "m1", "m2", "m3"]
    for game, expected in [
        (ended(four, [1, 2, 3, 4]), [1, 2 / 3, 1 / 3, 0]),
        (ended(four, [1, 1, 3, 4]), [5 / 6, 5 / 6, 1 / 3, 0]),
        (ended(four, [3, 1, 3, 1], teams=[0, 1, 0, 1]), [0, 1, 0, 1]),
        (ended(four, [1, 2, 3, 4], absent=["m0"]), [0, 1, 2 / 3, 1 / 3]),
        (ended(four, [None] * 4), [0.5] * 4),
        (Game("", four, "finished"), [0.5] * 4),
        (Game("", four, "playing"), [0] * 4),
    ]:
        assert points(with_games("swiss", [game])) == dict(zip(four, expected, strict=True))


def test_level_points_go_to_whoever_met_the_stronger_opponents_then_to_their_own_game():
    def beats(winner, loser):
        return ended([f"m{winner}", f"m{loser}"], [1, 2])

    def order(tournament):
        return [(each.member, each.rank) for each in standings(tournament)]

    rounds = [beats(0, 1), beats(2, 3), beats(5, 4)], [beats(0, 2), beats(5, 1), beats(4, 3)]
    assert order(with_games("swiss", *rounds, people=6))[:2] == [("m0", 1), ("m5", 1)]
    rounds = [beats(0, 1), beats(2, 3), beats(5, 4)], [beats(0, 3), beats(5, 2), beats(4, 1)]
    assert order(with_games("swiss", *rounds, people=6))[:2] == [("m5", 1), ("m0", 2)]
    games = [beats(1, 0), beats(0, 2), beats(0, 3), beats(1, 2), beats(3, 1), beats(2, 3)]
    assert order(with_games("round-robin", games)) == [("m1", 1), ("m0", 2), ("m2", 3), ("m3", 4)]


def test_the_runner_up_goes_through_for_a_winner_who_withdraws():
    first = [ended(["m0", "m1"], [1, 2]), ended(["m2", "m3"], [1, 2])]
    tournament = replace(with_games("knockout", first), withdrawn=frozenset({"m0"}))
    assert sorted(*next_round(tournament).tables) == ["m1", "m2"]


def test_the_top_seeds_of_a_knockout_can_meet_only_in_the_final():
    tournament = entered("knockout", 16)
    while has_more_rounds(tournament):
        games = [ended(table, [1, 1]) for table in next_round(tournament).tables]
        tournament = replace(tournament, rounds=[*tournament.rounds, Round(games, [])])
    assert sorted(tournament.rounds[-1].members) == ["m0", "m1"]
    assert sorted(tournament.rounds[-2].members) == ["m0", "m1", "m2", "m3"]
