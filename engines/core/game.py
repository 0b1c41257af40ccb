"""A game: a handful of pure functions over frozen state."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from engines.core.bots import Bot, Coach, Level
from engines.core.content import ContentKind
from engines.core.dice import Dice
from engines.core.files import GameFiles
from engines.core.options import BaseOptions
from engines.core.reports import Reports
from engines.core.slow import SlowPlay
from engines.core.types import Ask, BaseEvent, Json, Move, Names, Result, Seat, Timer, Told

State = TypeVar("State")
Event = TypeVar("Event", bound=BaseEvent)
Options = TypeVar("Options", bound=BaseOptions)


@dataclass(frozen=True)
class About:
    name: str
    tagline: str
    min_players: int
    max_players: int
    minutes: int
    """How long a game with the default options takes."""
    min_age: int
    rotates_on_rematch: bool = False


@dataclass(frozen=True)
class Played(Generic[State, Event]):
    """A simulated game, once over."""

    state: State
    events: Sequence[Event]
    levels: Sequence[Level]


@dataclass(frozen=True)
class Statistics(Generic[State, Event]):
    """The game's own part of what `glovebox simulate` prints."""

    measure: Callable[[Played[State, Event]], Any]
    summarise: Callable[[list[Any]], Json]


@dataclass(frozen=True)
class League(Generic[State, Event]):
    """What the host of a long competition may do. Each raises IllegalAction if it cannot now."""

    correct: Callable[[State, Seat, int, str], Sequence[Event]]
    """Adds points to a seat, or takes them away, for a stated reason."""
    admit: Callable[[State], Sequence[Event]]
    """Adds a seat after the last."""


@dataclass(frozen=True)
class OlderRules:
    new_fields: Collection[str] = ()
    """Fields that events have gained since."""
    changed_moves: Mapping[str, Collection[str]] = field(default_factory=dict)
    """Types of action that are now offered or answered differently, with the events they gave."""


def _nothing(*_: object) -> list[Any]:
    return []


def _no_secrets(state: object, seat: Seat) -> None:
    return None


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[State, Event, Options]):
    id: str
    about: About
    rules: int
    """The engine's version. Raise it when `decide` would answer an old move differently."""
    older_rules: Mapping[int, OlderRules] = field(default_factory=dict)
    """How each earlier version differed. `verify` decides no step again of one that is not here."""
    options: type[Options]
    events: Any
    """The union of the game's event classes."""

    initial: Callable[[Options, Any, int], State]
    """From options, content and the number of players, before any event. Raises CannotStart."""
    setup: Callable[[State, Dice], Sequence[Event]]
    decide: Callable[[State, Move, Dice], Sequence[Event]]
    """Is given only actions that an open ask offered."""
    evolve: Callable[[State, Event], State]
    """No chance, no choice, cannot fail."""
    asks: Callable[[State], Sequence[Ask]]
    timers: Callable[[State], Sequence[Timer]] = _nothing
    expire: Callable[[State, Timer, Dice], Sequence[Event]] = _nothing
    interrupt: Callable[[State, Dice], Sequence[Event]] = _nothing
    """What a pause does to the game, if anything."""

    public: Callable[[State], Any]
    """Lists what may be seen; never "the state minus its secrets"."""
    private: Callable[[State, Seat], Any] = _no_secrets
    revealed: Callable[[State], Any]
    """The public view's shape with the secrets filled in, for the replay."""
    tell: Callable[[State, Event, Names], Sequence[Told]]
    """What may be known of an event, given the state just after it."""
    result: Callable[[State], Result | None]
    leaders: Callable[[State], Sequence[Seat]]
    """Who is ahead, for a game ended early."""
    merits: Callable[[State], Sequence[Any]] = _nothing
    """How well each seat has done, as values that compare: the greater, the better its place.

    Team-mates have the same. Without it, all who did not win share a place.
    """

    bot: Bot[Any, Any]
    coach: Coach[State] | None = None
    """With the bot's `evaluate`, it gives the game hints, reviews and a guided game."""
    seat_labels: Callable[[Options, int], Sequence[str]] = _nothing
    """What each seat means in the waiting room, such as its team."""
    option_words: Callable[[Options, Any], dict[str, str | None]] = lambda options, content: {}
    """How the waiting room says an option, by name, where its title and value would not do."""
    slow: SlowPlay[State, Options] | None = field(default_factory=SlowPlay)
    """None for a race of reactions, which cannot be played over days."""
    content: ContentKind[Any] | None = None
    reports: Reports[State] | None = None
    league: League[State, Event] | None = None
    statistics: Statistics[State, Event] | None = None
    files: GameFiles | None = None
    """None for a game whose files are in this project's own folders."""

    @property
    def located(self) -> GameFiles:
        return self.files or GameFiles.in_project(self.id)

    @property
    def has_secrets(self) -> bool:
        """Whether one seat may know what another may not."""
        return self.private is not _no_secrets


AnyGame: TypeAlias = Game[Any, Any, Any]
