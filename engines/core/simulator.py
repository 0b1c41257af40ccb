"""Bots play each other with no server, on a clock that jumps to whatever happens next."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from engines.core.bots import Choice, Level, Turn
from engines.core.dice import dice_key
from engines.core.game import AnyGame, Played
from engines.core.match import Match, Play
from engines.core.options import BaseOptions
from engines.core.record import encode_record
from engines.core.schedule import choice_due, play_choice, standing_choice, timer_due
from engines.core.types import Action, Ask, Seat, Told

MAX_STEPS = 50_000


def seed_called(name: str) -> bytes:
    return hashlib.sha256(f"dice/{name}".encode()).digest()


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
        outsiders: Mapping[Seat, Callable[["BotGame", Ask], Action]] | None = None,
    ) -> None:
        """`outsiders` choose for their seats in place of the game's bot."""
        self.levels = levels
        self.names = [f"Bot {seat + 1}" for seat in range(len(levels))]
        self.plays: list[Play] = []
        self.seed = seed_called(name)
        self.bot_seed = f"bots/{name}"
        self._nonces = [""] * len(levels)
        self.match = Match(game, options, content, len(levels), dice_key(self.seed, self._nonces))
        self._choose = choose or game.bot.choose
        self.memories: list[Any] = [None] * len(levels)
        self._choices: dict[str, Choice] = {}
        self.opened: dict[str, int] = {}
        self.now = 0
        self._outsiders = outsiders or {}
        self.told: Sequence[Told] = ()
        """Of the last play, if anyone listens."""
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
        return encode_record(self.match, self.names, self.seed, self._nonces, plays)

    def _apply(self, play: Play) -> None:
        self.plays.append(play)
        is_heard = self.match.game.bot.observe or self._outsiders
        told = self.told = self.match.apply(play, self.names if is_heard else None)
        if told:
            self.memories = [
                self.match.remember(memory, told, seat) for seat, memory in enumerate(self.memories)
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
        opened = self.opened = {name: self.opened.get(name, self.now) for name in ids}
        self._choices = {ask.id: self._choice(ask) for ask in asks}
        due = {ask.id: choice_due(ask, self._choices[ask.id], opened.__getitem__) for ask in asks}
        due |= {timer.id: timer_due(timer, opened.__getitem__) for timer in timers}
        if not due:
            return None
        first = min(due, key=due.__getitem__)
        self.now = max(self.now, due[first])
        for ask in asks:
            if ask.id == first:
                self.hand_overs += ask.seat != self._awaited
                self._awaited = ask.seat
                return play_choice(self.match, ask, self._choices[first])
        return self.match.expire(first)

    def _choice(self, ask: Ask) -> Choice:
        if choice := standing_choice(ask, self._choices.get(ask.id)):
            return choice
        if outsider := self._outsiders.get(ask.seat):
            return Choice(outsider(self, ask))
        level, memory = self.levels[ask.seat], self.memories[ask.seat]
        return self._choose(self.match.turn(ask, level, memory, self.bot_seed))
