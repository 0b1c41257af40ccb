"""Bots play each other with no server, on a clock that jumps to whatever happens next."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engines.core.bots import Choice, Level, Turn
from engines.core.dice import dice_key
from engines.core.game import AnyGame, Played
from engines.core.match import Match, Play
from engines.core.options import BaseOptions
from engines.core.record import encode_record
from engines.core.schedule import choice_due, play_choice, standing_choice, timer_due
from engines.core.types import Ask, Seat

MAX_STEPS = 50_000


class BotGame:
    """The same `name` gives the same game. With `slow`, it goes as at a table played over days."""

    def __init__(
        self,
        game: AnyGame,
        options: BaseOptions,
        content: Any,
        levels: Sequence[Level],
        name: str,
        choose: Callable[[Turn[Any, Any]], Choice] | None = None,
        *,
        slow: bool = False,
    ) -> None:
        self.levels = levels
        self.names = [f"Bot {seat + 1}" for seat in range(len(levels))]
        self.plays: list[Play] = []
        self._seed = hashlib.sha256(f"dice/{name}".encode()).digest()
        self._bot_seed = f"bots/{name}"
        self._nonces = [""] * len(levels)
        self.match = Match(game, options, content, len(levels), dice_key(self._seed, self._nonces))
        self._choose = choose or game.bot.choose
        self._memories: list[Any] = [None] * len(levels)
        self._choices: dict[str, Choice] = {}
        self._opened: dict[str, int] = {}
        self._now = 0
        self._unasked = game.slow.unasked if slow and game.slow else None
        self._awaited: Seat | None = None
        self.hand_overs = 0
        """How often the table has had to wait for a different player, from the first one on."""

    def run(self) -> "BotGame":
        for _ in self.steps():
            pass
        return self

    def steps(self) -> Iterator[Play]:
        """Yields each play just after it is applied."""
        play: Play | None = self.match.setup()
        while play is not None and len(self.plays) < MAX_STEPS:
            self._apply(play)
            yield play
            play = self._next()

    def played(self) -> Played[Any, Any]:
        events = [event for play in self.plays for event in play.events]
        return Played(self.match.state, events, self.levels)

    def record(self) -> bytes:
        plays = enumerate(self.plays, start=1)
        return encode_record(self.match, self.names, self._seed, self._nonces, plays)

    def _apply(self, play: Play) -> None:
        self.plays.append(play)
        told = self.match.apply(play, self.names if self.match.game.bot.observe else None)
        if told:
            self._memories = [
                self.match.remember(memory, told, seat)
                for seat, memory in enumerate(self._memories)
            ]

    def _next(self) -> Play | None:
        asks = [ask for ask in self.match.asks if not ask.optional]
        if self._unasked:
            for ask in asks:
                if action := self._unasked(self.match.state, ask):
                    return self.match.move(ask.seat, ask.id, action)
            # Whoever has come to the table answers all that they are asked before they go.
            asks = [ask for ask in asks if ask.seat == self._awaited] or asks
        timers = self.match.timers
        ids = [ask.id for ask in asks] + [timer.id for timer in timers]
        opened = self._opened = {name: self._opened.get(name, self._now) for name in ids}
        self._choices = {ask.id: self._choice(ask) for ask in asks}
        due = {ask.id: choice_due(ask, self._choices[ask.id], opened.__getitem__) for ask in asks}
        due |= {timer.id: timer_due(timer, opened.__getitem__) for timer in timers}
        if not due:
            return None
        first = min(due, key=due.__getitem__)
        self._now = max(self._now, due[first])
        for ask in asks:
            if ask.id == first:
                self.hand_overs += ask.seat != self._awaited
                self._awaited = ask.seat
                return play_choice(self.match, ask, self._choices[first])
        return self.match.expire(first)

    def _choice(self, ask: Ask) -> Choice:
        if choice := standing_choice(ask, self._choices.get(ask.id)):
            return choice
        level, memory = self.levels[ask.seat], self._memories[ask.seat]
        return self._choose(self.match.turn(ask, level, memory, self._bot_seed))
