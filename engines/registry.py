"""Every game that a table can play, in the order of the home page."""

from importlib import import_module

from engines.core import AnyGame

# Each package exposes GAME.
_PACKAGES: tuple[str, ...] = (
    "off_road",
    "road_builder",
    "right_turn",
    "grandstand",
    "scarlet_thunder",
)

GAMES: dict[str, AnyGame] = {
    game.id: game for game in (import_module(f"engines.{name}").GAME for name in _PACKAGES)
}
