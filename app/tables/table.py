"""A table as of one step. It never changes: each step gives a new one."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from app.tables.roster import Roster
from app.tables.step import Proposal, Step
from engines.core import AnyGame, Ask, Level, Seat, Told, Turn, replace
from engines.core.dice import dice_key
from engines.core.match import Match


class Table(Struct, frozen=True):
    id: str
    game: AnyGame
    seed: bytes
    seq: int
    roster: Roster
    names: Sequence[str]
    content: Any = None
    match: Match | None = None
    memories: Mapping[Seat, Any] = {}
    opened: Mapping[str, int] = {}

    @classmethod
    def first(cls, table_id: str, game: AnyGame, seed: bytes, roster: Roster) -> "Table":
        return cls(table_id, game, seed, 1, roster, roster.display_names())

    @property
    def asks(self) -> Sequence[Ask]:
        return self.match.asks if self.match else ()

    def new_match(self, roster: Roster) -> Match:
        options = self.game.options.model_validate(roster.options)
        key = dice_key(self.seed, (sitter.nonce for _, sitter in roster.sitters()))
        return Match(self.game, options, self.content, len(roster.seats), key)

    def after(self, step: Step, *, telling: bool = True) -> tuple["Table", list[Told]]:
        """Without `telling` it is quicker, and what it returns as told may be incomplete."""
        roster = step.roster or self.roster
        names = roster.display_names() if step.roster else self.names
        told = [Told("table", step.note)] if step.note else []
        match, memories = self.match, self.memories
        if step.play:
            match = match.copy() if match else self.new_match(roster)
            bots = (
                [s for s, sitter in roster.sitters() if sitter.bot] if self.game.bot.observe else []
            )
            heard = match.apply(step.play, names if telling or bots else None)
            memories = {seat: match.remember(memories.get(seat), heard, seat) for seat in bots}
            told += heard
            if match.result:
                roster = replace(roster, status="finished", paused_at=None)
        table = Table(
            self.id,
            self.game,
            self.seed,
            self.seq + 1,
            roster,
            names,
            self.content,
            match,
            memories,
            step.opened,
        )
        return table, told

    def take(self, proposal: Proposal, now: int) -> tuple[Step, "Table", list[Told]]:
        """The step to store, and what the table will be if it is."""
        step = Step(now, {}, proposal.roster, proposal.note, proposal.play, proposal.receipt)
        table, told = self.after(step)
        if table.match:
            # The step and the table share this dict. Deadlines move back by a pause's length.
            paused_at = self.roster.paused_at
            pause = now - paused_at if paused_at and not table.roster.paused_at else 0
            for name in [a.id for a in table.match.asks] + [t.id for t in table.match.timers]:
                earlier = self.opened.get(name)
                step.opened[name] = now if earlier is None else earlier + pause
        return step, table, told

    def bot_turn(self, ask: Ask, level: Level) -> Turn[Any, Any]:
        assert self.match is not None
        seed = hashlib.sha256(b"bots/" + self.seed).hexdigest()
        return self.match.turn(ask, level, self.memories.get(ask.seat), seed)
