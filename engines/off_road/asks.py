"""Who must decide what, and the study's clock."""

from collections.abc import Sequence

from engines.core import Action, Ask, Json, Offer, Timer, counted, menu
from engines.off_road.components import SURFACES
from engines.off_road.laying import layable, sections_in_the_way
from engines.off_road.state import State

_Menu = tuple[Sequence[Action], Sequence[Json]]


def _menu(*choices: tuple[Action, str]) -> _Menu:
    return menu((action, {"label": label}) for action, label in choices)


_READY = _menu(({"type": "ready"}, "Ready"))
_RESHUFFLE = _menu(({"type": "reshuffle"}, "New course"))
_ROLL = _menu(({"type": "roll"}, "Roll"))
_GUESS = _menu(*(({"type": "guess", "surface": name}, name.capitalize()) for name in SURFACES))
_SECOND_CHANCE = _menu(({"type": "try_again"}, "Try again"), ({"type": "stay"}, "Stay here"))
_DONE = _menu(({"type": "done"}, "Got it"))
_PEEKS = [({"type": "peek", "section": n}, {"label": f"Peek at section {n}"}) for n in range(1, 37)]
_WAYS = {"left": "Left curve", "straight": "Straight", "right": "Right curve"}


def asks(race: State) -> list[Ask]:
    match race.phase:
        case "guess":
            return _ask(race, "Dirt or asphalt?", "is guessing", _GUESS)
        case "roll":
            return _ask(race, "Roll again." if race.roll else "Roll the die.", "is rolling", _ROLL)
        case "peek":
            sections = enumerate(_PEEKS[: len(race.faces)], start=1)
            peeks = menu([peek for section, peek in sections if section not in race.cars])
            prompt = "Pick a section to peek at."
            if race.seat in race.skidded:
                prompt = "Oil! You miss your next turn, but you may peek first."
            return _ask(race, prompt, "is picking a section", peeks)
        case "look":
            return _ask(race, "Only you can see it. Remember it!", "is peeking", _DONE)
        case "second_chance":
            return _ask(race, "Use a second chance?", "may try again", _SECOND_CHANCE)
        case "roll_off":
            return _ask(race, "Roll to see who starts.", "is rolling to start", _ROLL)
        case "study":
            return _study(race)
        case "lay":
            return _lay(race)
        case "over":
            return []


def _ask(race: State, prompt: str, doing: str, menu: _Menu) -> list[Ask]:
    return [Ask(str(race.moment), race.seat, race.phase, prompt, doing, *menu)]


def _study(race: State) -> list[Ask]:
    since, prompt = race.studied_from, "Remember the road, then say ready."
    open_asks = [
        Ask(f"ready-{since}-{seat}", seat, "study", prompt, "is studying the road", *_READY)
        for seat in range(len(race.cars))
        if seat not in race.ready
    ]
    if race.options.course == "random" and 0 not in race.ready:
        words = "Or try another course.", "may change the course"
        open_asks.append(Ask(f"new-{since}", 0, "reshuffle", *words, *_RESHUFFLE, optional=True))
    return open_asks


def _lay(race: State) -> list[Ask]:
    offers: list[Offer] = [
        ({"type": "lay", "way": way, "face": face}, {"label": f"{_WAYS[way]}, {face}"})
        for way, face in layable(race)
    ]
    prompt = f"Lay section {len(race.faces) + 1} of {race.options.sections}."
    finish = "Finish it for us"
    if drops := sections_in_the_way(race):
        prompt = f"A dead end! Take back {counted(drops, 'section')}."
        finish = f"Take back {counted(drops, 'section')} and finish it for us"
    if race.faces:
        offers.append(({"type": "take_back"}, {"label": "Take one back"}))
    offers.append(({"type": "finish_course"}, {"label": finish, "takes_back": drops}))
    if drops and race.passes < len(race.cars) - 1:
        offers.append(({"type": "pass"}, {"label": "Leave it to the next player"}))
    return _ask(race, prompt, "is laying a section", menu(offers))


def timers(race: State) -> tuple[Timer, ...]:
    if race.phase == "study" and (seconds := race.options.study_seconds):
        return (Timer(f"study-{race.studied_from}", seconds, shown_as="study"),)
    return ()
