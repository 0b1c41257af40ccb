"""Who must decide what, and the study's clock."""

from collections.abc import Sequence

from engines.core import Action, Ask, Json, Offer, Timer, menu
from engines.off_road.components import SURFACES
from engines.off_road.laying import layable, sections_in_the_way
from engines.off_road.state import State
from engines.off_road.words import say

_Menu = tuple[Sequence[Action], Sequence[Json]]


def _menu(*choices: tuple[Action, str]) -> _Menu:
    return menu((action, {"label": label}) for action, label in choices)


_READY = _menu(({"type": "ready"}, say("ready")))
_RESHUFFLE = _menu(({"type": "reshuffle"}, say("reshuffle")))
_ROLL = _menu(({"type": "roll"}, say("roll")))
_GUESS = _menu(*(({"type": "guess", "surface": name}, say(f"guess-{name}")) for name in SURFACES))
_SECOND_CHANCE = _menu(({"type": "try_again"}, say("try-again")), ({"type": "stay"}, say("stay")))
_DONE = _menu(({"type": "done"}, say("done")))
_PEEKS = [
    ({"type": "peek", "section": n}, {"label": say("peek-at", section=n)}) for n in range(1, 37)
]


def asks(race: State) -> list[Ask]:
    match race.phase:
        case "guess":
            return _ask(race, say("ask-guess"), say("doing-guess"), _GUESS)
        case "roll":
            return _ask(
                race,
                say("ask-roll-again") if race.roll else say("ask-roll"),
                say("doing-roll"),
                _ROLL,
            )
        case "peek":
            sections = enumerate(_PEEKS[: len(race.faces)], start=1)
            peeks = menu([peek for section, peek in sections if section not in race.cars])
            prompt = say("ask-peek")
            if race.seat in race.skidded:
                prompt = say("ask-peek-on-oil")
            return _ask(race, prompt, say("doing-peek"), peeks)
        case "look":
            return _ask(race, say("ask-look"), say("doing-look"), _DONE)
        case "second_chance":
            return _ask(race, say("ask-second-chance"), say("doing-second-chance"), _SECOND_CHANCE)
        case "roll_off":
            return _ask(race, say("ask-roll-off"), say("doing-roll-off"), _ROLL)
        case "study":
            return _study(race)
        case "lay":
            return _lay(race)
        case "over":
            return []


def _ask(race: State, prompt: str, doing: str, menu: _Menu) -> list[Ask]:
    return [Ask(str(race.moment), race.seat, race.phase, prompt, doing, *menu)]


def _study(race: State) -> list[Ask]:
    since, prompt = race.studied_from, say("ask-study")
    open_asks = [
        Ask(f"ready-{since}-{seat}", seat, "study", prompt, say("doing-study"), *_READY)
        for seat in range(len(race.cars))
        if seat not in race.ready
    ]
    if race.options.course == "random" and 0 not in race.ready:
        words = say("ask-reshuffle"), say("doing-reshuffle")
        open_asks.append(Ask(f"new-{since}", 0, "reshuffle", *words, *_RESHUFFLE, optional=True))
    return open_asks


def _lay(race: State) -> list[Ask]:
    offers: list[Offer] = [
        (
            {"type": "lay", "way": way, "face": face},
            {"label": say("lay-section", way=way, face=face)},
        )
        for way, face in layable(race)
    ]
    prompt = say("ask-lay", section=len(race.faces) + 1, sections=race.options.sections)
    finish = say("finish-course")
    if drops := sections_in_the_way(race):
        prompt = say("ask-dead-end", count=drops)
        finish = say("take-back-and-finish", count=drops)
    if race.faces:
        offers.append(({"type": "take_back"}, {"label": say("take-back")}))
    offers.append(({"type": "finish_course"}, {"label": finish, "takes_back": drops}))
    if drops and race.passes < len(race.cars) - 1:
        offers.append(({"type": "pass"}, {"label": say("pass-dead-end")}))
    return _ask(race, prompt, say("doing-lay"), menu(offers))


def timers(race: State) -> tuple[Timer, ...]:
    if race.phase == "study" and (seconds := race.options.study_seconds):
        return (Timer(f"study-{race.studied_from}", seconds, shown_as="study"),)
    return ()
