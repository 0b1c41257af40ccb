"""A scripted Right Turn player, who times itself as the page does: from drawing to the tap."""

import asyncio
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import uuid4

import msgspec
from websockets.asyncio.client import ClientConnection

from engines.core import Json
from engines.right_turn.components import Card, destination


@dataclass(frozen=True)
class Round:
    winner: int | None
    first_to_arrive: int | None
    in_time: list[int]
    """Whose calls were stored before the round closed."""


@dataclass
class Racer:
    line: ClientConnection
    reactions: Sequence[float]
    """One for each round that is to be played."""
    drawing: float

    async def play(self) -> list[Round]:
        rounds: list[Round] = []
        answered: set[str] = set()
        first, racing = None, False
        async with asyncio.TaskGroup() as thinking:
            while len(rounds) < len(self.reactions):
                state = await self._next_state()
                view = state["view"]
                racing |= view["phase"] == "calling"
                callers = [event["seat"] for event in state["events"] if event["type"] == "called"]
                first = callers[0] if first is None and callers else first
                if racing and view["outcome"]:
                    in_time = [call["seat"] for call in view["outcome"]["calls"]]
                    rounds.append(Round(view["outcome"]["winner"], first, in_time))
                    first, racing = None, False
                for ask in state["asks"]:
                    if "key" not in ask or ask["key"] in answered:
                        continue
                    answered.add(ask["key"])
                    if ask.get("timed"):
                        thinking.create_task(self._call(ask, view, self.reactions[len(rounds)]))
                    elif len(rounds) < len(self.reactions):
                        await self._act(ask, {"action": ask["actions"][0]})
        return rounds

    async def _next_state(self) -> Json:
        while True:
            message: Json = json.loads(await self.line.recv())
            if message["type"] == "ping":
                await self.line.send(json.dumps({"type": "pong", "n": message["n"]}))
            elif message["type"] == "state" and message["view"]:
                return message

    async def _call(self, ask: Json, view: Json, reaction: float) -> None:
        await asyncio.sleep(self.drawing)
        shown = time.monotonic()
        circle = [officer["symbol"] for officer in view["circle"]]
        answer = destination(circle, msgspec.convert(view["card"], Card))
        await asyncio.sleep(reaction)
        ms = round(1000 * (time.monotonic() - shown))
        await self._act(ask, {"action": {"type": "call", "symbol": answer}, "reaction_ms": ms})

    async def _act(self, ask: Json, move: Json) -> None:
        envelope = {"type": "act", "id": uuid4().hex, "seat": ask["seat"], "key": ask["key"]}
        await self.line.send(json.dumps(envelope | move))
