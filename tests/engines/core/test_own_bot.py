"""A user's file in `glovebox simulate`, and the page that teaches how to write one."""

import json
import re

import pytest

from tests.support.server import PROJECT

FIRST = "def choose(state, ask):\n    return ask['actions'][0]\n"


@pytest.fixture
def simulate(glovebox, tmp_path):
    def run(source, *flags, game="off-road", games=2, rival="easy"):
        file = tmp_path / "My Bot.py"
        file.write_bytes(source if isinstance(source, bytes) else source.encode())
        return glovebox("simulate", game, "--bots", f"{file},{rival}", "--games", games, *flags)

    return run


@pytest.mark.slow
def test_the_manuals_first_bot_loses_to_easy_and_its_last_beats_it(simulate):
    first, last = re.findall("```python\n(.+?)```", (PROJECT / "docs/bots.md").read_text(), re.S)
    assert len(first.splitlines()) == 10
    rates = [
        json.loads(simulate(source, "--swap", "--json", games=60).out)["win_rates"][0]
        for source in (first, last)
    ]
    assert rates[0]["rate"] < 0.5 and rates[1]["rate"] - rates[1]["margin"] > 0.7


@pytest.mark.parametrize("game", ["road-builder", "scarlet-thunder", "right-turn", "grandstand"])
def test_a_file_plays_every_game_and_its_printing_stays_out_of_the_json(simulate, game):
    source = "def choose(state, ask):\n    print(state['seq'])\n    return ask['actions'][0]\n"
    outcome = simulate(source, "--json", game=game, games=1)
    assert outcome.status == 0 and outcome.err
    assert json.loads(outcome.out)["unfinished"] == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_works(simulate, encoding):
    assert simulate(f"# café\n{FIRST}".replace("\n", "\r\n").encode(encoding)).status == 0


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("x = 1\ndef choose(state, ask)\n    pass\n", ["line 2", "SyntaxError"]),
        ("def choose(state, ask):\nreturn 1\n", ["line 2", "IndentationError"]),
        ("\n\nimport no_such_module\n", ["line 3", "no_such_module"]),
        ("import json\ndef choose(s, a):\n    return json.loads('{')\n", ["line 3", "'study'"]),
        ("def f(s):\n    return s['x']\ndef choose(s, a):\n    f(s)\n", ["line 2", "KeyError"]),
        ("\ndef choose(state):\n    pass\n", ["line 2", "def choose(state, ask)"]),
        ("def choose(s, a):\n    raise SystemExit\n", ["line 2", "SystemExit"]),
        ("def pick(state, ask): ...\n", ["must define", "choose(state, ask)"]),
        ("def choose(s, a): ...\n", ["returned None", "Remember the road", '{"type": "ready"}']),
        ("def choose(s, a):\n    return {1}\n", ["returned {1}", "not offered"]),
        (
            "def choose(s, a):\n    a['actions'][0]['type'] = 'win'\n    return a['actions'][0]\n",
            ["'win'", "not offered", "seat 0"],
        ),
    ],
    ids=range(11),
)
def test_a_mistake_names_the_line_or_the_decision(simulate, source, said):
    outcome = simulate(source)
    assert outcome.status == 1 and "My Bot.py" in outcome.err and "Traceback" not in outcome.err
    assert [words for words in said if words not in outcome.err] == []


def test_a_missing_file_is_named(glovebox):
    assert "nowhere.py" in glovebox("simulate", "off-road", "--bots", "nowhere.py,easy").err


def test_with_swap_wins_follow_the_bot_and_not_the_seat(glovebox, tmp_path):
    flags = "--bots", "hard,random", "--games", 6, "--swap", "--records", tmp_path, "--json"
    report = json.loads(glovebox("simulate", "right-turn", *flags).out)
    winners = [json.loads(f.read_bytes())["result"]["winners"] for f in sorted(tmp_path.iterdir())]
    assert winners == [[0], [1]] * 3 and report["wins"] == [6, 0]
    # Wilson's interval for 6 of 6 starts at 0.6097.
    assert report["win_rates"][0] == {"bot": "hard", "rate": 1, "margin": 0.3903}


def test_hints_and_reviews_can_be_measured(glovebox):
    flags = "--bots", "hints,random", "--games", 4, "--review", "--json"
    following, guessing = json.loads(glovebox("simulate", "off-road", *flags).out)["reviews"]
    assert following["loss_a_decision"] < guessing["loss_a_decision"] / 3
    assert "no hints" in glovebox("simulate", "right-turn", "--bots", "hints").err
