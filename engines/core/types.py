"""The values that pass between a game and the table."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace as replace

T = TypeVar("T")

Seat: TypeAlias = int
Json: TypeAlias = dict[str, Any]
Action: TypeAlias = Json
"""Always has a "type"."""
Result: TypeAlias = Json
"""Always has "winners", a list of seats."""
Names: TypeAlias = Sequence[str]
Offer: TypeAlias = tuple[Action, Json]
"""An action with its hint."""


class Frozen(Struct, frozen=True):
    """The base of states and their parts. Change one with `replace`."""


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class BaseEvent(Struct, frozen=True, tag=_snake_case, omit_defaults=True):
    """An outcome, stored for good: `SwappedPlaces` is {"type": "swapped_places", ...}.

    Once released, an event keeps its name and fields. A new field needs a default.
    """


class Ask(Frozen, frozen=True):
    """A decision that one seat may make now."""

    id: str
    """Stable while open, never reused, unique among asks and timers, independent of secrets."""
    seat: Seat
    kind: str
    """Names the sort of decision, for the board and for first-time help."""
    prompt: str
    """Said to the seat, but public: "Dirt or asphalt?"."""
    doing: str
    """Follows the seat's name for everyone else: "is guessing"."""
    actions: Sequence[Action]
    hints: Sequence[Json]
    """One for each action: its "label", and whatever the board needs to preview it."""
    optional: bool = False
    """An offer. Nothing waits for it; clocks and bots ignore it."""
    timed: bool = False
    """A race: the move carries a reaction time, and no turn clock answers it."""
    roll_call: bool = False
    """Bots and absent players give the first action once everyone present has answered."""
    host_only: bool = False
    """Offer it to every seat; the table shows it to the host, or to all if the host is away."""


class Timer(Frozen, frozen=True):
    """Something that happens by itself. Its deadline is fixed when its id first appears."""

    id: str
    seconds: float
    for_show: bool = False
    """A pause for effect, which the table's pace scales. Otherwise it is a rule's clock."""
    shown_as: str | None = None
    """If set, everyone is sent the time left, under this name. Otherwise the timer is secret."""
    since: str | None = None
    """Counts from when this other open ask or timer appeared."""
    patient: bool = False
    """A rule's clock that, like a pause for effect, starts afresh after the table has rested."""

    @property
    def rests(self) -> bool:
        return self.for_show or self.patient


class Move(Frozen, frozen=True):
    """One of the actions that `ask` offered."""

    seat: Seat
    ask: Ask
    action: Action
    ms: int | None = None
    """The reaction time that counts. Set exactly when the ask is timed."""


class Told(Frozen, frozen=True):
    """An event as someone may know it.

    `text` goes into the log, which is sent again on reconnecting. `data` is sent only once.
    """

    type: str
    text: str
    data: Json = {}
    only: Seat | None = None
    seen: Json = {}
    """What the views show at this moment, for bots to remember. It is never sent."""


def menu(offers: Iterable[Offer]) -> tuple[Sequence[Action], Sequence[Json]]:
    """An ask's actions and hints: `Ask(id, seat, kind, prompt, doing, *menu(offers))`."""
    actions, hints = zip(*offers, strict=True)
    return actions, hints


def highest(scores: Sequence[int]) -> list[int]:
    """The index of each that has the best score."""
    best = max(scores)
    return [index for index, score in enumerate(scores) if score == best]


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
