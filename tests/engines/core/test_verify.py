import json
import subprocess
import sys
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from engines.core.simulator import BotGame
from engines.core.verify import UnsoundRecord, verify
from engines.registry import GAMES
from tests.engines.kit import options_and_content, package_of


@cache
def encoded_record():
    table = GAMES["off-road"], *options_and_content("off-road", {"sections": 12})
    return BotGame(*table, ["easy", "normal"], "verify").run().record()


@pytest.fixture
def record():
    return json.loads(encoded_record())


@pytest.fixture
def check(glovebox, tmp_path):
    def run(record):
        file = tmp_path / "record.json"
        file.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        return glovebox("verify", file)

    return run


def steps_of(record, kind):
    return [step for step in record["steps"][1:] if step["action"]["type"] == kind]


def assert_fails_at(outcome, step):
    assert (outcome.status, outcome.out) == (1, "")
    assert f"Step {step['seq']}:" in outcome.err


def test_a_sound_record_passes_and_the_checks_are_named(check, record):
    outcome, steps = check(record), len(record["steps"])
    assert outcome.status == 0
    for named in ("commitment", "draws", f"{steps} of {steps} steps", "result"):
        assert named in outcome.out


def test_any_altered_draw_is_named(check, record):
    for step in record["steps"]:
        for draw in step["draws"]:
            bound, value = draw
            draw[1] = (value + 1) % bound
            assert_fails_at(check(record), step)
            draw[1] = value


def test_any_altered_guess_is_named(check, record):
    for step in steps_of(record, "guess"):
        said = step["action"]["surface"]
        step["action"]["surface"] = "dirt" if said == "asphalt" else "asphalt"
        assert_fails_at(check(record), step)
        step["action"]["surface"] = said


@pytest.mark.parametrize(
    "alter",
    [
        lambda step: step["draws"].clear(),
        lambda step: step["draws"].append([1, 0]),
        lambda step: step["draws"][0].__setitem__(0, 0),
        lambda step: step["action"].update(type="ready"),
        lambda step: step["action"].update(luck=True),
        lambda step: step.update(seat=1 - step["seat"]),
        lambda step: step.update(seat=None),
        lambda step: step.update(action=None),
        lambda step: step.update(ms=5),
        lambda step: step.update(rules=0),
        lambda step: step.update(rules=99),
        lambda step: step["events"].clear(),
        lambda step: step["events"][0].update(roll=3 if step["events"][0]["roll"] != 3 else 1),
        lambda step: step["events"][0].update(extra=1),
        lambda step: step["events"].append({"type": "finished", "seat": 0}),
        lambda step: step["events"].append({"type": "never_heard_of"}),
        lambda step: step.update(draws=[["six", 1]]),
        lambda step: step.pop("events"),
    ],
)
def test_an_altered_roll_is_named(check, record, alter):
    step = steps_of(record, "roll")[4]
    alter(step)
    assert_fails_at(check(record), step)


def test_of_two_bad_steps_the_first_is_named(check, record):
    first, *_, last = steps_of(record, "guess")
    first["events"] = last["events"] = []
    assert_fails_at(check(record), first)


def test_a_missing_or_repeated_step_is_noticed(check, record):
    steps = record["steps"]
    assert_fails_at(check(record | {"steps": steps[:8] + steps[9:]}), steps[9])
    assert_fails_at(check(record | {"steps": steps[:9] + steps[8:]}), steps[8])
    assert "before the game is over" in check(record | {"steps": steps[:-1]}).err


def test_another_seed_fails_the_commitment_or_else_the_first_draw(check, record):
    record["seed"] = bytes(32).hex()
    assert "does not match the commitment" in check(record).err
    record["commitment"] = sha256(bytes(32)).hexdigest()
    assert_fails_at(check(record), record["steps"][0])


def test_another_nonce_fails_the_first_draw(check, record):
    record["nonces"][1] = "mine"
    assert_fails_at(check(record), record["steps"][0])


def test_another_result_fails_the_last_step(check, record):
    record["result"]["winners"] = [
        seat for seat in (0, 1) if seat not in record["result"]["winners"]
    ]
    assert_fails_at(check(record), record["steps"][-1])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 1, not 2"),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"options": {"sections": 5}}, "sections"),
        ({"options": {"a\n\x1bb": 1}}, "a??b"),
        ({"seed": "zz"}, "hexadecimal"),
        ({"nonces": [""]}, "one nonce for each player"),
        ({"nonces": ["a\nb", ""]}, "A nonce"),
        ({"players": ["A"], "nonces": [""]}, "not played by 1"),
        ({"steps": []}, "before the game is over"),
    ],
)
def test_a_bad_heading_names_its_cause(check, record, change, cause):
    outcome = check(record | change)
    assert outcome.status == 1 and cause in outcome.err


def test_steps_made_under_older_rules_are_folded_and_the_report_says_so(record):
    newer = {"off-road": replace(GAMES["off-road"], rules=GAMES["off-road"].rules + 1)}
    assert f"0 of {len(record['steps'])} steps" in " ".join(verify(encoded_record(), newer))
    steps_of(record, "roll")[0]["draws"][0][1] += 1
    with pytest.raises(UnsoundRecord, match="does not follow from the seed"):
        verify(json.dumps(record).encode(), newer)


@pytest.mark.parametrize(
    "garbage",
    [
        b"",
        b"null",
        b"[]",
        b"{}",
        b"\xff\xfe",
        b'{"game": "\\ud800"}',
        b'{"content":' + b"[" * 10**5,
    ],
    ids=range(7),
)
def test_garbage_is_not_a_record(check, garbage):
    outcome = check(garbage)
    assert outcome.status == 1 and "not a Glovebox record" in outcome.err


def test_a_missing_file_or_a_folder_is_named(glovebox, tmp_path):
    for path in (tmp_path / "none.json", tmp_path):
        outcome = glovebox("verify", path)
        assert outcome.status == 1 and str(path) in outcome.err


def test_a_damaged_file_gets_one_line(check):
    rng, refused = Random(0), 0
    for _ in range(150):
        data = bytearray(encoded_record())
        start = rng.randrange(len(data))
        data[start : start + rng.randrange(1, 9)] = rng.randbytes(rng.randrange(3))
        outcome = check(bytes(data))
        refused += outcome.status
        assert len(outcome.err.splitlines()) == outcome.status
    assert refused > 140


ODD_VALUES = [None, True, -1, 0, 10**30, 0.5, "", "x\ny\x1b", [], [[]], {}, {"type": "timer"}]


def put_an_odd_value_somewhere(value, rng):
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if value[key] and isinstance(value[key], dict | list) and rng.random() < 0.85:
        put_an_odd_value_somewhere(value[key], rng)
    else:
        value[key] = rng.choice(ODD_VALUES)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
def test_odd_values_anywhere_in_any_games_record_get_one_printable_line(check, game_id):
    folder, rng, refused = Path(__file__).parents[1] / package_of(game_id), Random(0), 0
    sound = min(folder.glob("record*.json")).read_text()
    for _ in range(100):
        record = json.loads(sound)
        put_an_odd_value_somewhere(record, rng)
        outcome = check(record)
        refused += outcome.status
        assert outcome.status in (0, 1) and outcome.err.isprintable()
    assert refused > 50


@pytest.mark.slow
def test_the_real_process_exits_with_0_or_1(record, tmp_path):
    file = tmp_path / "record.json"
    for expected in (0, 1):
        file.write_text(json.dumps(record))
        done = subprocess.run([sys.executable, "-m", "app", "verify", file], capture_output=True)
        assert done.returncode == expected and b"Traceback" not in done.stderr
        record["steps"][3]["events"] = []
