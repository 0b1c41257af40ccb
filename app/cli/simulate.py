import json
import random
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from statistics import fmean
from typing import Any

from pydantic import ValidationError

from app.cli.bots.line_up import HINTS, LineUp
from app.cli.bots.scores import reviewed, win_rate
from app.cli.content import read_content
from app.cli.flags import key_and_value, positive
from app.failure import Failure
from engines.coaching.review import SeatReview, review, simulated
from engines.core import LEVELS, AnyGame, BaseOptions, CannotStart, Json
from engines.core.options import describe_problem
from engines.registry import GAMES


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=positive, default=100, metavar="N")
    parser.add_argument("--players", type=positive, metavar="N")
    parser.add_argument(
        "--bots",
        type=_bots,
        default=["normal"],
        metavar="BOT,…",
        help=f"a level, your own FILE.py, or {HINTS} for a seat that follows every hint",
    )
    parser.add_argument("--swap", action="store_true", help="move the bots on a seat each game")
    parser.add_argument("--review", action="store_true", help="also measure mistakes and luck")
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
    random.seed(arguments.seed)  # for a user's own bot
    try:
        with redirect_stdout(sys.stderr if arguments.json else sys.stdout):
            report = _simulate(GAMES[arguments.game], arguments)
    except CannotStart as problem:
        raise Failure(str(problem)) from None
    print(json.dumps(report) if arguments.json else "\n".join(_outline(_for_reading(report))))


def _simulate(game: AnyGame, arguments: Namespace) -> Json:
    names = _seat_bots(game, arguments.bots, arguments.players)
    options = _options(game, dict(arguments.option), slow=arguments.slow)
    content = _content(game, options, dict(arguments.set))
    line_up = LineUp(game, names, slow=arguments.slow)
    wins, measures, hand_overs, unfinished, steps = [0] * len(names), [], [], 0, 0
    reviews: list[list[tuple[SeatReview, bool]]] = [[] for _ in names]
    began = time.perf_counter()
    for number in _with_progress(arguments.games):
        shift = number - 1 if arguments.swap else 0
        order = [(seat + shift) % len(names) for seat in range(len(names))]
        bots = line_up.play(options, content, order, f"{arguments.seed}/{number}")
        hand_overs.append(bots.hand_overs)
        steps += len(bots.plays)
        if (result := bots.match.result) is None:
            unfinished += 1
            continue
        for seat in result["winners"]:
            wins[order[seat]] += 1
        if game.statistics:
            measures.append(game.statistics.measure(bots.played()))
        if arguments.review:
            # With whims of its own, so that the coach does not forget just what `hard` forgot.
            finished = simulated(bots)._replace(bot_seed=f"coach/{arguments.seed}/{number}")
            for seat, own in enumerate(review(finished).seats):
                reviews[order[seat]].append((own, seat in result["winners"]))
        if arguments.records:
            arguments.records.mkdir(parents=True, exist_ok=True)
            (arguments.records / f"{game.id}-{number:05}.json").write_bytes(bots.record())
    report = {
        "game": game.id,
        "games": arguments.games,
        "players": len(names),
        "bots": names,
        "unfinished": unfinished,
        "steps": steps,
        "seconds": round(time.perf_counter() - began, 3),
        "wins": wins,
        "win_rates": [win_rate(*each, arguments.games) for each in zip(names, wins, strict=True)],
        "hand_overs": {"mean": round(fmean(hand_overs), 1), "most": max(hand_overs)},
        "think_p99_ms": line_up.thinking_ms(0.99),
        "think_most_ms": line_up.thinking_ms(1),
        "stats": game.statistics.summarise(measures) if game.statistics and measures else {},
    }
    if reviews[0]:
        report["reviews"] = [reviewed(*each) for each in zip(names, reviews, strict=True)]
    return report


def _bots(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    names = [name if name.lower().endswith(".py") else name.lower() for name in names]
    for name in names:
        if name not in (*LEVELS, HINTS) and not name.lower().endswith(".py"):
            known = ", ".join((*LEVELS, HINTS))
            raise ArgumentTypeError(f"no level is called {name!r}; try {known} or a FILE.py")
    return names


def _seat_bots(game: AnyGame, levels: list[str], players: int | None) -> list[str]:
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


def _for_reading(report: Json) -> Json:
    rates = (f"{r['bot']} {r['rate']:.1%} ± {r['margin']:.1%}" for r in report["win_rates"])
    readable = report | {"win_rates": ", ".join(rates)}
    if "reviews" in report:
        readable["reviews"] = dict(enumerate(report["reviews"], start=1))
    return readable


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
