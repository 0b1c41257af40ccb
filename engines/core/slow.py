"""How a game is played over days, when each hand-over between people may cost one of them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from engines.core.types import Action, Ask, Json

State = TypeVar("State")
Options = TypeVar("Options")


def _nothing(*_: object) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class SlowPlay(Generic[State, Options]):
    options: Json = field(default_factory=dict)
    """What a slow table has in place of the usual defaults."""
    unasked: Callable[[State, Ask], Action | None] = _nothing
    """The action to play for a person without waiting: it is forced, or their standing order.

    Everyone sees that it came at once, so it must not depend on a secret.
    """
    turns: Callable[[Options, int], int | None] = _nothing
    """About how many hand-overs a game has, given its options and number of players."""
