"""What each game's tests hand to the conformance suite, and dice that roll as a test says."""

from importlib import import_module

from engines.conformance import Case, Conformance, cases, no_secrets
from engines.core import Dice
from engines.registry import GAMES

__all__ = ["Case", "Conformance", "no_secrets"]


def package_of(game_id):
    return game_id.replace("-", "_")


def conformance_of(game_id):
    """Each game has one, as CONFORMANCE in tests/engines/<package>/conformance.py."""
    return import_module(f"tests.engines.{package_of(game_id)}.conformance").CONFORMANCE


def options_and_content(game_id, options):
    return cases.options_and_content(GAMES[game_id], options)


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
