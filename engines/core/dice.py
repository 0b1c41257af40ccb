"""Provable chance: every draw follows from a committed seed and the players' nonces."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Draw: TypeAlias = tuple[int, int]
"""A bound, and the value drawn below it."""


def commitment_to(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def dice_key(seed: bytes, nonces: Iterable[str]) -> bytes:
    return hashlib.sha256(seed + "\n".join(nonces).encode()).digest()


def bot_seed_of(seed: bytes) -> str:
    """Where a table's bots get their whims. It tells nothing of the dice."""
    return hashlib.sha256(b"bots/" + seed).hexdigest()


class Dice:
    """The draws of one step, numbered on from the game's earlier ones."""

    def __init__(self, key: bytes, drawn: int = 0) -> None:
        self._key = key
        self._first = drawn
        self.draws: list[Draw] = []

    def below(self, bound: int) -> int:
        number = self._first + len(self.draws)
        value = int.from_bytes(hmac.digest(self._key, b"%d" % number, "sha256")) % bound
        self.draws.append((bound, value))
        return value

    def pick(self, faces: Sequence[T]) -> T:
        return faces[self.below(len(faces))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
