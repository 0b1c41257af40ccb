"""Where a game's board, rules page and catalogues are."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

_ENGINES = Path(__file__).parents[1]
# A wheel carries the other folders inside this package. A checkout has them beside it.
PROJECT = _ENGINES / "bundled" if (_ENGINES / "bundled").is_dir() else _ENGINES.parent
LOCALES = PROJECT / "locales"


@dataclass(frozen=True)
class GameFiles:
    board: Path
    """A folder with board.js, board.css and card.svg. It is served as `games/<id>/`."""
    rules: Path
    """The how-to-play page, a Jinja fragment."""
    locales: Path
    """Holds `<language>/<id>/`, with engine.ftl, board.ftl and rules.ftl."""

    @classmethod
    def in_folder(cls, folder: Path) -> Self:
        """For a game that is a package of its own."""
        return cls(folder / "board", folder / "rules.html", folder / "locales")

    @classmethod
    def in_project(cls, game_id: str) -> Self:
        rules = PROJECT / "templates/rules" / f"{game_id}.html"
        return cls(PROJECT / "static/games" / game_id, rules, LOCALES)
