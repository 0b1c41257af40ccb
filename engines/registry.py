"""Every game that a table can play, in the order of the home page."""

from importlib import import_module
from importlib.metadata import entry_points

from engines.core import AnyGame

# Our own. Each package exposes GAME.
_PACKAGES: tuple[str, ...] = (
    "off_road",
    "road_builder",
    "right_turn",
    "grandstand",
    "scarlet_thunder",
)


def _found() -> dict[str, AnyGame]:
    ours = [import_module(f"engines.{name}").GAME for name in _PACKAGES]
    games = {game.id: game for game in ours}
    for point in sorted(entry_points(group="glovebox.games"), key=lambda point: point.name):
        game = point.load()
        if games.setdefault(game.id, game) is not game:
            raise ImportError(f"{point.value} has the id {game.id!r}, which another game has.")
    return games


GAMES: dict[str, AnyGame] = _found()
