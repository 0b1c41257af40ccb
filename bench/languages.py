"""What it costs for the four people at a table to read four languages."""

from bench.rig import Rig
from bench.window import Figures, open_tables, play_for, summarised
from engines.core import Json

_MIXES = {"English": ("en",) * 4, "four languages": ("en", "de", "fr", "es")}
_AT_ONCE, _SPARE_TABLES_A_SECOND = 50, 60


async def languages(rig: Rig) -> Json:
    runs: dict[str, list[Figures]] = {name: [] for name in _MIXES}
    for _ in range(rig.runs):
        for name, mix in _MIXES.items():
            async with rig.glovebox() as side:
                side.languages = mix
                made = _AT_ONCE + round(_SPARE_TABLES_A_SECOND * rig.seconds)
                async with open_tables(side, made) as tables:
                    runs[name].append(await play_for(rig.seconds, side, tables, _AT_ONCE))
    ratios = [
        {"cpu_ratio": mixed["server_ms_a_move"] / plain["server_ms_a_move"]}
        for plain, mixed in zip(*runs.values(), strict=True)
    ]
    return {name: summarised(figures) for name, figures in runs.items()} | summarised(ratios)
