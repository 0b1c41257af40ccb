"""What it costs for the four people at a table to read four languages."""

from bench.rig import Rig
from bench.turns import take_turns
from bench.window import Figures, summarised
from engines.core import Json

_AT_ONCE, _TURN_SECONDS = 50, 0.25


async def languages(rig: Rig) -> Json:
    return summarised([await _compare(rig) for _ in range(rig.runs)])


async def _compare(rig: Rig) -> Figures:
    async with rig.glovebox() as plain, rig.glovebox() as mixed:
        mixed.languages = ("en", "de", "fr", "es")
        sides = {"plain": plain, "mixed": mixed}
        played = await take_turns(sides, _AT_ONCE, rig.seconds, _TURN_SECONDS)
    english, four = (played[name]["server_ms_a_move"] for name in sides)
    return {"English, ms a move": english, "four languages": four, "cpu_ratio": four / english}
