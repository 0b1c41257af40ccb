"""Turning wanted odds into rows of rolls."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, groupby
from math import exp
from typing import TypeVar

from engines.grandstand.components import ROLLS, Column, Outcome, Row

T = TypeVar("T")


def column_of(results: Iterable[T]) -> Column[T]:
    """From the result of each roll in turn."""
    rows, low = [], 0
    for result, run in groupby(results):
        size = len(list(run))
        rows.append(Row(low, low + size - 1, result))
        low += size
    return tuple(rows)


def shared_out(weights: Mapping[T, float], rolls: int = ROLLS) -> list[T]:
    """A result for each of so many rolls, in proportion to its weight."""
    total = sum(weights.values())
    results: list[T] = []
    for result, so_far in zip(weights, accumulate(weights.values()), strict=True):
        results += [result] * (round(rolls * so_far / total) - len(results))
    return results


def outcomes(
    faces: Sequence[int], mean: float, deviation: float, mech: int = 0, crash: int = 0
) -> Column[Outcome]:
    """The faces in their order, with about this mean and deviation, then the rolls for trouble."""
    points = shared_out(_bell(faces, mean, deviation), ROLLS - mech - crash)
    results: list[Outcome] = [*points]
    results += ["MECH"] * mech
    results += ["CRASH"] * crash
    return column_of(results)


def _bell(faces: Sequence[int], mean: float, deviation: float) -> dict[int, float]:
    # The faces cut a bell curve's tails off, so its lean and width are found by nudging them.
    lean = narrowness = 0.0
    for _ in range(25):
        weights = {face: exp(lean * face - narrowness * (face - mean) ** 2) for face in faces}
        total = sum(weights.values())
        got = sum(face * weight for face, weight in weights.items()) / total
        variance = sum((face - got) ** 2 * weight for face, weight in weights.items()) / total
        lean += (mean - got) / deviation**2 / 2
        narrowness += (variance - deviation**2) / deviation**4 / 3
    return weights
