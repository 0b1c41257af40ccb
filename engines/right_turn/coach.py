"""A review's lines on each card, who is ahead, and the guided game. A race has no hints."""

from engines.core import Action, Ask, Catalogue, Coach, Lesson, Remark, Seat, Turn, shares
from engines.right_turn import words
from engines.right_turn.components import Card, Circle, route
from engines.right_turn.events import Event, RoundEnded
from engines.right_turn.state import State
from engines.right_turn.view import View

say = Catalogue("right-turn/coach")

_CARDS_TAUGHT = 3
_DECK_TAUGHT = 21


def explain(turn: Turn[View, None], action: Action) -> str:
    assert turn.view.card is not None
    return _way(_circle(turn.view), turn.view.card)


def _circle(view: View) -> Circle:
    return [officer.symbol for officer in view.circle]


def _way(circle: Circle, card: Card) -> str:
    stops = card.start, *(leg.end for leg in route(circle, card))
    start, first, second, end = (words.say("place", place=stop) for stop in stops)
    return say("way", start=start, first=first, second=second, end=end)


def remark(state: State, event: Event, seat: Seat) -> Remark | None:
    if not isinstance(event, RoundEnded) or event.ending == "paused" or state.card is None:
        return None
    number, way = state.options.cards - len(state.deck), _way(state.circle, state.card)
    call = next((call for call in state.calls if call.seat == seat), None)
    if call is None:
        return Remark(say("card-not-called", number=number, way=way), False)
    seconds = round(call.ms / 1000, 2)
    if call.symbol != state.answer:
        return Remark(say("card-wrong", number=number, seconds=seconds, way=way), False)
    if event.winner == seat:
        return Remark(say("card-won", number=number, seconds=seconds), True)
    behind = round((call.ms - min(each.ms for each in state.right_calls())) / 1000, 2)
    return Remark(say("card-late", number=number, seconds=seconds, behind=behind), False)


def chances(state: State) -> list[float]:
    return shares(state.won, 1.5)


def teach(view: View, ask: Ask | None, action: Action | None) -> str | None:
    turned = _DECK_TAUGHT - view.deck
    if view.phase == "calling" and view.card and ask:
        return say("lesson-call", card=turned)
    if turned >= _CARDS_TAUGHT and view.phase != "calling":
        return None
    return say("lesson-ready", card=turned) if ask else say("lesson-watch")


COACH = Coach(
    explain=explain,
    slight=0.5,
    chances=chances,
    remark=remark,
    gives_hints=False,
    lesson=Lesson(
        seed="0",
        teach=teach,
        # The rival's calls count as half a minute late, so there is time to follow the route.
        options={"cards": _DECK_TAUGHT, "handicap": [0, 30], "round_seconds": 120},
        rival="hard",
    ),
)
