"""The players of a simulation: levels, users' files, and a seat that follows every hint."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from app.cli.bots.as_sent import as_sent
from app.cli.bots.own import OwnBot
from app.failure import Failure
from engines.coaching.advice import LEVEL, adviser_of, gives_hints
from engines.core import LEVELS, Action, AnyGame, Ask, BaseOptions, Choice, Level, Turn
from engines.core.match import place_of
from engines.core.simulator import BotGame

HINTS = "hints"

Answer = TypeVar("Answer")


class LineUp:
    """Plays their games, and notes the CPU time that each takes to choose."""

    def __init__(self, game: AnyGame, names: Sequence[str], *, slow: bool) -> None:
        if HINTS in names and not gives_hints(game):
            raise Failure(f"{game.about.name} has no hints.")
        self._game, self._names, self._slow = game, names, slow
        self._files = {
            place: OwnBot(Path(name))
            for place, name in enumerate(names)
            if name not in (*LEVELS, HINTS)
        }
        self._seconds: dict[str, list[float]] = defaultdict(list)

    def play(self, options: BaseOptions, content: Any, order: Sequence[int], name: str) -> BotGame:
        """`order` says which of the players has each seat."""
        # A game's statistics only group by level, so any name will do for one.
        levels = cast(list[Level], [self._names[place] for place in order])
        outsiders = {
            seat: partial(self._ask_file, place)
            for seat, place in enumerate(order)
            if place in self._files
        }
        table = self._game, options, content, levels, name, self._choose
        return BotGame(*table, slow=self._slow, outsiders=outsiders).run()

    def thinking_ms(self, quantile: float) -> dict[str, float]:
        return {
            name: round(sorted(times)[min(int(len(times) * quantile), len(times) - 1)] * 1000, 2)
            for name, times in self._seconds.items()
        }

    def _choose(self, turn: Turn[Any, Any]) -> Choice:
        if turn.level not in LEVELS and (adviser := adviser_of(self._game)):
            return Choice(self._timed(HINTS, lambda: adviser(replace(turn, level=LEVEL))).action)
        return self._timed(turn.level, lambda: self._game.bot.choose(turn))

    def _ask_file(self, place: int, bots: BotGame, ask: Ask) -> Action:
        state = as_sent(bots, ask.seat, slow=self._slow)
        sent = next(each for each in state["asks"] if each.get("key") == ask.id)
        chosen = self._timed(self._names[place], lambda: self._files[place](state, sent))
        return ask.actions[place_of(ask, chosen) or 0]

    def _timed(self, name: str, think: Callable[[], Answer]) -> Answer:
        began = time.process_time()
        answer = think()
        self._seconds[name].append(time.process_time() - began)
        return answer
