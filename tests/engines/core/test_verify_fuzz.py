"""Whatever the file, `verify` answers in a line, within a cap on memory and time."""

import json
from argparse import Namespace
from dataclasses import replace
from random import Random

import pytest

from app.cli import verify
from app.failure import Failure
from engines.core.verify import UnsoundRecord
from engines.core.verify import verify as verify_record
from engines.registry import GAMES
from tests.releases.pinned import RELEASES
from tests.support.capped import MIB, capped
from tests.support.mangling import corrupt, mangle, seeds

pytestmark = pytest.mark.slow

RECORDS = RELEASES[0].records()


def refusal(file, data):
    """None if it is sound."""
    file.write_bytes(data)
    try:
        verify.run(Namespace(record=file, max_mib=32))
    except Failure as failure:
        assert str(failure).isprintable() and len(str(failure)) < 400
        return str(failure)
    return None


def fuzz(file, seed):
    """A file that fails the test is left in place."""
    rng, refused = Random(seed), 0
    for _ in range(300):
        data = rng.choice(RECORDS)
        if rng.random() < 0.15:
            data = corrupt(data, rng)
        else:
            record = json.loads(data)
            part = record[rng.choice(["steps", "steps", "options", "content", "result"])]
            mangle(part if part and rng.random() < 0.8 else record, rng)
            data = json.dumps(record).encode()
        line = refusal(file, data)
        assert "not enough memory" not in (line or "")
        refused += line is not None
    return refused


@pytest.mark.parametrize("seed", seeds())
def test_a_mangled_record_is_sound_or_refused(seed, tmp_path):
    assert capped(fuzz, tmp_path / "record.json", seed, memory=200 * MIB, cpu_seconds=40) > 150


def bombs(file):
    good = RECORDS[0]
    return [
        refusal(file, data())
        for data in (
            lambda: b" " * (32 * MIB + 1),
            lambda: b"[" * 1_000_000,
            lambda: good.replace(b'"steps"', b'"x":' + b"9" * MIB + b',"steps"'),
            lambda: b'{"steps":[' + b"[]," * (10 * MIB) + b"[]]}",
        )
    ]


def test_bombs_are_refused(tmp_path):
    big, deep, number, wide = capped(bombs, tmp_path / "record.json", memory=200 * MIB)
    assert "over 32 MiB" in big
    assert "nested too deeply" in deep
    assert "a number is too long" in number
    assert "not enough memory" in wide


def with_huge_numbers(file):
    """Each number of a season's events in turn, since the rules count up to them."""
    record = next(r for r in map(json.loads, RECORDS) if GAMES[r["game"]].content)
    events = record["content"]["events"]
    refusals = []
    for name in ("laps", "miles", "turns", "stops", "field"):
        for numbers in ({name: 10**12}, {name: 10**12, "turns": 10**13}):
            content = record["content"] | {"events": [event | numbers for event in events]}
            refusals.append(refusal(file, json.dumps(record | {"content": content}).encode()))
    return refusals


def test_a_forged_season_cannot_keep_it_counting(tmp_path):
    refusals = capped(with_huge_numbers, tmp_path / "record.json", memory=200 * MIB)
    assert all(line.startswith("The record is not sound.") for line in refusals[1::2])


def test_the_rules_get_no_more_draws_than_the_step_records():
    def roll_on(state, dice):
        for _ in range(10**6):
            dice.below(6)
        pytest.fail("It was never stopped.")

    game = json.loads(RECORDS[0])["game"]
    with pytest.raises(UnsoundRecord, match="other draws"):
        verify_record(RECORDS[0], {game: replace(GAMES[game], setup=roll_on, rules=1)})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_windows_is_sound(encoding, tmp_path):
    text = json.dumps(json.loads(RECORDS[0]), indent=2).replace("\n", "\r\n")
    assert refusal(tmp_path / "record.json", text.encode(encoding)) is None
