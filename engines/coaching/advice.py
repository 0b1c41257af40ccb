"""What `hard` would do in a seat's place, and why."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from engines.core import Action, AnyGame, Frozen, Level, Turn, best_of

LEVEL: Level = "hard"


class Advice(Frozen, frozen=True):
    action: Action
    reason: str


@dataclass(frozen=True)
class Adviser:
    """Call it with a turn at `LEVEL`. It can be pickled, and a turn has only its seat's secrets."""

    evaluate: Callable[[Turn[Any, Any]], Sequence[float]]
    explain: Callable[[Turn[Any, Any], Action], str]

    def __call__(self, turn: Turn[Any, Any]) -> Advice:
        action = self.best(turn)
        return Advice(action, self.explain(turn, action))

    def best(self, turn: Turn[Any, Any]) -> Action:
        return best_of(turn, self.evaluate(turn))


def adviser_of(game: AnyGame) -> Adviser | None:
    coach, evaluate = game.coach, game.bot.evaluate
    return Adviser(evaluate, coach.explain) if coach and evaluate else None


def gives_hints(game: AnyGame) -> bool:
    return bool(game.coach and game.coach.gives_hints and game.bot.evaluate)
