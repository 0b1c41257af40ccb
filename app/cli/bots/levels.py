"""One of a game's own bots, playing from nothing but what a socket is sent."""

import secrets
from typing import Any, get_type_hints

import msgspec

from engines.core import AnyGame, Ask, Choice, Json, Level, Seat, Told, Turn


class LevelBot:
    def __init__(self, game: AnyGame, level: Level, seed: str | None = None) -> None:
        self._game, self._level = game, level
        self._seed = seed or secrets.token_hex(16)
        self._view_type = get_type_hints(game.public).get("return", Any)
        self._memories: dict[Seat, Any] = {}
        self._content: Any = None

    def take_content(self, content: Any) -> None:
        if kind := self._game.content:
            self._content = msgspec.convert(content, kind.type, str_keys=True)

    def hear(self, state: Json) -> None:
        """Call with every state, since each event is sent only once."""
        bot = self._game.bot
        if bot.observe is None or state["view"] is None:
            return
        for event in state["events"]:
            data = {name: event[name] for name in event.keys() - {"type", "text", "only"}}
            told = Told(event["type"], event["text"], data, event.get("only"))
            for seat in state["you"]:
                if told.only in (None, seat):
                    secret = state["private"].get(str(seat))
                    seen = bot.seen(told, self._view(state), secret) if bot.seen else {}
                    heard = msgspec.structs.replace(told, seen=seen)
                    self._memories[seat] = bot.observe(self._memories.get(seat), heard, seat)

    def __call__(self, state: Json, sent: Json) -> Choice:
        seat, words = sent["seat"], (sent["kind"], sent["prompt"], sent["doing"])
        offers = _as_tuples(sent["actions"]), _as_tuples(sent["hints"])
        ask = Ask(sent["key"], seat, *words, *offers, timed=sent.get("timed", False))
        turn = Turn(
            self._level,
            ask,
            self._view(state),
            state["private"].get(str(seat)),
            self._memories.get(seat),
            self._game.options.model_validate(state["options"]),
            self._content,
            f"{self._seed}/{seat}",
        )
        return self._game.bot.choose(turn)

    def _view(self, state: Json) -> Any:
        return msgspec.convert(state["view"], self._view_type, str_keys=True)


def _as_tuples(value: Any) -> Any:
    """Engines keep places and paths as tuples, which JSON turns into lists."""
    if isinstance(value, dict):
        return {name: _as_tuples(each) for name, each in value.items()}
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
