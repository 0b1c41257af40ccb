import json
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from pydantic import ValidationError

from app.cli.content import read_content
from app.cli.flags import key_and_value, positive
from app.failure import Failure
from engines.core import LEVELS, AnyGame, BaseOptions, CannotStart, Choice, Json, Level, Turn
from engines.core.options import describe_problem
from engines.core.simulator import BotGame
from engines.registry import GAMES


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=positive, default=100, metavar="N")
    parser.add_argument("--players", type=positive, metavar="N")
    parser.add_argument("--bots", type=_levels, default=["normal"], metavar="LEVEL,…")
    parser.add_argument("--option", action="append", default=[], type=key_and_value, metavar="K=V")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        type=key_and_value,
        metavar="K=V",
        help="what a content file does not say itself, such as its year",
    )
    parser.add_argument("--slow", action="store_true", help="as at a table played over days")
    parser.add_argument("--seed", default="0", help="the same seed gives the same games")
    parser.add_argument("--records", type=Path, metavar="DIR", help="keep each game's record")
    parser.add_argument("--json", action="store_true")


def run(arguments: Namespace) -> None:
    try:
        report = _simulate(GAMES[arguments.game], arguments)
    except CannotStart as problem:
        raise Failure(str(problem)) from None
    print(json.dumps(report) if arguments.json else "\n".join(_outline(report)))


class _Stopwatch:
    """Chooses for the bots, and notes the CPU time that each level takes."""

    def __init__(self, game: AnyGame) -> None:
        self._choose = game.bot.choose
        self._seconds: dict[Level, list[float]] = defaultdict(list)

    def __call__(self, turn: Turn[Any, Any]) -> Choice:
        began = time.process_time()
        choice = self._choose(turn)
        self._seconds[turn.level].append(time.process_time() - began)
        return choice

    def p99_ms(self) -> dict[Level, float]:
        return {
            level: round(sorted(times)[len(times) * 99 // 100] * 1000, 2)
            for level, times in self._seconds.items()
        }


def _simulate(game: AnyGame, arguments: Namespace) -> Json:
    levels = _seat_levels(game, arguments.bots, arguments.players)
    options = _options(game, dict(arguments.option), slow=arguments.slow)
    content = _content(game, options, dict(arguments.set))
    stopwatch = _Stopwatch(game)
    wins, measures, unfinished, steps = [0] * len(levels), [], 0, 0
    hand_overs = []
    began = time.perf_counter()
    for number in _with_progress(arguments.games):
        name = f"{arguments.seed}/{number}"
        bots = BotGame(game, options, content, levels, name, stopwatch, slow=arguments.slow).run()
        hand_overs.append(bots.hand_overs)
        steps += len(bots.plays)
        if (result := bots.match.result) is None:
            unfinished += 1
            continue
        for seat in result["winners"]:
            wins[seat] += 1
        if game.statistics:
            measures.append(game.statistics.measure(bots.played()))
        if arguments.records:
            arguments.records.mkdir(parents=True, exist_ok=True)
            (arguments.records / f"{game.id}-{number:05}.json").write_bytes(bots.record())
    return {
        "game": game.id,
        "games": arguments.games,
        "players": len(levels),
        "bots": levels,
        "unfinished": unfinished,
        "steps": steps,
        "seconds": round(time.perf_counter() - began, 3),
        "wins": wins,
        "hand_overs": {"mean": round(fmean(hand_overs), 1), "most": max(hand_overs)},
        "think_p99_ms": stopwatch.p99_ms(),
        "stats": game.statistics.summarise(measures) if game.statistics and measures else {},
    }


def _levels(text: str) -> list[str]:
    levels = [level.strip().lower() for level in text.split(",")]
    if unknown := [level for level in levels if level not in LEVELS]:
        raise ArgumentTypeError(f"no level is called {unknown[0]!r}; try {', '.join(LEVELS)}")
    return levels


def _seat_levels(game: AnyGame, levels: list[Level], players: int | None) -> list[Level]:
    about = game.about
    seats = players or (len(levels) if len(levels) > 1 else about.min_players)
    if len(levels) not in (1, seats):
        raise Failure(f"--bots names {len(levels)} levels, but --players is {players}.")
    if not about.min_players <= seats <= about.max_players:
        raise Failure(f"{about.name} is for {about.min_players} to {about.max_players} players.")
    return levels * seats if len(levels) == 1 else levels


def _options(game: AnyGame, given: dict[str, str], *, slow: bool) -> BaseOptions:
    if slow and game.slow is None:
        raise Failure(f"{game.about.name} cannot be played over days.")
    usual = game.slow.options if slow and game.slow else {}
    try:
        options: BaseOptions = game.options.model_validate(
            usual | {name: _json_or_text(value) for name, value in given.items()}
        )
    except ValidationError as problem:
        raise Failure(f"Option {describe_problem(problem)}") from None
    return options


def _json_or_text(value: str) -> Any:
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        return value


def _content(game: AnyGame, options: BaseOptions, fields: dict[str, str]) -> Any:
    if (kind := game.content) is None:
        return None
    name = getattr(options, kind.option)
    if name in kind.shipped:
        return kind.shipped[name]()
    if not Path(name).is_file():
        raise Failure(f"Option {kind.option}: name a file, or one of {', '.join(kind.shipped)}.")
    return read_content(kind, Path(name), fields).content


def _with_progress(games: int) -> Iterator[int]:
    shown = sys.stderr.isatty()
    for number in range(1, games + 1):
        if shown:
            print(f"\rGame {number} of {games}", end="", file=sys.stderr, flush=True)
        yield number
    if shown:
        print("\r\033[K", end="", file=sys.stderr)


def _outline(report: Json, indent: str = "") -> Iterator[str]:
    for name, value in report.items():
        label = f"{indent}{str(name).replace('_', ' ')}:"
        if isinstance(value, dict) and any(isinstance(item, dict) for item in value.values()):
            yield label
            yield from _outline(value, indent + "  ")
        elif isinstance(value, dict):
            pairs = (f"{str(key).replace('_', ' ')} {item}" for key, item in value.items())
            yield f"{label:<28} {', '.join(pairs)}"
        else:
            yield f"{label:<28} {value}"
