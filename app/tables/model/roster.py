"""All of a table that is not the game: who sits where, who hosts, and what they chose."""

import hashlib
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from app.tables.model.words import say
from engines.core import Json, Level, Seat, replace, with_item

Status: TypeAlias = Literal["waiting", "playing", "finished"]

FORGOTTEN = say("former-player")
_TEMPO = {"normal": 1.0, "fast": 0.35, "instant": 0.0}


class TableSettings(Struct, frozen=True):
    pace: Literal["normal", "fast", "instant"] = "normal"
    chat: bool = True
    turn_seconds: Annotated[float, Meta(gt=0, le=31 * 86_400)] | None = None
    listed: bool = False
    locked: bool = False
    spectators: bool = True
    wait_for_everyone: bool = False
    slow: bool = False
    """Played over days: nothing rests, and nobody's absence sets anything off."""
    auto_start: bool = False
    """Starts once every seat is taken and confirmed."""
    hints: bool = False
    """Someone who plays only bots has them anyway."""

    @property
    def tempo(self) -> float:
        """What pauses for show are multiplied by."""
        return _TEMPO[self.pace]


class Person(Struct, frozen=True):
    guest: str
    name: str


class Sitter(Struct, frozen=True, omit_defaults=True):
    name: str
    guest: str | None = None
    bot: Level | None = None
    """Beside a guest, the bot is standing in."""
    stand_in: Person | None = None
    nonce: str = ""
    wins: int = 0
    confirmed: bool = True
    left: bool = False
    """The person of this name has gone for good, and a bot plays on."""
    idle: bool = False
    """The bot stood in while they were connected, so it does not wait for them."""
    member: str | None = None
    """Whose result this seat's will be, in the table's club."""

    @property
    def absence(self) -> str | None:
        if self.bot and not self.confirmed:
            return "no-show"
        return "left" if self.left else None

    @property
    def playing_name(self) -> str:
        name = FORGOTTEN if self.name == FORGOTTEN else self.name  # so that it can be translated
        return say("bot-of", name=name) if self.left else name

    @property
    def guests(self) -> tuple[str, ...]:
        """Everyone who may play this seat."""
        own = (self.guest,) if self.guest else ()
        return (*own, self.stand_in.guest) if self.stand_in else own


class Knock(Struct, frozen=True):
    """Someone says that they are a guest who has lost their cookie."""

    person: Person
    claims: str
    at: int = 0


class Replacement(Struct, frozen=True):
    """A knock that a mere player allowed. It is undone if the `lost` guest turns up after all."""

    lost: str
    found: str
    at: int


class Roster(Struct, frozen=True, omit_defaults=True, dict=True):
    """Stored whole in each step that changes it."""

    host: str
    seats: tuple[Sitter | None, ...]
    options: Json
    settings: TableSettings
    content: str | None = None
    status: Status = "waiting"
    removed: tuple[str, ...] = ()
    paused_at: int | None = None
    clocks_from: int = 0
    """No turn clock counts from before this, when `turn_seconds` was last changed."""
    rematch: str | None = None
    absent_host: str | None = None
    """Lost the role by staying away, and gets it back on returning."""
    knocks: tuple[Knock, ...] = ()
    replacements: tuple[Replacement, ...] = ()
    nudged_at: dict[str, int] = {}
    """By the guest who nudged."""
    name: str | None = None
    club: str | None = None
    """An opaque id, which is sent to nobody."""
    kept_as: str | None = None
    """The club that was made of this table's players, after their game."""
    dealt: bool = False
    """By a tournament: its seats are fixed, and absence does not cost its host the role."""
    muted: bool = False
    """The club has turned chat off, and the host cannot turn it on."""
    had_chat: bool = True
    """What the host had chosen before that."""
    hinted: tuple[Seat, ...] = ()
    """The seats that have had a hint."""
    lesson: bool = False
    """A guided game, whose dice are fixed."""

    @cached_property
    def plays_itself(self) -> bool:
        """Nobody is waited for: it has only bots, or none of those dealt to it has come."""
        return not self.players() or (self.dealt and all(s.bot for _, s in self.sitters()))

    @property
    def is_full(self) -> bool:
        return all(sitter and (sitter.confirmed or sitter.left) for sitter in self.seats)

    def sitters(self) -> list[tuple[Seat, Sitter]]:
        return [(seat, sitter) for seat, sitter in enumerate(self.seats) if sitter]

    def seats_of(self, guest: str | None) -> list[Seat]:
        return [seat for seat, sitter in self.sitters() if guest in sitter.guests]

    def players(self) -> tuple[str, ...]:
        return self._players

    @cached_property
    def _players(self) -> tuple[str, ...]:
        return tuple(guest for _, sitter in self.sitters() for guest in sitter.guests)

    def insiders(self) -> list[str]:
        return list(dict.fromkeys([self.host, *self.awaited_back(), *self.players()]))

    def awaited_back(self) -> list[str]:
        """Those who would get something back by connecting, and so may not be shut out."""
        lost = [replacement.lost for replacement in self.replacements]
        return [self.absent_host, *lost] if self.absent_host else lost

    def name_of(self, guest: str) -> str | None:
        """None for someone who has no seat."""
        for seat, sitter in self.sitters():
            if sitter.guest == guest:
                return self.display_names()[seat]
            if sitter.stand_in and sitter.stand_in.guest == guest:
                return sitter.stand_in.name
        return None

    def admits(self, guest: str | None) -> bool:
        if guest in self.removed:
            return False
        return self.settings.spectators or self.status == "waiting" or guest in self.insiders()

    def with_seat(self, seat: Seat, sitter: Sitter | None) -> "Roster":
        return replace(self, seats=with_item(self.seats, seat, sitter))

    def display_names(self) -> tuple[str, ...]:
        """The second Sam is "Sam (2)"."""
        names: list[str] = []
        taken: set[str] = set()
        for sitter in self.seats:
            name = own = sitter.playing_name if sitter else ""
            number = 1
            while own and name.casefold() in taken:
                number += 1
                name = say("numbered-name", name=own, number=number)
            names.append(name)
            taken.add(name.casefold())
        return tuple(names)


def member_handle(table_id: str, guest: str) -> str:
    """Stands for a guest at one table, and cannot be matched with them at another."""
    return "m" + hashlib.sha256(f"{table_id}/{guest}".encode()).hexdigest()[:10]
