"""Data that a game is played with, such as a season, which users may bring themselves."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec

from engines.core.types import Json

Content = TypeVar("Content")


def _unwatched(share: float) -> None:
    return None


@dataclass(frozen=True)
class Upload:
    filename: str
    data: bytes
    fields: Mapping[str, str] = field(default_factory=dict)
    """The user's choices on how to read it: the form's other fields, or `--set K=V`."""
    max_unpacked_bytes: int = 50 * 1024 * 1024
    progress: Callable[[float], None] = _unwatched
    """May be told how much of the work is done, from 0 to 1."""


@dataclass(frozen=True)
class Parsed(Generic[Content]):
    content: Content
    summary: Json
    """What was understood. Its "text" says so in a sentence or two."""


@dataclass(frozen=True)
class ContentKind(Generic[Content]):
    option: str
    """The option whose value is a shipped name or an upload's id."""
    type: type[Content]
    """msgspec stores it as JSON and reads it back as this."""
    shipped: Mapping[str, Callable[[], Content]]
    parse: Callable[[Upload], Parsed[Content]]
    """Raises ContentError."""
    export: Callable[[Content, str | None], bytes]
    """A workbook, or the named sheet as CSV. Raises ContentError for an unknown sheet."""
    title: Callable[[Content], str] | None = None
    """What it is called, for the name of a download."""
    trial: Callable[[Content, int], Json] | None = None
    """Plays it once with no table, for the game's scripts to chart. The number picks the dice."""


def digest_of(content: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()
