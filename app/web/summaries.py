"""An upload's summary is stored with its messages by name, and worded when it is listed.

Plain text, which is all that 0.1.0 stored, stays as it is.
"""

from typing import Any

import msgspec

from engines.core import AnyGame, Catalogue, Json
from engines.core.messages import Message, as_data, from_data

_MESSAGE = "$message"


def encode_summary(game: AnyGame, summary: Json) -> str:
    def by_name(value: Any) -> Any:
        if isinstance(value, Message):
            return {_MESSAGE: as_data(value, _catalogue_of(game))}
        if isinstance(value, dict):
            return {key: by_name(each) for key, each in value.items()}
        return list(map(by_name, value)) if isinstance(value, list | tuple) else value

    return msgspec.json.encode(by_name(summary)).decode()


def decode_summary(game: AnyGame, stored: str) -> Any:
    def worded(value: Any) -> Any:
        if isinstance(value, dict) and _MESSAGE in value:
            return from_data(_catalogue_of(game), value[_MESSAGE])
        if isinstance(value, dict):
            return {key: worded(each) for key, each in value.items()}
        return list(map(worded, value)) if isinstance(value, list) else value

    return worded(msgspec.json.decode(stored))


def _catalogue_of(game: AnyGame) -> Catalogue:
    return Catalogue(f"{game.id}/engine", game.located.locales)
