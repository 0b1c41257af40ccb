"""The fuzz tests are only as good as their caps."""

import itertools

import pytest

from tests.support.capped import MIB, capped


def test_an_answer_comes_back():
    assert capped(bytes, 2) == b"\0\0"


def test_too_much_memory_fails():
    with pytest.raises(MemoryError):
        capped(bytearray, 100 * MIB, memory=50 * MIB)


@pytest.mark.slow
def test_too_much_time_fails():
    with pytest.raises(AssertionError, match="used over 1 s"):
        capped(all, itertools.repeat(True), cpu_seconds=1)
