"""Bots get what a player gets, and never see the state. A coach puts their judgement into words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import exp
from random import Random
from typing import Any, Generic, Literal, TypeAlias, TypeVar, get_args

from engines.core.types import Action, Ask, Frozen, Json, Seat, Told

View = TypeVar("View")
Memory = TypeVar("Memory")
State = TypeVar("State")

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
    evaluate: Callable[[Turn[View, Memory]], Sequence[float]] | None = None
    """What each offered action is worth to the seat, as that level sees it. More is better.

    At `hard` it is what hints and reviews go by, so `hard` should choose by `best_of` it.
    """
    seen: Callable[[Told, View, Any], Json] | None = None
    """Makes `Told.seen` again from the view and the secrets that came with it over a network."""


class Remark(Frozen, frozen=True):
    """A line in a seat's review, on something that was not one decision."""

    text: str
    went_well: bool


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[View]):
    """A guided first game: the learner sits in seat 0, with one bot."""

    seed: str
    """Fixes the dice, and so the game that the coach's advice leads to."""
    teach: Callable[[View, Ask | None, Action | None], str | None]
    """What to say, given the learner's decision and the advice, if one is open. None ends it."""
    options: Json = field(default_factory=dict)
    rival: Level = "easy"
    pace: Literal["normal", "fast"] = "normal"


def _no_remark(*_: object) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[State]):
    """What hints and reviews need besides the bot's `evaluate`. It must be able to be pickled."""

    explain: Callable[[Turn[Any, Any], Action], str]
    """Why this action, one of the best, is good."""
    slight: float
    """A loss of this much of `evaluate`'s measure, or less, is no mistake."""
    chances: Callable[[State], Sequence[float]]
    """Each seat's chance of winning, for the chart and for luck. Used only once a game is over."""
    remark: Callable[[State, Any, Seat], Remark | None] = _no_remark
    """On an event, given the state just after it."""
    gives_hints: bool = True
    """False for a race of reactions."""
    lesson: Lesson[Any] | None = None


def shares(scores: Sequence[float], doubt: float) -> list[float]:
    """Chances that add up to 1. A lead of `doubt` over one rival wins about three times in four."""
    weights = [exp((score - max(scores)) / doubt) for score in scores]
    return [weight / sum(weights) for weight in weights]


def best_of(turn: Turn[Any, Any], values: Sequence[float], rng: Random | None = None) -> Action:
    """One of the actions that are worth most."""
    best = max(values) - 1e-9
    offers = zip(turn.ask.actions, values, strict=True)
    return (rng or turn.random()).choice([action for action, value in offers if value >= best])


def at_random(turn: Turn[Any, Any]) -> Choice:
    return Choice(turn.random().choice(turn.ask.actions))
