"""A player who remembers all that they were shown, and the audit that holds the log to it."""

import json
from collections import Counter
from itertools import count

import msgspec

from app.tables.model.state_message import encode_view
from app.tables.room import replay
from app.tables.room.log import read_steps
from engines.core.verify import verify
from engines.registry import GAMES


class Witness:
    """Sends one message at a time, again and again until it is answered, as the page does."""

    def __init__(self, name, rng):
        self._name, self._rng = name, rng
        self._ids = (f"message-{number}" for number in count())
        self._pending = None
        self._acks = {}
        self.state = None
        self.views = set()
        self.moves = {}
        self.said = set()
        self.errors = Counter()

    @property
    def finished(self):
        return bool(self.state and self.state["result"])

    def message(self):
        self._pending = self._pending or self._next_message()
        return self._pending

    def awaits(self, message):
        return self._pending is message

    def hear(self, frame):
        if frame["type"] == "state":
            assert not self.state or frame["seq"] >= self.state["seq"], "seq fell"
            assert frame["fault"] is None
            self.state = frame
            self.views.add((frame["seq"], _fingerprint(frame["view"])))
        elif frame["type"] == "ack":
            assert self._acks.setdefault(frame["id"], frame["seq"]) == frame["seq"], "acks differ"
        elif frame["type"] == "error":
            assert frame["code"] in ("unavailable", "stale"), frame
            self.errors[frame["code"]] += 1
        pending = self._pending
        if pending and frame.get("id") == pending["id"] and frame.get("code") != "unavailable":
            self._pending = None
            if frame["type"] == "ack" and pending["type"] == "act":
                self.moves[frame["seq"]] = pending
            elif frame["type"] == "ack":
                self.said.add(pending["text"])

    def _next_message(self):
        if self._rng.random() < 0.02:
            message_id = next(self._ids)
            return {"type": "chat", "id": message_id, "text": f"{self._name} {message_id}"}
        asks = [ask for ask in self.state["asks"] if "key" in ask and not ask.get("optional")]
        if not asks:
            return None
        ask = self._rng.choice(asks)
        move = {"seat": ask["seat"], "key": ask["key"], "action": self._rng.choice(ask["actions"])}
        return {"type": "act", "id": next(self._ids), **move}


def _fingerprint(view):
    return hash(msgspec.json.encode(view))


async def audit(node, table_id, witnesses):
    """Returns the finished table's stored steps."""
    tail = await node.store.log.tail(table_id, 0)
    every = [page async for page in read_steps(node.services, table_id, None)]
    pages = {page.table.seq: page for page in every if not page.step.quiet}
    receipts = [page.step.receipt.id for page in every if page.step.receipt]
    assert len(receipts) == len(set(receipts)), "a move was doubled"
    chat = [json.loads(body)["text"] for _, body in await node.store.chat.latest(table_id, 0, 9999)]
    assert len(chat) == len(set(chat)), "a line was doubled"
    stored = {
        (seq, _fingerprint(msgspec.json.decode(encode_view(page.table).in_english)))
        for seq, page in pages.items()
    }
    for witness in witnesses:
        assert witness.said <= set(chat), "a line was lost"
        assert witness.views <= stored, "someone saw what was not stored"
        for seq, move in witness.moves.items():
            play = pages[seq].step.play
            assert (play.seat, play.key, play.action) == (move["seat"], move["key"], move["action"])
    record = [piece async for piece in replay.record(node.services, every[-1].table)]
    assert verify(b"".join(record), GAMES)
    return tail.steps
