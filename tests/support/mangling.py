"""Seeded damage to JSON and to bytes, for fuzzing."""

import json
import os

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 0.5, 1e308, float("inf"), float("nan")),
    *(10**6, 10**9, 2**31, 2**63, -(2**63) - 1, 10**40, 10**4000),
    *("", "0", "x" * 5000, "\0", "\x1b[2J\n", "\ud800", "🚗", "%s {0}"),
    *([], {}, [[]], [None], [10**9, 10**9], {"type": "x"}, json.loads("[" * 200 + "]" * 200)),
]


def seeds():
    """One, or as in GLOVEBOX_TEST_SEEDS=1-50."""
    first, _, last = os.environ.get("GLOVEBOX_TEST_SEEDS", "1").partition("-")
    return range(int(first), int(last or first) + 1)


def mangle(value, rng):
    """Changes one place in a list or a dict, at any depth."""
    while True:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        item = value[key]
        if not (isinstance(item, dict | list) and item and rng.random() < 0.9):
            break
        value = item
    way = rng.random()
    if way < 0.15:
        del value[key]
    elif way < 0.3 and isinstance(value, list):
        value.insert(rng.randrange(len(value)), item)
    elif way < 0.7 and type(item) is int:
        value[key] = rng.choice([0, -1, item + 1, -item, 10**5, 10**9, 10**18, 10**40])
    else:
        value[key] = rng.choice(ODD_VALUES)


def corrupt(data, rng):
    """Cuts, drops, repeats or overwrites some bytes."""
    start = rng.randrange(len(data))
    end = start + rng.randint(1, 40)
    middle = rng.choice([b"", data[start:end] * 2, rng.randbytes(end - start)])
    return data[:start] + middle + data[end:] if rng.random() < 0.75 else data[:start]
