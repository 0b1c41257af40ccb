"""Who is connected to a table, on any node."""

from collections.abc import Iterable

from msgspec import Struct

from app.tables.model.roster import Roster, Sitter
from app.tables.model.table import Table


class Presence(Struct, frozen=True):
    names: dict[str, str] = {}
    """By guest."""
    nameless: int = 0
    just_left: frozenset[str] = frozenset()
    """Gone for so short a time that they may only be reloading."""
    looking: frozenset[str] = frozenset()
    """Those who need no alert. A hidden tab is connected, but not looking."""

    @classmethod
    def together(cls, parts: Iterable["Presence"]) -> "Presence":
        names: dict[str, str] = {}
        nameless, looking = 0, frozenset[str]()
        for part in parts:
            names |= part.names
            nameless += part.nameless
            looking |= part.looking
        return cls(names, nameless, looking=looking)

    def has(self, guest: str | None) -> bool:
        return guest in self.names

    def has_every_player(self, roster: Roster) -> bool:
        return all(map(self.names.__contains__, roster.players()))

    def expects(self, guest: str) -> bool:
        return guest in self.names or guest in self.just_left

    def attends(self, sitter: Sitter) -> bool:
        return any(guest in self.names for guest in sitter.guests)

    def lets_rest(self, table: Table) -> bool:
        """Whether bots, pauses and turn clocks should wait for people to come back."""
        roster = table.roster
        if roster.settings.slow or self.has_every_player(roster):
            return False
        if any(ask.timed for ask in table.asks):
            return False  # a race is run to its end, since nobody can be made to stop thinking
        people = [sitter for _, sitter in roster.sitters() if sitter.guest]
        if roster.status != "playing" or not people or roster.plays_itself:
            return False
        if not any(self.attends(sitter) for sitter in people):
            return True
        return roster.settings.wait_for_everyone and not all(
            sitter.bot or self.attends(sitter) for sitter in people
        )

    def leader(self, roster: Roster) -> str | None:
        """The one guest who is shown host-only asks; None shows them to every player."""
        host = roster.host
        leads = roster.settings.slow or self.expects(host)
        return host if leads and roster.seats_of(host) else None


NOBODY = Presence()
