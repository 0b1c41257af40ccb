"""`glovebox bot`: sits at a table on any server, and plays to the end."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from app.cli.bots.levels import LevelBot
from app.cli.bots.own import OwnBot
from app.cli.bots.remote import RemoteTable
from app.failure import Failure
from engines.core import LEVELS, Choice, Json, Level
from engines.registry import GAMES

_Player = tuple[Callable[[Json], None], Callable[[Json, Json], Choice]]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("link", help="the table's link, as it is sent to players")
    player = parser.add_mutually_exclusive_group()
    player.add_argument(
        "--with", dest="file", type=Path, metavar="FILE", help="defines choose(state, ask)"
    )
    player.add_argument("--level", type=str.lower, choices=LEVELS, default="normal")
    parser.add_argument("--name", help="what the other players see")


def run(arguments: Namespace) -> None:
    table, file = RemoteTable(arguments.link), arguments.file
    # Whatever can be wrong with the player is found before it takes a seat.
    player = _own(file) if file else _level(table, arguments.level)
    name = arguments.name or (file.stem[:40] if file else f"{arguments.level.capitalize()} bot")
    print(f"{name} sits in seat {table.sit_down(name)}.", flush=True)
    try:
        last = table.play(*player)
    except (Failure, KeyboardInterrupt):
        # Nobody should be left waiting for it: the seat is freed, or the table's bot plays on.
        with suppress(Failure):
            table.leave()
        raise
    winners = [last["seats"][seat]["display_name"] for seat in last["result"]["winners"]]
    print(f"The game is over. Won by: {', '.join(winners) or 'nobody'}.")


def _own(file: Path) -> _Player:
    bot = OwnBot(file)
    return lambda state: None, lambda state, ask: Choice(bot(state, ask), 0)


def _level(table: RemoteTable, level: Level) -> _Player:
    game_id = table.get()["game"]
    if game_id not in GAMES:
        raise Failure(
            f"This Glovebox has no bots for {game_id!r}. Install the game, or use --with."
        )
    bot, has_content = LevelBot(GAMES[game_id], level), False

    def choose(state: Json, ask: Json) -> Choice:
        nonlocal has_content
        if not has_content:  # the host may change it until the start
            bot.take_content(table.get("/content"))
            has_content = True
        return bot(state, ask)

    return bot.hear, choose
