"""A game on the rulebook's circle, driven as people at a table would."""

from engines.core import replace
from engines.core.match import Match
from engines.right_turn import GAME
from engines.right_turn.components import SYMBOLS
from engines.right_turn.options import Options

RULEBOOK_CIRCLE = (
    "house",
    "ambulance",
    "stop_sign",
    "tree",
    "streetlight",
    "traffic_light",
    "bicycle",
)


class Sitting:
    def __init__(self, won=(0, 0), key=b"", **options):
        self.match = Match(GAME, Options(**options), None, len(won), key)
        self.names = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
        self.told = []
        self._apply(self.match.setup())
        self.match.state = replace(self.match.state, circle=RULEBOOK_CIRCLE, won=tuple(won))

    @property
    def view(self):
        return GAME.public(self.match.state)

    @property
    def clocks(self):
        return {timer.id.partition(":")[0]: timer for timer in self.match.timers}

    @property
    def asked(self):
        return [ask.seat for ask in self.match.asks]

    def ready(self, *seats):
        for seat in seats:
            self.act(seat, {"type": "ready"})
        return self

    def turn_card(self):
        self.ready(*self.asked)
        if "trace" in self.clocks:
            self.run_out("trace")
        return self.run_out("countdown")

    def right(self, seat, ms):
        return self.act(seat, {"type": "call", "symbol": self.match.state.answer}, ms)

    def wrong(self, seat, ms):
        symbol = next(symbol for symbol in SYMBOLS if symbol != self.match.state.answer)
        return self.act(seat, {"type": "call", "symbol": symbol}, ms)

    def buzz(self, seat, ms):
        return self.act(seat, {"type": "buzz"}, ms)

    def act(self, seat, action, ms=None):
        (ask,) = (ask for ask in self.match.asks if ask.seat == seat)
        return self._apply(self.match.move(seat, ask.id, action, ms))

    def run_out(self, clock):
        return self._apply(self.match.expire(self.clocks[clock].id))

    def pause(self):
        return self._apply(self.match.interrupt())

    def _apply(self, play):
        self.told += self.match.apply(play, self.names)
        return self
