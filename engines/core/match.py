"""One game in progress. The server, the simulator and the verifier all drive games through it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec

from engines.core.bots import Level, Turn
from engines.core.dice import Dice, Draw
from engines.core.errors import IllegalAction, StaleAsk
from engines.core.game import AnyGame, League
from engines.core.options import BaseOptions
from engines.core.types import Action, Ask, Frozen, Move, Names, Result, Seat, Timer, Told
from engines.core.wording import say

_encode_sorted = msgspec.json.Encoder(order="sorted").encode
_UNKNOWN = object()


class Play(Frozen, frozen=True):
    """One step of the game: what someone intended, what chance did, and what came of it.

    Without a seat, the action is None for the set-up, or of type "timer", "pause", "end",
    or in a league "correct" or "admit".
    """

    rules: int
    seat: Seat | None
    action: Action | None
    draws: Sequence[Draw]
    events: Sequence[Any]
    key: str | None = None
    ms: int | None = None


@cache
def _events_decoder(events: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(list[events])


def decode_events(game: AnyGame, encoded: bytes | msgspec.Raw) -> list[Any]:
    events: list[Any] = _events_decoder(game.events).decode(encoded)
    return events


class Match:
    """Deciding returns a `Play` and changes nothing; only `apply` moves the game on."""

    def __init__(
        self, game: AnyGame, options: BaseOptions, content: Any, players: int, key: bytes
    ) -> None:
        self.game = game
        self.options = options
        self.content = content
        self.players = self.starters = players  # a league may admit more
        self.state = game.initial(options, content, players)
        self._key = key
        self._drawn = 0
        self._ended_early: Result | None = None
        self._asks: Sequence[Ask] | None = None
        self._timers: Sequence[Timer] = ()
        self._timers_state: object = _UNKNOWN
        """The state whose timers those are, and so has no result. A server asks many times."""

    def copy(self, key: bytes = b"looking ahead") -> "Match":
        """For looking ahead. It rolls dice of its own, and so cannot show the rolls to come."""
        twin = Match.__new__(Match)
        twin.__dict__.update(self.__dict__, _key=key)
        return twin

    def after(self, play: Play, names: Names | None = None) -> tuple["Match", list[Told]]:
        """The real game one step on, as `apply` would make it. This match stays as it is."""
        following = self.copy(self._key)
        return following, following.apply(play, names)

    @property
    def result(self) -> Result | None:
        if self._ended_early:
            return self._ended_early
        result = None if self._timers_state is self.state else self.game.result(self.state)
        return result and result | {"places": self._places(result["winners"])}

    @property
    def asks(self) -> Sequence[Ask]:
        if self._asks is None:
            self._asks = () if self.result else self.game.asks(self.state)
        return self._asks

    @property
    def timers(self) -> Sequence[Timer]:
        if self._ended_early or self._timers_state is not self.state:
            if self.result:
                return ()
            self._timers, self._timers_state = self.game.timers(self.state), self.state
        return self._timers

    def ask(self, seat: Seat, key: str) -> Ask:
        for ask in self.asks:
            if ask.id == key and ask.seat == seat:
                return ask
        raise StaleAsk(say("moment-passed"))

    def setup(self) -> Play:
        dice = self._dice()
        return self._play(None, dice, self.game.setup(self.state, dice))

    def move(self, seat: Seat, key: str, action: Action, ms: int | None = None) -> Play:
        ask = self.ask(seat, key)
        move = Move(seat, ask, _as_offered(ask, action), (ms or 0) if ask.timed else None)
        dice = self._dice()
        events = self.game.decide(self.state, move, dice)
        return Play(self.game.rules, seat, move.action, dice.draws, events, key, move.ms)

    def expire(self, timer_id: str) -> Play:
        for timer in self.timers:
            if timer.id == timer_id:
                dice = self._dice()
                events = self.game.expire(self.state, timer, dice)
                return self._play({"type": "timer", "id": timer_id}, dice, events)
        raise StaleAsk(say("timer-not-running"))

    def interrupt(self) -> Play:
        dice = self._dice()
        return self._play({"type": "pause"}, dice, self.game.interrupt(self.state, dice))

    def end(self, *, scored: bool) -> Play:
        return self._play({"type": "end", "scored": scored}, self._dice(), ())

    def correct(self, seat: Seat, points: int, reason: str) -> Play:
        if not 0 <= seat < self.players:
            raise IllegalAction(say("no-seat-to-correct"))
        action = {"type": "correct", "seat": seat, "points": points, "reason": reason}
        events = self._league().correct(self.state, seat, points, reason)
        return self._play(action, self._dice(), events)

    def admit(self) -> Play:
        if self.players == self.game.about.max_players:
            raise IllegalAction(say("no-seat-to-add", most=self.players))
        return self._play({"type": "admit"}, self._dice(), self._league().admit(self.state))

    def apply(self, play: Play, names: Names | None = None) -> list[Told]:
        """Returns what may be told of it, or nothing without `names`, which is quicker."""
        game, state = self.game, self.state
        told: list[Told] = []
        for event in play.events:
            state = game.evolve(state, event)
            if names is not None:
                told += game.tell(state, event, names)
        self.state = state
        self._drawn += len(play.draws)
        self._asks, self._timers_state = None, _UNKNOWN
        if play.seat is None and play.action == {"type": "admit"}:
            self.players += 1
        if play.seat is None and play.action and play.action.get("type") == "end":
            scored = play.action.get("scored")
            winners = list(game.leaders(state)) if scored else []
            places = self._places(winners) if scored else None
            self._ended_early = {"winners": winners, "ended_early": True, "places": places}
        return told

    def remember(self, memory: Any, told: Sequence[Told], seat: Seat) -> Any:
        """A bot's memory after it has heard its share of `told`."""
        if observe := self.game.bot.observe:
            for item in told:
                if item.only is None or item.only == seat:
                    memory = observe(memory, item, seat)
        return memory

    def turn(self, ask: Ask, level: Level, memory: Any, seed: str) -> Turn[Any, Any]:
        view, private = self.game.public(self.state), self.game.private(self.state, ask.seat)
        own_seed = f"{seed}/{ask.seat}"
        return Turn(level, ask, view, private, memory, self.options, self.content, own_seed)

    def _places(self, winners: Sequence[Seat]) -> list[int]:
        """Winners come first and share the place. Ties leave a gap after them: 1, 1, 3."""
        merits = self.game.merits(self.state) or [0] * self.players
        ranks = [(1,) if seat in winners else (0, merits[seat]) for seat in range(self.players)]
        return [1 + sum(other > rank for other in ranks) for rank in ranks]

    def _league(self) -> League[Any, Any]:
        if self.game.league is None:
            raise IllegalAction(say("not-a-league"))
        return self.game.league

    def _dice(self) -> Dice:
        return Dice(self._key, self._drawn)

    def _play(self, action: Action | None, dice: Dice, events: Sequence[Any]) -> Play:
        return Play(self.game.rules, None, action, dice.draws, events)


def place_of(ask: Ask, action: Action) -> int | None:
    """Among those offered, compared as JSON, in which a tuple is a list and true is not 1."""
    wanted, offered = _encode_sorted(action), ask.actions
    # The usual case, without encoding every offer.
    if action in offered and _encode_sorted(offered[place := offered.index(action)]) == wanted:
        return place
    return next((n for n, one in enumerate(offered) if _encode_sorted(one) == wanted), None)


def _as_offered(ask: Ask, action: Action) -> Action:
    if (place := place_of(ask, action)) is None:
        raise IllegalAction(say("not-a-choice", prompt=ask.prompt))
    return ask.actions[place]
