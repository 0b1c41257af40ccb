"""A simulated game as its `state` message, made by the same code that a table uses."""

import json

from app.tables.model.presence import Presence
from app.tables.model.roster import Roster, Sitter, TableSettings
from app.tables.model.state_message import (
    GameParts,
    Scene,
    encode_view,
    frame,
    own_part,
    table_part,
)
from app.tables.model.table import Table
from engines.core import LEVELS, Json, Seat
from engines.core.messages import ENGLISH
from engines.core.simulator import BotGame


def as_sent(bots: BotGame, seat: Seat, *, slow: bool) -> Json:
    match = bots.match
    seats = tuple(
        Sitter(name, bot=level) if level in LEVELS else Sitter(name, guest=name)
        for name, level in zip(bots.names, bots.levels, strict=True)
    )
    guests = [sitter.guest for sitter in seats if sitter.guest]
    options = match.options.model_dump(mode="json")
    roster = Roster(guests[0], seats, options, TableSettings(slow=slow), status="playing")
    steps = len(bots.plays)
    table = Table(
        "simulated",
        match.game,
        bots.seed,
        steps,
        steps,
        bots.now,
        roster,
        bots.names,
        match.content,
        match,
        opened=bots.opened,
    )
    scene = Scene(table, encode_view(table), Presence({name: name for name in guests}), 0, None)
    state: Json = json.loads(
        frame(
            GameParts(scene, bots.now).encode([seat], bots.told, ENGLISH),
            table_part(scene, ENGLISH),
            own_part(table.id, bots.names[seat]),
        )
    )
    return state
