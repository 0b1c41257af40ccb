"""`make bench`. Prints each figure as [median, lowest, highest] and saves them all as JSON."""

import argparse
import json
import resource
from collections.abc import Callable, Coroutine
from pathlib import Path
from statistics import mean
from time import monotonic
from typing import Any

import psutil
import uvloop
from msgspec.json import encode

from app.cli.flags import positive
from bench import (
    churn,
    client,
    clubs,
    contest,
    crowds,
    fairness,
    games,
    growth,
    hostile,
    idle,
    languages,
    neighbours,
    polling,
)
from bench.rig import Rig
from engines.core import Json
from engines.core.simulator import BotGame
from engines.registry import GAMES
from tests.support.postgres import Postgres, empty_database


async def _fairness(rig: Rig) -> Json:
    async with empty_database(rig.postgres_url) as url:
        return {"one node": await fairness.measure(), "two nodes": await fairness.measure(url)}


SECTIONS: dict[str, Callable[[Rig], Coroutine[Any, Any, Json]]] = {
    "throughput": contest.throughput,
    "latency": contest.latency,
    "nodes": contest.nodes,
    "held": crowds.held,
    "spectators": crowds.spectators,
    "neighbours": neighbours.neighbours,
    "hostile": hostile.hostile,
    "languages": languages.languages,
    "polling": polling.polling,
    "idle": idle.idle,
    "growth": growth.growth,
    "clubs": clubs.clubs,
    "games": games.games,
    "churn": churn.churn,
    "fairness": _fairness,
    "client": lambda rig: client.measure(rig.runs),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--runs", type=positive, default=3)
    parser.add_argument("--seconds", type=float, default=8, help="the shortest measured window")
    parser.add_argument("--output", type=Path, default=Path("bench-results.json"))
    arguments = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    results = {}
    with Postgres() as postgres:
        process = psutil.Process(postgres.process_id)
        rig = Rig(postgres.url, process, arguments.runs, arguments.seconds, _view_bytes())
        for name in arguments.only:
            print(name, flush=True)
            began = monotonic()
            results[name] = uvloop.run(SECTIONS[name](rig))
            _show(results[name], "  ")
            print(f"  ({monotonic() - began:.0f} s)", flush=True)
            arguments.output.write_text(json.dumps(results, indent=1))


def _view_bytes() -> int:
    """Of Off Road Fun, on average over a game."""
    game = GAMES["off-road"]
    bots = BotGame(game, game.options(), None, ["random", "random"], "bench")
    return round(mean(len(encode(game.public(bots.match.state))) for _ in bots.steps()))


def _show(figures: Json, indent: str) -> None:
    for name, value in figures.items():
        if isinstance(value, dict):
            print(f"{indent}{name}")
            _show(value, indent + "  ")
        else:
            print(f"{indent}{name}: {value}", flush=True)


if __name__ == "__main__":
    main()
