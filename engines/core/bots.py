"""Bots get what a player gets, and never see the state."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeAlias, TypeVar, get_args

from engines.core.types import Action, Ask, Frozen, Seat, Told

View = TypeVar("View")
Memory = TypeVar("Memory")

Level: TypeAlias = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True, slots=True)
class Turn(Generic[View, Memory]):
    """All that a bot knows when it is asked. It can be pickled for a worker process."""

    level: Level
    ask: Ask
    view: View
    private: Any
    memory: Memory | None
    """None until `observe` has made one. A stand-in has seen nothing from before it sat down."""
    options: Any
    content: Any
    seed: str
    """The bot's own, for the whole game."""

    @property
    def seat(self) -> Seat:
        return self.ask.seat

    def random(self) -> Random:
        """A new generator, the same on any node for this bot and this ask."""
        return Random(f"{self.seed}/{self.ask.id}")


class Choice(Frozen, frozen=True):
    action: Action
    delay: float = 0.8
    """Seconds from the ask's appearing. For a timed ask, the reaction time."""


@dataclass(frozen=True)
class Bot(Generic[View, Memory]):
    choose: Callable[[Turn[View, Memory]], Choice]
    observe: Callable[[Memory | None, Told, Seat], Memory | None] | None = None
    """Folds each event that the seat is told into a new memory."""
    searching_levels: frozenset[Level] = frozenset()
    """Levels that may think for over a millisecond, and so run in a worker process."""


def at_random(turn: Turn[Any, Any]) -> Choice:
    return Choice(turn.random().choice(turn.ask.actions))
