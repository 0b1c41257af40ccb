from collections.abc import Mapping
from dataclasses import dataclass, field

from app.settings import Settings
from app.store import Store
from app.tables.room.clock import Clock
from app.tables.room.content import ContentCache
from app.tables.room.priority import Background, WaitingLine
from app.tables.room.workers import Workers
from engines.core import AnyGame


@dataclass(frozen=True)
class Services:
    """What all the rooms of a node share."""

    settings: Settings
    games: Mapping[str, AnyGame]
    store: Store
    clock: Clock
    content: ContentCache
    workers: Workers
    background: Background
    automatic_steps: WaitingLine = field(default_factory=WaitingLine)
    """Tables that play themselves take turns, so that people's moves get in."""
