import json
import sys

import pytest

from engines.core import simulator

SHORT = ("simulate", "off-road", "--games", 3, "--option", "sections=12")


@pytest.fixture
def simulate(glovebox):
    def run(*flags):
        outcome = glovebox(*SHORT, "--json", *flags)
        assert (outcome.status, outcome.err) == (0, "")
        return json.loads(outcome.out)

    return run


def records_in(folder):
    return [json.loads(file.read_bytes()) for file in sorted(folder.iterdir())]


def test_the_json_report_adds_up_the_records_that_it_keeps(simulate, glovebox, tmp_path):
    folder = tmp_path / "new" / "folder"
    report, records = simulate("--players", 3, "--records", folder), records_in(folder)
    winners = [seat for record in records for seat in record["result"]["winners"]]
    expected = {
        "game": "off-road",
        "games": 3,
        "players": 3,
        "unfinished": 0,
        "steps": sum(len(record["steps"]) for record in records),
        "wins": [winners.count(seat) for seat in range(3)],
    }
    assert {name: report[name] for name in expected} == expected
    assert report["seconds"] > 0 and report["stats"]["per_game"]["turns"] > 0
    assert [glovebox("verify", file).status for file in folder.iterdir()] == [0, 0, 0]


def test_the_same_seed_gives_the_same_games_and_another_gives_others(simulate, tmp_path):
    for folder, seed in (("a", "7"), ("b", "7"), ("c", "sieben ü")):
        simulate("--seed", seed, "--records", tmp_path / folder)
    a, b, c = (records_in(tmp_path / folder) for folder in "abc")
    assert a == b
    assert len({record["seed"] for record in a + c}) == 6


def test_one_level_serves_all_seats_and_a_list_sets_their_number(simulate):
    assert simulate("--bots", "easy", "--players", 4)["bots"] == ["easy"] * 4
    assert simulate("--bots", "hard, Easy,random")["bots"] == ["hard", "easy", "random"]


def test_options_may_be_numbers_words_flags_or_lists(simulate, tmp_path):
    given = ["course=by-hand", "equal_turns=false", "second_chances=[0,2]"]
    simulate(*(f"--option={option}" for option in given), "--records", tmp_path)
    assert records_in(tmp_path)[0]["options"] == {
        "sections": 12,
        "course": "by-hand",
        "equal_turns": False,
        "second_chances": [0, 2],
        "study_seconds": None,
    }


def test_slow_starts_from_the_slow_set_up_and_counts_fewer_hand_overs(glovebox):
    def hand_overs(*flags):
        outcome = glovebox("simulate", "road-builder", "--games", 2, "--json", *flags)
        return json.loads(outcome.out)["hand_overs"]["mean"]

    assert hand_overs("--slow") < hand_overs("--slow", "--option", "rounds=4") < hand_overs()
    assert "cannot be played over days" in glovebox("simulate", "right-turn", "--slow").err


def test_a_game_that_does_not_end_is_counted_as_unfinished(simulate, monkeypatch):
    monkeypatch.setattr(simulator, "MAX_STEPS", 5)
    report = simulate()
    assert (report["unfinished"], report["steps"], report["wins"]) == (3, 15, [0, 0])


def test_without_json_the_report_is_lines_of_text(glovebox):
    lines = [line.split() for line in glovebox(*SHORT).out.splitlines()]
    assert ["games:", "3"] in lines and ["unfinished:", "0"] in lines


def test_progress_shows_on_a_terminal_and_stays_out_of_the_json(glovebox, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    outcome = glovebox(*SHORT, "--json")
    assert "Game 3 of 3" in outcome.err and json.loads(outcome.out)["games"] == 3


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--games", "0"], "from 1 up"),
        (["--games", "many"], "from 1 up"),
        (["--players", "5"], "2 to 4 players"),
        (["--players", "9" * 20], "2 to 4 players"),
        (["--players", "3", "--bots", "easy,hard"], "2 levels, but --players is 3"),
        (["--bots", "genius"], "no level is called 'genius'"),
        (["--option", "sections"], "KEY=VALUE"),
        (["--option", "sections=13"], "sections: it must be 12, 24 or 36"),
        (["--option", "laps=2"], "laps: there is no such setting"),
        (["--option", "study_seconds=NaN"], "study_seconds"),
        (["--option", "course=" + "[" * 10**4], "course"),
        (["--records", __file__], __file__),
    ],
    ids=range(12),
)
def test_a_bad_flag_names_its_cause(glovebox, flags, cause):
    outcome = glovebox(*SHORT, *flags)
    assert outcome.status and not outcome.out
    assert cause in outcome.err


def test_an_unknown_game_lists_the_known_ones(glovebox):
    outcome = glovebox("simulate", "chess")
    assert outcome.status and "off-road" in outcome.err


def test_options_that_do_not_suit_the_players_are_explained(glovebox):
    outcome = glovebox("simulate", "road-builder", "--players", 3, "--option", "mode=teams")
    assert outcome.status == 1 and "eam" in outcome.err
