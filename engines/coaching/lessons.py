"""One moment of a guided game: what to say, and what to point at."""

from typing import Any

from engines.coaching.advice import LEVEL, adviser_of
from engines.core import Action, AnyGame, Ask, Frozen, Lesson
from engines.core.match import Match

LEARNER = 0


class Guidance(Frozen, frozen=True):
    idea: str | None
    """None once the lesson is over."""
    ask: Ask | None = None
    action: Action | None = None


def lesson_of(game: AnyGame) -> Lesson[Any] | None:
    return game.coach.lesson if game.coach and game.bot.evaluate else None


def guidance(match: Match, memory: Any, bot_seed: str) -> Guidance:
    """It follows the position, so a learner who strays from the advice is still guided."""
    game = match.game
    lesson, adviser = lesson_of(game), adviser_of(game)
    if match.result or lesson is None or adviser is None:
        return Guidance(None)
    ask = next((ask for ask in match.asks if ask.seat == LEARNER and not ask.optional), None)
    action = adviser.best(match.turn(ask, LEVEL, memory, bot_seed)) if ask else None
    return Guidance(lesson.teach(game.public(match.state), ask, action), ask, action)
