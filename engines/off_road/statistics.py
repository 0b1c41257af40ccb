"""What `glovebox simulate` reports of Off Road Fun."""

from collections import Counter

from engines.core import LEVELS, Json, Played, Statistics
from engines.off_road import events as e
from engines.off_road.rules import leaders
from engines.off_road.state import State


def measure(played: Played[State, e.Event]) -> Counter[str]:
    tally = Counter(turns=1, starter_won=played.state.starter in leaders(played.state))
    for event in played.events:
        match event:
            case e.GuessedRight(seat) | e.GuessedWrong(seat):
                tally[f"{played.levels[seat]} guesses"] += 1
                tally[f"{played.levels[seat]} right"] += isinstance(event, e.GuessedRight)
            case e.TurnPassed():
                tally["turns"] += 1
            case e.Skidded():
                tally["skids"] += 1
            case e.SwappedPlaces():
                tally["swaps"] += 1
    return tally


def summarise(tallies: list[Counter[str]]) -> Json:
    total = sum(tallies, Counter[str]())
    return {
        "per_game": {
            name: round(total[name] / len(tallies), 2) for name in ("turns", "skids", "swaps")
        },
        "starter_won": round(total["starter_won"] / len(tallies), 3),
        "guessed_right": {
            level: round(total[f"{level} right"] / guesses, 3)
            for level in LEVELS
            if (guesses := total[f"{level} guesses"])
        },
    }


STATISTICS = Statistics(measure, summarise)
