"""Off Road Fun over days."""

from engines.core import Action, Ask
from engines.core.slow import SlowPlay
from engines.off_road.options import Options
from engines.off_road.state import State

_SECTIONS_A_TURN = 2
"""For a driver who has had days to forget, and guesses right little more than half the time."""


def unasked(race: State, ask: Ask) -> Action | None:
    """Only the die. Ending the study or a peek is forced too, but would take the sight away."""
    return ask.actions[0] if ask.kind in ("roll_off", "roll") else None


def turns(options: Options, players: int) -> int:
    laying = options.sections if options.course == "by-hand" else 0
    # The more cars there are, the luckier the leader, and the more sections lie face up.
    pace = _SECTIONS_A_TURN * (1 + 0.1 * (players - 2))
    return round(laying + players * (1 + options.sections / pace))


SLOW = SlowPlay(options={"sections": 24}, unasked=unasked, turns=turns)
