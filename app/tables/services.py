from collections.abc import Mapping
from dataclasses import dataclass, field

from app.settings import Settings
from app.store import Store
from app.tables.clock import Clock
from app.tables.library import Library
from app.tables.sharing import Background, Line
from app.tables.workers import Workers
from engines.core import AnyGame


@dataclass(frozen=True)
class Services:
    """What all the rooms of a node share."""

    settings: Settings
    games: Mapping[str, AnyGame]
    store: Store
    clock: Clock
    library: Library
    workers: Workers
    background: Background
    automatic_steps: Line = field(default_factory=Line)
    """Tables that play themselves take turns, so that people's moves get in."""
