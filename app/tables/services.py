from asyncio import Semaphore
from collections.abc import Mapping
from dataclasses import dataclass, field

from app.settings import Settings
from app.store import Store
from app.tables.clock import Clock
from app.tables.library import Library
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
    treadmill: Semaphore = field(default_factory=Semaphore)
    """Tables that play themselves with no pause take turns, so that people's moves get in."""
