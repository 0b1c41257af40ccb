"""A table's connections on this node, and sending each the state that it may see."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence

from app.tables.model import state_message
from app.tables.model.presence import Presence
from app.tables.model.state_message import GameParts, Scene
from app.tables.room.clock import Clock, TableClock
from app.tables.room.connection import Close, Connection
from engines.core import Seat, Told

# More spectators than this are a crowd, which is served this many at a time between other work.
_CROWD = 32


class Broadcast:
    def __init__(self, clock: Clock, table_clock: TableClock) -> None:
        self._clock = clock
        self._table_clock = table_clock
        self._connections: dict[Connection, bytes] = {}
        """Each with its own part of the state."""
        self._scene: Scene | None = None
        self._version = 0
        """Rises with each change of scene. A connection that has this version is up to date."""
        self._seats: dict[str | None, tuple[Seat, ...]] = {}
        self._events: list[tuple[int, Told]] = []
        """Those that some connection has yet to be sent, each with its place in the log."""
        self._table_parts: dict[str, bytes] = {}
        """By language."""
        self._game: GameParts | None = None
        self._game_parts: dict[tuple[int, tuple[Seat, ...], str], bytes] = {}
        """Connections that are as far behind, with the same seats and language, share one."""
        self._crowd_task: asyncio.Task[None] | None = None
        self._crowd_is_behind = False

    def __len__(self) -> int:
        return len(self._connections)

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._connections)

    def presence(self) -> Presence:
        people = [connection.person for connection in self]
        looking = frozenset(each.guest for each in self if each.guest and each.is_looking)
        return Presence({p.guest: p.name for p in people if p}, people.count(None), looking=looking)

    def add(self, connection: Connection, table_id: str) -> None:
        self._connections[connection] = state_message.own_part(table_id, connection.guest)

    def discard(self, connection: Connection) -> None:
        self._connections.pop(connection, None)

    def welcome(self, connection: Connection, scene: Scene, log: Iterable[str], build: str) -> None:
        """Sends the first state. Others hear of the newcomer at the next `show`."""
        self._set(scene)
        connection.length = scene.table.length
        self._serve(connection, state_message.welcome_part(log, build, connection.language))

    def repeat(self, connection: Connection) -> None:
        """Sends the state again, with its clocks as of now and any events not yet sent."""
        if connection in self._connections:
            connection.version = 0
            self._forget_game_parts()
            self._serve(connection)

    def show(self, scene: Scene, told: Sequence[Told] = ()) -> None:
        """Players first. A crowd of spectators may get several steps merged into one message."""
        if not self._connections:
            return
        version = self._version
        only_the_game_changed = self._set(scene)
        self._events += [(scene.table.length, item) for item in told]
        if (seat := scene.table.secret_of) is not None and only_the_game_changed:
            # Even a repeat of the last state would tell the others that a choice was made.
            for connection in self:
                is_other = seat not in self._seats.get(connection.guest, ())
                if is_other and connection.version == version:
                    connection.version = self._version
        spectators = []
        for connection in self._connections:
            if connection.guest in self._seats:
                self._serve(connection)
            else:
                spectators.append(connection)
        self._crowd_is_behind = True
        if self._crowd_task is not None:
            return
        if len(spectators) > _CROWD:
            self._crowd_task = asyncio.create_task(self._serve_crowd())
            return
        for connection in spectators:
            self._serve(connection)
        self._events.clear()
        self._forget_game_parts()

    async def _serve_crowd(self) -> None:
        try:
            # Only `show` starts another pass. If each arrival did, n of them would send n² states.
            while self._crowd_is_behind:
                self._crowd_is_behind = False
                behind = list(self)
                for start in range(0, len(behind), _CROWD):
                    await asyncio.sleep(0)
                    for connection in behind[start : start + _CROWD]:
                        if connection in self._connections:
                            self._serve(connection)
                sent_to_all = min((connection.length for connection in self), default=0)
                self._events = [item for item in self._events if item[0] > sent_to_all]
            self._events.clear()
        finally:
            self._crowd_task = None

    def _set(self, scene: Scene) -> bool:
        """Returns whether the table's part of the state is still the same."""
        before, self._scene = self._scene, scene
        roster = scene.table.roster
        self._forget_game_parts()
        if before and before.table.roster is roster and before[2:] == scene[2:]:
            self._version += before.table is not scene.table
            return True
        self._version += 1
        self._table_parts.clear()
        self._seats = {guest: tuple(roster.seats_of(guest)) for guest in roster.players()}
        if before and before.table.roster is not roster:
            for connection in self:
                if not roster.admits(connection.guest):
                    connection.close(Close.FORBIDDEN)
        return False

    def _serve(self, connection: Connection, *welcome: bytes) -> None:
        scene, language = self._scene, connection.language
        assert scene is not None
        if connection.version == self._version:
            return
        you, since = self._seats.get(connection.guest, ()), connection.length
        parts = self._game = self._game or GameParts(scene, self._table_clock.now())
        if (game := self._game_parts.get((since, you, language))) is None:
            told = [item for length, item in self._events if length > since]
            game = self._game_parts[since, you, language] = parts.encode(you, told, language)
        if (table := self._table_parts.get(language)) is None:
            table = self._table_parts[language] = state_message.table_part(scene, language)
        connection.send(state_message.frame(game, table, self._connections[connection], *welcome))
        connection.length, connection.version = scene.table.length, self._version
        if connection.guest and not scene.fault:
            # Other seats' asks are timed too, since a watcher may be handed a seat in mid-race.
            is_news = parts.timed and not welcome
            connection.stopwatch.show(parts.timed, self._clock.ticks() if is_news else None)

    def _forget_game_parts(self) -> None:
        """They hold the clocks as they stood."""
        self._game = None
        self._game_parts.clear()
