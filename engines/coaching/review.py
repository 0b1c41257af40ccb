"""A finished game gone through again: who was ahead, which moves mattered, and what was luck."""

import dataclasses
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from msgspec import Struct

from engines.coaching.advice import LEVEL, Adviser, adviser_of
from engines.coaching.luck import chances_of, luck_of, samples_for
from engines.core import (
    Action,
    AnyGame,
    Ask,
    BaseOptions,
    Catalogue,
    Frozen,
    Names,
    Seat,
    Turn,
    best_of,
    replace,
)
from engines.core.match import Match, Play, place_of
from engines.core.simulator import BotGame

say = Catalogue("coach")

MOMENTS = 3
_POINTS_ON_THE_CHART = 120


class Made(NamedTuple):
    """A step of the game, with its numbers in the record and in the replay."""

    seq: int
    move: int
    play: Play
    is_own: bool = True
    """False if a clock, a standing order or a stand-in made it, so it is not the player's fault."""
    is_helped: bool = False
    """Made after the seat's first hint, which is the only one on record, so it earns no praise."""


class Finished(NamedTuple):
    """All that a review is made from. It can be pickled."""

    game: AnyGame
    options: BaseOptions
    content: Any
    names: Names
    bot_seed: str
    steps: Sequence[Made]


class Moment(Frozen, frozen=True):
    seq: int
    move: int
    action: Action
    better: Action
    loss: float
    text: str
    ask: Ask
    """As it was asked, with only the better action."""


class Line(Frozen, frozen=True):
    move: int
    text: str
    went_well: bool


class SeatReview(Struct):
    luck: float = 0
    """How much the dice added to the seat's chance of winning, over the whole game."""
    moments: list[Moment] = []
    best: Moment | None = None
    decisions: int = 0
    mistakes: int = 0
    loss: float = 0
    remarks: list[Line] = []


class Review(Frozen, frozen=True):
    seats: list[SeatReview]
    chart: list[tuple[int, list[float]]]
    """Moves, each with every seat's chance of winning just after it."""


def portable(game: AnyGame) -> AnyGame:
    """Without the parts that a review has no use for, which need not be able to be pickled."""
    unused: dict[str, Any] = dict.fromkeys(
        ("content", "reports", "statistics", "slow", "option_words", "seat_labels")
    )
    return dataclasses.replace(game, **unused)


def simulated(bots: BotGame) -> Finished:
    steps = [Made(move + 1, move, play) for move, play in enumerate(bots.plays)]
    match = bots.match
    return Finished(match.game, match.options, match.content, bots.names, bots.bot_seed, steps)


def review(finished: Finished) -> Review:
    game, options, content, names, bot_seed, steps = finished
    seats = [SeatReview() for _ in names]
    if game.coach is None or (adviser := adviser_of(game)) is None:
        return Review(seats, [])
    match, memories = Match(game, options, content, len(names), b""), [None] * len(names)
    judge = _Judge(adviser, game.coach.slight, seats)
    samples = samples_for(sum(bool(made.play.draws) for made in steps))
    every = len(steps) // _POINTS_ON_THE_CHART + 1
    chart = []
    for index, made in enumerate(steps):
        play = made.play
        if (ask := _decision(match, made)) and not _is_taken_back(
            match, play, steps[index + 1 :][:1]
        ):
            judge.weigh(made, match.turn(ask, LEVEL, memories[ask.seat], bot_seed))
        _remark(match, made, seats)
        after, told = match.after(play, names if game.bot.observe else None)
        memories = [after.remember(memory, told, seat) for seat, memory in enumerate(memories)]
        if play.draws and index:
            for seat, luck in zip(seats, luck_of(match, play, bot_seed, samples), strict=True):
                seat.luck += luck
        if index % every == 0 or after.result:
            chart.append((made.move, [round(chance, 3) for chance in chances_of(after)]))
        match = after
    for seat in seats:
        seat.luck, seat.loss = round(seat.luck, 4), round(seat.loss, 4)
    return Review(seats, chart)


def _decision(match: Match, made: Made) -> Ask | None:
    """The ask that a step answered, if it was a real choice that today's rules also offer."""
    play = made.play
    if play.seat is None or not made.is_own:
        return None
    asked = (ask for ask in match.asks if (ask.id, ask.seat) == (play.key, play.seat))
    ask = next(asked, None)
    if ask is None or ask.optional or len(ask.actions) < 2:
        return None
    return ask if play.action is not None and place_of(ask, play.action) is not None else None


def _is_taken_back(match: Match, play: Play, following: Sequence[Made]) -> bool:
    """Whether the seat at once took up an offer that this move had opened, to choose again."""
    if not following or following[0].play.seat != play.seat:
        return False
    key = following[0].play.key
    is_new = all(ask.id != key for ask in match.asks)
    return is_new and any(ask.optional and ask.id == key for ask in match.after(play)[0].asks)


def _remark(match: Match, made: Made, seats: Sequence[SeatReview]) -> None:
    game, state = match.game, match.state
    assert game.coach is not None
    for event in made.play.events:
        state = game.evolve(state, event)
        for number, seat in enumerate(seats):
            if remark := game.coach.remark(state, event, number):
                seat.remarks.append(Line(made.move, remark.text, remark.went_well))


class _Judge:
    """Keeps each seat's worst moves, and the good one that was easiest to get wrong."""

    def __init__(self, adviser: Adviser, slight: float, seats: Sequence[SeatReview]) -> None:
        self._adviser, self._slight, self._seats = adviser, slight, seats
        self._most_at_stake: dict[Seat, float] = {}

    def weigh(self, made: Made, turn: Turn[Any, Any]) -> None:
        ask, seat = turn.ask, self._seats[turn.seat]
        values = self._adviser.evaluate(turn)
        chosen = place_of(ask, made.play.action or {}) or 0
        loss, at_stake = max(values) - values[chosen], values[chosen] - fmean(values)
        to_beat = self._most_at_stake.get(turn.seat, self._slight / 2)
        seat.decisions += 1
        if loss > self._slight:
            seat.mistakes += 1
            seat.loss += loss
            better = ask.actions.index(best_of(turn, values))
            moments = [*seat.moments, self._moment(made, turn, chosen, better, loss)]
            seat.moments = sorted(moments, key=lambda moment: -moment.loss)[:MOMENTS]
        elif loss < 1e-9 and at_stake > to_beat and not made.is_helped:
            self._most_at_stake[turn.seat] = at_stake
            seat.best = self._moment(made, turn, chosen, chosen, 0)

    def _moment(
        self, made: Made, turn: Turn[Any, Any], chosen: int, better: int, loss: float
    ) -> Moment:
        ask = turn.ask
        action, hint = ask.actions[better], ask.hints[better]
        facts = {
            "played": ask.hints[chosen]["label"],
            "reason": self._adviser.explain(turn, action),
        }
        text = say("mistake", better=hint["label"], **facts) if loss else say("praise", **facts)
        narrowed = replace(ask, actions=[action], hints=[hint])
        return Moment(
            made.seq, made.move, ask.actions[chosen], action, round(loss, 4), text, narrowed
        )
