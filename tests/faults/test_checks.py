"""The trial's checks can fail."""

from copy import deepcopy

import pytest

from tests.faults.alerts import Due, alerts_due, count_repeats
from tests.faults.tournaments import Played, check_standings, check_tournament

TURNS = [Due(1_000, True), Due(30_000, False), Due(40_000, True)]
CRASH = [(1_000, 3_000)]


def test_the_log_says_which_alerts_were_due():
    steps = [
        {"at": 1},
        {"at": 2, "play": {"seat": None}, "opened": {"turn 0": 2}},
        {"at": 3, "play": {"seat": 0}, "receipt": [], "opened": {"turn 0": 2}},
        {"at": 4, "play": {"seat": 0}, "receipt": [], "opened": {"turn 1": 4}},
        {"at": 5, "play": {"seat": None}},
    ]
    assert alerts_due(steps, 0) == {"start": [], "turn": [(2, True)], "end": [(5, True)]}
    assert alerts_due(steps, 1) == {"start": [(2, True)], "turn": [(4, False)], "end": [(5, True)]}


def test_an_alert_may_come_again_only_after_a_crash():
    assert count_repeats(TURNS, [2_000, 41_000], CRASH) == 0
    assert count_repeats(TURNS, [2_000, 17_000, 31_000, 41_000], CRASH) == 1


@pytest.mark.parametrize(
    ("arrivals", "complaint"),
    [
        ([2_000, 31_000], "lost"),
        ([500, 2_000, 41_000], "not due"),
        ([4_000, 19_000, 41_000], "doubled"),
        ([2_000, 2_100, 41_000], "doubled"),
        ([2_000, 17_000, 29_000, 41_000], "doubled"),
    ],
)
def test_a_wrong_alert_is_noticed(arrivals, complaint):
    with pytest.raises(AssertionError, match=complaint):
        count_repeats(TURNS, arrivals, CRASH)


MEMBERS = ["ann", "bob", "cy"]
GAME = Played("table", ["ann", "bob"], {"places": [2, 1], "winners": [1]})
TABLE = {"id": "table", "members": ["ann", "bob"], "places": [2, 1]}
PAGE = {
    "entrants": MEMBERS,
    "rounds": [{"tables": [TABLE], "byes": ["cy"]}],
    "standings": [{"member": m, "points": n} for m, n in (("bob", 1), ("cy", 1), ("ann", 0))],
}


@pytest.mark.parametrize("kind", ["swiss", "knockout"])
@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda page: page["rounds"].append(page["rounds"][0]), "lost or doubled"),
        (lambda page: page["rounds"][0]["tables"].append(TABLE), "not as it was played"),
        (lambda page: page["rounds"][0]["tables"][0]["places"].sort(), "not as it was played"),
        (lambda page: page["rounds"][0]["byes"].append("ann"), "dealt twice"),
        (lambda page: page["rounds"][0]["byes"].clear(), "left out"),
        (lambda page: page["standings"][0].update(points=2), "points disagree"),
        (lambda page: page["standings"].reverse(), "out of order"),
    ],
)
def test_a_wrong_tournament_is_noticed(kind, damage, complaint):
    page = deepcopy(PAGE) | {"format": kind}
    check_tournament(page, MEMBERS, [[GAME]])
    damage(page)
    with pytest.raises(AssertionError, match=complaint):
        check_tournament(page, MEMBERS, [[GAME]])


@pytest.mark.parametrize("games", [[], [GAME, GAME]])
def test_a_result_that_is_not_counted_once_is_noticed(games):
    rows = [{"member": m, "played": int(m != "cy"), "won": int(m == "bob")} for m in MEMBERS]
    check_standings(rows, MEMBERS, [GAME])
    with pytest.raises(AssertionError, match="lost or counted twice"):
        check_standings(rows, MEMBERS, games)
