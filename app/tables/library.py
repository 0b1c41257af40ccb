"""Games' content, stored once under its digest and kept decoded while it is in use."""

from collections import OrderedDict
from typing import Any

import msgspec

from app.store.contents import Contents
from app.tables.refusal import Refusal, invalid
from engines.core import AnyGame, ContentKind, Json
from engines.core.content import digest_of

_KEPT_DECODED = 16


def content_kind(game: AnyGame) -> ContentKind[Any]:
    if game.content is None:
        raise Refusal("not_found", f"{game.about.name} takes no files.", 404)
    return game.content


class Library:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._decoded: OrderedDict[tuple[str, str], Any] = OrderedDict()
        self._shipped: dict[tuple[str, str], str] = {}

    async def keep(self, game: AnyGame, content: Any, *, played: bool = False) -> str:
        digest = digest_of(content)
        await self._contents.put(
            digest, game.id, msgspec.json.encode(content).decode(), played=played
        )
        return digest

    async def named(self, game: AnyGame, name: str) -> Any:
        """By shipped name or digest; None if there is no such thing."""
        kind = content_kind(game)
        if name in kind.shipped:
            return kind.shipped[name]()
        key = (game.id, name)
        if key not in self._decoded:
            if not name.isalnum() or (body := await self._contents.get(name, game.id)) is None:
                return None
            self._decoded[key] = msgspec.json.decode(body, type=kind.type)
            if len(self._decoded) > _KEPT_DECODED:
                self._decoded.popitem(last=False)
        self._decoded.move_to_end(key)
        return self._decoded[key]

    async def pin(self, game: AnyGame, options: Json) -> str | None:
        """The digest of what the options name. Shipped content is stored too: it may change."""
        if (kind := game.content) is None:
            return None
        name: str = options[kind.option]
        if name in kind.shipped:
            if (game.id, name) not in self._shipped:
                self._shipped[game.id, name] = await self.keep(
                    game, kind.shipped[name](), played=True
                )
            return self._shipped[game.id, name]
        if (content := await self.named(game, name)) is None:
            choices = ", ".join(kind.shipped)
            raise invalid(f"Option {kind.option}: give an upload’s id, or one of {choices}.")
        await self._contents.put(name, game.id, msgspec.json.encode(content).decode(), played=True)
        return name
