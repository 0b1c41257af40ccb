"""Games' content, stored once under its digest and kept decoded while it is in use."""

from collections import OrderedDict
from typing import Any

import msgspec

from app.store.contents import Contents
from app.tables.model.refusal import Refusal, invalid
from app.tables.model.words import say
from app.tables.room.clock import Clock
from engines.core import AnyGame, ContentKind, Json
from engines.core.content import digest_of

_KEPT_DECODED = 16


def content_kind(game: AnyGame) -> ContentKind[Any]:
    if game.content is None:
        raise Refusal("not_found", say("takes-no-files", game=game.about.name), 404)
    return game.content


class ContentCache:
    def __init__(self, contents: Contents, clock: Clock) -> None:
        self._contents = contents
        self._clock = clock
        self._decoded: OrderedDict[tuple[str, str], Any] = OrderedDict()
        self._shipped: dict[tuple[str, str], str] = {}

    async def keep(self, game: AnyGame, content: Any) -> str:
        digest, body = digest_of(content), msgspec.json.encode(content).decode()
        await self._contents.put(digest, game.id, body, self._clock.now())
        return digest

    def forget_decoded(self) -> None:
        """Call after content may have expired."""
        self._decoded.clear()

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
        """The digest of what the options name, if anything. Shipped content may change, so it
        is stored too."""
        if (kind := game.content) is None or not isinstance(name := options.get(kind.option), str):
            return None
        digest = self._shipped.get((game.id, name), name)
        if digest.isalnum() and await self._contents.touch(digest, game.id, self._clock.now()):
            return digest
        if name not in kind.shipped:
            raise invalid(
                say("no-such-content-option", option=kind.option, choices=list(kind.shipped))
            )
        self._shipped[game.id, name] = await self.keep(game, kind.shipped[name]())
        return self._shipped[game.id, name]
