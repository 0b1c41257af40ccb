"""Bots work a card out as people do: step by step, and slower where an officer faces them."""

from random import Random

from engines.core import Choice, Frozen, Level, Turn, replace
from engines.right_turn.components import (
    SEEN_FROM_THE_BACK,
    Card,
    Circle,
    Step,
    Symbol,
    destination,
    walk,
)
from engines.right_turn.view import View


class Thinker(Frozen, frozen=True):
    seconds: float
    """For an average card."""
    mirrors: float
    """The chance of using one's own left for that of an officer who faces one."""


THINKERS: dict[Level, Thinker] = {
    "easy": Thinker(seconds=10, mirrors=0.18),
    "normal": Thinker(seconds=5.5, mirrors=0.08),
    "hard": Thinker(seconds=3, mirrors=0.03),
}
GUESSING_SECONDS = (6, 14)
_A_BUZZ = 0.9
"""Only a little less than the right call, which may still follow it."""
_SLIPS_FROM_BEHIND = 0.25
"""Mirroring is this much rarer when the officer's left is also one's own."""


def choose(turn: Turn[View, None]) -> Choice:
    card, rng = turn.view.card, turn.random()
    if card is None or not turn.ask.timed:
        return Choice(turn.ask.actions[0])
    circle = [officer.symbol for officer in turn.view.circle]
    if turn.level == "random":
        symbol, seconds = rng.choice(circle), rng.uniform(*GUESSING_SECONDS)
    else:
        symbol, seconds = _work_out(circle, card, THINKERS[turn.level], rng)
    return Choice({"type": "call", "symbol": symbol}, seconds)


def evaluate(turn: Turn[View, None]) -> list[float]:
    """In cards, with time to think. No level plays by it: the game is to work this out quickly."""
    if turn.view.card is None or not turn.ask.timed:
        return [0] * len(turn.ask.actions)
    answer = destination([officer.symbol for officer in turn.view.circle], turn.view.card)
    return [
        _A_BUZZ if action["type"] == "buzz" else float(action.get("symbol") == answer)
        for action in turn.ask.actions
    ]


def _work_out(circle: Circle, card: Card, thinker: Thinker, rng: Random) -> tuple[Symbol, float]:
    here, effort = card.start, 0.0
    for step in card.steps:
        from_behind = here in SEEN_FROM_THE_BACK
        effort += (0.6 if from_behind else 0.85) + 0.1 * step.count
        slips = rng.random() < thinker.mirrors * (_SLIPS_FROM_BEHIND if from_behind else 1)
        here = walk(circle, here, _mirrored(step) if slips else step).end
    return here, thinker.seconds * effort / len(card.steps) * rng.lognormvariate(0, 0.2)


def _mirrored(step: Step) -> Step:
    return replace(step, side="left" if step.side == "right" else "right")
