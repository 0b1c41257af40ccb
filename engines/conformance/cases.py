"""What a game hands to the suite, and the random games that are played from it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from engines.core import AnyGame, BaseOptions, Json, Seat
from engines.core.dice import dice_key
from engines.core.match import Match, Play
from engines.core.simulator import MAX_STEPS

SEED = bytes(32)


@dataclass(frozen=True)
class Case:
    players: int
    options: Json = field(default_factory=dict)
    games: int = 3


def no_secrets(state: Any, seat: Seat | None, rng: Random) -> Any:
    return state


@dataclass(frozen=True)
class Conformance:
    cases: list[Case]
    """At least one for each number of players."""
    disguise: Callable[[Any, Seat | None, Random], Any]
    """The state with all that the seat may not know changed. A spectator's seat is None."""
    disguise_event: Callable[[Any, Any, Seat | None, Random], Any] = lambda state, event, *_: event
    """The same for an event that holds a secret, given the state just after it."""


def options_and_content(game: AnyGame, options: Json) -> tuple[BaseOptions, Any]:
    parsed, kind = game.options.model_validate(options), game.content
    return parsed, kind.shipped[getattr(parsed, kind.option)]() if kind else None


def new_match(game: AnyGame, case: Case, number: int) -> Match:
    key = dice_key(SEED, nonces(case, number))
    return Match(game, *options_and_content(game, case.options), case.players, key)


def nonces(case: Case, number: int) -> list[str]:
    return [str(number)] * case.players


def wander(match: Match, rng: Random) -> Iterator[Play]:
    """Yields each play before applying it. Offers, timers and pauses all come up."""
    play = match.setup()
    for _ in range(MAX_STEPS):
        yield play
        match.apply(play)
        if match.result:
            return
        play = _random_play(match, rng)
    raise AssertionError("the game does not end")


def positions(game: AnyGame, case: Case, share: float = 1) -> Iterator[tuple[Match, Play]]:
    """Yields a match and its next play, at that share of the steps of the case's games."""
    sample = Random(0)
    for number in range(case.games):
        match = new_match(game, case, number)
        for index, play in enumerate(wander(match, Random(number))):
            if index and (index < 5 or sample.random() < share):
                yield match, play


def _random_play(match: Match, rng: Random) -> Play:
    asks, timers = match.asks, match.timers
    assert asks or timers, "nothing is asked or timed"
    if rng.random() < 0.01:
        return match.interrupt()
    needed = [ask for ask in asks if not ask.optional]
    if rng.random() < 0.9 and (needed or timers):
        asks = needed
    if timers and (not asks or rng.random() < 0.1):
        return match.expire(rng.choice(timers).id)
    ask = rng.choice(asks)
    return match.move(ask.seat, ask.id, rng.choice(ask.actions), rng.randrange(9000))
