"""When timers and bots act, at a table and in the simulator alike. Times are in milliseconds.

`tempo` scales what is only for show, and `awake_since` is when a resting table last woke.
"""

from collections.abc import Callable

from engines.core.bots import Choice
from engines.core.match import Match, Play
from engines.core.types import Ask, Timer

OpenedAt = Callable[[str], int]


def timer_length(timer: Timer, tempo: float = 1) -> int:
    return round(timer.seconds * 1000 * (tempo if timer.for_show else 1))


def timer_due(timer: Timer, opened_at: OpenedAt, tempo: float = 1, awake_since: int = 0) -> int:
    opened = opened_at(timer.since or timer.id)
    return (max(opened, awake_since) if timer.rests else opened) + timer_length(timer, tempo)


def choice_due(
    ask: Ask, choice: Choice, opened_at: OpenedAt, tempo: float = 1, awake_since: int = 0
) -> int:
    """A reaction time is part of the game, so neither the tempo nor a rest changes it."""
    if ask.timed:
        return opened_at(ask.id) + round(choice.delay * 1000)
    return max(opened_at(ask.id), awake_since) + round(choice.delay * 1000 * tempo)


def standing_choice(ask: Ask, earlier: Choice | None) -> Choice | None:
    """None if the bot has to think, because it has not yet or the offers have changed."""
    if ask.roll_call:
        return Choice(ask.actions[0], 0)
    return earlier if earlier and earlier.action in ask.actions else None


def play_choice(match: Match, ask: Ask, choice: Choice) -> Play:
    return match.move(ask.seat, ask.id, choice.action, round(choice.delay * 1000))
