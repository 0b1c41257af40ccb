"""Fill Up: pump as much as you dare."""

from pathlib import Path

from pydantic import Field

from engines import core
from engines.core import Ask, BaseEvent, Dice, Json, Move, Names, Seat, Told, replace

FILES = core.GameFiles.in_folder(Path(__file__).parent)
say = core.Catalogue("fill-up/engine", FILES.locales)


class Options(core.BaseOptions):
    most: int = Field(12, ge=6, le=40, title=say("most"), description=say("most-help"))


class TankFitted(BaseEvent, frozen=True):
    holds: int


class Pumped(BaseEvent, frozen=True):
    seat: Seat
    litres: int


class Spilled(BaseEvent, frozen=True):
    seat: Seat


Event = TankFitted | Pumped | Spilled


class State(core.Frozen, frozen=True):
    most: int
    scores: tuple[int, ...]
    holds: int = 0
    turn: int = 0
    over: bool = False

    @property
    def seat(self) -> Seat:
        return self.turn % len(self.scores)


def initial(options: Options, content: None, players: int) -> State:
    return State(options.most, (0,) * players)


def setup(state: State, dice: Dice) -> list[Event]:
    return [TankFitted(dice.pick(range(state.most // 2, state.most + 1)))]


def asks(state: State) -> list[Ask]:
    offers = core.menu(
        ({"type": "pump", "litres": n}, {"label": say("litres", litres=n)}) for n in (1, 2, 3)
    )
    words = say("how-much"), say("is-pumping")
    return [Ask(f"pump-{state.turn}", state.seat, "pump", *words, *offers)]


def decide(state: State, move: Move, dice: Dice) -> list[Event]:
    litres = move.action["litres"]
    fits = sum(state.scores) + litres <= state.holds
    return [Pumped(move.seat, litres) if fits else Spilled(move.seat)]


def evolve(state: State, event: Event) -> State:
    match event:
        case TankFitted(holds):
            return replace(state, holds=holds)
        case Pumped(seat, litres):
            scores = core.with_item(state.scores, seat, state.scores[seat] + litres)
            return replace(state, scores=scores, turn=state.turn + 1)
        case Spilled(seat):
            return replace(state, scores=core.with_item(state.scores, seat, 0), over=True)


def public(state: State) -> Json:
    return {"most": state.most, "scores": state.scores, "over": state.over}


def tell(state: State, event: Event, names: Names) -> list[Told]:
    match event:
        case TankFitted():
            return [Told("tank_fitted", say("tank-fitted"))]
        case Pumped(seat, litres):
            return [Told("pumped", say("pumped", name=names[seat], litres=litres))]
        case Spilled(seat):
            return [Told("spilled", say("spilled", name=names[seat]))]


def leaders(state: State) -> list[Seat]:
    return core.highest(state.scores)


def choose(turn: core.Turn[Json, None]) -> core.Choice:
    if turn.level == "random":
        return core.at_random(turn)
    safe = turn.view["most"] // 2 - sum(turn.view["scores"])
    return core.Choice({"type": "pump", "litres": min(3, max(1, safe))})


GAME: core.Game[State, Event, Options] = core.Game(
    id="fill-up",
    about=core.About(
        say("name"), say("tagline"), min_players=2, max_players=3, minutes=2, min_age=6
    ),
    rules=1,
    options=Options,
    events=Event,
    initial=initial,
    setup=setup,
    asks=asks,
    decide=decide,
    evolve=evolve,
    public=public,
    revealed=lambda state: public(state) | {"holds": state.holds},
    tell=tell,
    leaders=leaders,
    result=lambda state: {"winners": leaders(state)} if state.over else None,
    merits=lambda state: state.scores,
    bot=core.Bot(choose),
    files=FILES,
)
