"""A position: the circle, the cards, and the round in hand."""

from typing import Literal, TypeAlias

from engines.core import Frozen, Seat
from engines.right_turn import events as ev
from engines.right_turn.components import DECK, Card, Symbol, destination
from engines.right_turn.options import Options

CARDS_TO_WIN = 6

Phase: TypeAlias = Literal["ready", "countdown", "calling", "tracing", "over"]


class State(Frozen, frozen=True):
    options: Options
    won: tuple[int, ...]
    deck: tuple[Card, ...]
    """In no order that matters: a card is drawn only at the moment it is turned."""
    circle: tuple[Symbol, ...] = ()
    phase: Phase = "ready"
    attempt: int = 0
    """Counts rounds and stopped countdowns, to keep ids apart."""
    ready: tuple[Seat, ...] = ()
    card: Card | None = None
    calls: tuple[ev.Called, ...] = ()
    """Secret until the round has ended."""
    buzzes: tuple[ev.Buzzed, ...] = ()
    """Those that no call has followed yet."""
    held_open: bool = False
    outcome: ev.RoundEnded | None = None
    must_score_to_win: bool = False

    @property
    def seats(self) -> range:
        return range(len(self.won))

    @property
    def decided(self) -> bool:
        return self.outcome is not None and (max(self.won) >= CARDS_TO_WIN or not self.deck)

    @property
    def answer(self) -> Symbol:
        assert self.card is not None
        return destination(self.circle, self.card)

    def buzz_of(self, seat: Seat) -> ev.Buzzed | None:
        return next((buzz for buzz in self.buzzes if buzz.seat == seat), None)

    def callers(self) -> list[Seat]:
        """Who may still call."""
        if self.held_open:
            return sorted(buzz.seat for buzz in self.buzzes)
        called = {call.seat for call in self.calls}
        return [seat for seat in self.seats if seat not in called]

    def right_calls(self) -> list[ev.Called]:
        answer = self.answer
        return [call for call in self.calls if call.symbol == answer]


def initial(options: Options, content: None, players: int) -> State:
    return State(options, (0,) * players, DECK[: options.cards])
