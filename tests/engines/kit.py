"""What each game's tests hand to the conformance suite, and dice that roll as a test says."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module

from engines.core import Dice
from engines.registry import GAMES


@dataclass(frozen=True)
class Case:
    players: int
    options: dict = field(default_factory=dict)
    games: int = 3


def no_secrets(state, seat, rng):
    return state


@dataclass(frozen=True)
class Conformance:
    """Each game has one, as CONFORMANCE in tests/engines/<package>/conformance.py."""

    cases: list[Case]
    disguise: Callable
    """(state, seat or None, rng): the state with all that the seat may not know changed."""
    disguise_event: Callable = lambda state, event, seat, rng: event
    """The same for an event that holds a secret, given the state just after it."""


def package_of(game_id):
    return game_id.replace("-", "_")


def conformance_of(game_id):
    return import_module(f"tests.engines.{package_of(game_id)}.conformance").CONFORMANCE


def options_and_content(game_id, options):
    game = GAMES[game_id]
    parsed = game.options.model_validate(options)
    kind = game.content
    return parsed, kind.shipped[getattr(parsed, kind.option)]() if kind else None


class LoadedDice(Dice):
    """Draws the given values in order, and fails the test if more are wanted."""

    def __init__(self, *values):
        super().__init__(b"")
        self.values = list(values)

    def below(self, bound):
        assert self.values, f"an unexpected draw below {bound}"
        value = self.values.pop(0)
        assert 0 <= value < bound, f"{value} cannot be drawn below {bound}"
        self.draws.append((bound, value))
        return value
