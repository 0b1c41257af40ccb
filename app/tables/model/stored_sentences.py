"""JSON whose messages are stored by name, so that each reader gets their own language.

Plain text, which is all that 0.1.0 stored, stays as it is.
"""

from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict

from app.tables.model.state_message import describe_ask
from engines.core import AnyGame, Ask, Catalogue
from engines.core.messages import Message, as_data, from_data


class Storing(NamedTuple):
    home: Catalogue
    mark: str
    """The key that stands for a message. Stored rows have it, so it may not change."""

    def encode(self, value: Any) -> str:
        return msgspec.json.encode(self._by_name(value)).decode()

    def decode(self, stored: str) -> Any:
        return self._worded(msgspec.json.decode(stored))

    def _by_name(self, value: Any) -> Any:
        if isinstance(value, Message):
            return {self.mark: as_data(value, self.home)}
        if isinstance(value, Ask):
            value = describe_ask(value, own=True)
        if isinstance(value, msgspec.Struct):
            value = asdict(value)
        if isinstance(value, dict):
            return {key: self._by_name(each) for key, each in value.items()}
        return list(map(self._by_name, value)) if isinstance(value, list | tuple) else value

    def _worded(self, value: Any) -> Any:
        if isinstance(value, dict) and self.mark in value:
            return from_data(self.home, value[self.mark])
        if isinstance(value, dict):
            return {key: self._worded(each) for key, each in value.items()}
        return list(map(self._worded, value)) if isinstance(value, list) else value


def summaries_of(game: AnyGame) -> Storing:
    """For what was understood of an upload."""
    return Storing(Catalogue(f"{game.id}/engine", game.located.locales), "$message")


def reviews_of(game: AnyGame) -> Storing:
    return Storing(Catalogue(f"{game.id}/coach", game.located.locales), "$say")
