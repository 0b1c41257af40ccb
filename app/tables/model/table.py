"""A table as of one step. It never changes: each step gives a new one."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from app.tables.model.roster import Roster
from app.tables.model.step import ClockTime, Step
from app.tables.model.words import say
from engines.coaching.advice import gives_hints
from engines.core import AnyGame, Ask, CannotStart, Level, Seat, Told, Turn, replace
from engines.core.dice import bot_seed_of, dice_key
from engines.core.match import Match
from engines.core.messages import from_data, text_of


class Table(Struct, frozen=True):
    id: str
    game: AnyGame
    seed: bytes
    length: int
    """How many steps its log has."""
    seq: int
    """The same without the quiet ones: the number that clients know."""
    changed_at: int
    """The time of the step that made that number."""
    roster: Roster
    names: Sequence[str]
    content: Any = None
    match: Match | None = None
    memories: Mapping[Seat, Any] = {}
    opened: Mapping[str, int] = {}
    used: ClockTime | None = None
    secret_of: Seat | None = None
    """Set if the last step was this seat's secret choice."""
    changes: int = 0
    """How many steps have changed the roster."""
    moves: int = 0
    """How many numbered steps the game has made since its set-up."""
    seen_by: Mapping[str, frozenset[Seat]] = {}
    """Every seat that each guest has held since the start."""

    @classmethod
    def first(cls, table_id: str, game: AnyGame, seed: bytes, step: Step) -> "Table":
        assert step.roster is not None
        return cls(table_id, game, seed, 1, 1, step.at, step.roster, step.roster.display_names())

    @property
    def asks(self) -> Sequence[Ask]:
        return self.match.asks if self.match else ()

    @property
    def bot_seed(self) -> str:
        return bot_seed_of(self.seed)

    @property
    def offers_hints(self) -> bool:
        roster = self.roster
        people = sum(bool(sitter.guest or sitter.left) for _, sitter in roster.sitters())
        is_against_bots = people == 1 and roster.status != "waiting" and not roster.dealt
        is_wanted = (roster.settings.hints or is_against_bots) and not roster.lesson
        return is_wanted and gives_hints(self.game)

    def opened_at(self, name: str) -> int:
        """Of an ask or a timer. The stored names may be those of an older version of the game."""
        return self.opened.get(name, self.changed_at)

    def may_take(self, guest: str, seat: Seat) -> bool:
        """Whoever has seen one side's secrets may never be shown another's."""
        if not self.game.has_secrets or self.roster.status != "playing":
            return True
        # A side is a seat, with those that shared its device when it first had a guest.
        side = next((seats for seats in self.seen_by.values() if seat in seats), {seat})
        return self.seen_by.get(guest, frozenset()) <= side

    def obstacle(self) -> str | None:
        """Why the game could not start with these options and so many players."""
        options = self.game.options.model_validate(self.roster.options)
        players = max(len(self.roster.sitters()), self.game.about.min_players)
        try:
            self.game.initial(options, self.content, players)
        except CannotStart as problem:
            return text_of(problem)
        return None

    def new_match(self, roster: Roster) -> Match:
        options = self.game.options.model_validate(roster.options)
        key = dice_key(self.seed, (sitter.nonce for _, sitter in roster.sitters()))
        return Match(self.game, options, self.content, len(roster.seats), key)

    def after(self, step: Step, *, telling: bool = True) -> tuple["Table", list[Told]]:
        """Without `telling` it is quicker, and what it returns as told may be incomplete."""
        roster = step.roster or self.roster
        names = roster.display_names() if step.roster else self.names
        note = from_data(say, step.note) if isinstance(step.note, dict) else step.note
        told = [Told("table", note)] if note else []
        match, memories = self.match, self.memories
        if step.play:
            bots = (
                [s for s, sitter in roster.sitters() if sitter.bot] if self.game.bot.observe else []
            )
            match, heard = (match or self.new_match(roster)).after(
                step.play, names if telling or bots else None
            )
            memories = {seat: match.remember(memories.get(seat), heard, seat) for seat in bots}
            told += heard
            if match.result:
                roster = replace(roster, status="finished", paused_at=None)
        table = Table(
            self.id,
            self.game,
            self.seed,
            self.length + 1,
            self.seq if step.quiet else self.seq + 1,
            self.changed_at if step.quiet else step.at,
            roster,
            names,
            self.content,
            match,
            memories,
            step.opened,
            step.used,
            step.play.seat if step.quiet and step.play else None,
            self.changes + (step.roster is not None),
            self.moves + bool(step.play and self.match and not step.quiet),
            self._seen_with(roster) if step.roster and match else self.seen_by,
        )
        return table, told

    def bot_turn(self, ask: Ask, level: Level) -> Turn[Any, Any]:
        assert self.match is not None
        return self.match.turn(ask, level, self.memories.get(ask.seat), self.bot_seed)

    def _seen_with(self, roster: Roster) -> Mapping[str, frozenset[Seat]]:
        seen = dict(self.seen_by)
        for guest in roster.players():
            seen[guest] = seen.get(guest, frozenset()).union(roster.seats_of(guest))
        return seen
