"""What an alert says, if it is still true. It is made of what anyone at the table may know."""

import hashlib

from msgspec.json import encode

from app.alerts.push import Push
from app.store.alerts.subscriptions import Subscription
from app.tables.model.alerts import kept_for, turn_end, waited_for, warning_time
from app.tables.model.table import Table
from app.tables.model.turns import awaited_guests
from engines.core import Catalogue, Message
from engines.core.messages import translated

say = Catalogue("alerts")

_LONGEST_BODY = 400  # so that any names fit the 4 KB that a service takes
_SLOW_SECONDS, _LIVE_SECONDS = 14 * 86_400, 900
_UNITS = (("hour", 3_600_000), ("minute", 60_000))


def sentence(table: Table, guest: str, kind: str, now: int) -> Message | None:
    roster = table.roster
    is_waiting = roster.status == "waiting"
    if kind == "opened":
        return say("opened") if is_waiting and guest not in roster.insiders() else None
    if guest not in roster.insiders():
        return None
    own = roster.seats_of(guest)
    names = [table.names[seat] for seat, _ in roster.sitters() if seat not in own]
    match kind:
        case "turn" if guest in awaited_guests(table):
            return say("turn", others=len(names), names=names)
        case "warning" if guest in awaited_guests(table):
            return _warning(table, guest, now)
        case "nudge" if guest in waited_for(table) and roster.nudged_at:
            nudger = roster.name_of(max(roster.nudged_at, key=roster.nudged_at.__getitem__))
            return say("nudge", name=nudger) if nudger else None
        case "start" if roster.status == "playing":
            return say("start", others=len(names), names=names)
        case "end" if table.match and table.match.result:
            winners = table.match.result["winners"]
            if set(own) & set(winners):
                return say("end-won")
            return say("end", count=len(winners), names=[table.names[seat] for seat in winners])
        case "full" if is_waiting and guest == roster.host and roster.is_full:
            return say("full")
        case "invited" if is_waiting and guest in kept_for(table):
            return say("invited")
        case "knock" if roster.knocks:
            is_theirs = any(knock.claims == guest for knock in roster.knocks)
            return say("knock-for-yours") if is_theirs else say("knock")
    return None


def push_for(
    table: Table, guest: str, body: Message, to: Subscription, now: int, *, silent: bool
) -> Push:
    message = {
        "title": translated(table.game.about.name, to.language),
        "body": translated(body, to.language)[:_LONGEST_BODY],
        "url": f"{to.site}/t/{table.id}",
        "table": table.id,
        "silent": silent,
    }
    # The service reads the topic, and a table's id is its key.
    topic = hashlib.sha256(f"{table.id}/{guest}".encode()).hexdigest()[:32]
    if (end := turn_end(table, guest)) is not None:
        seconds = min(max(1, (end - now) // 1000), _SLOW_SECONDS)
    else:
        seconds = _SLOW_SECONDS if table.roster.settings.slow else _LIVE_SECONDS
    return Push(encode(message), topic, seconds)


def _warning(table: Table, guest: str, now: int) -> Message | None:
    end, due = turn_end(table, guest), warning_time(table, guest)
    if end is None or due is None or not due <= now < end:
        return None
    unit, size = next((each for each in _UNITS if end - now >= each[1]), _UNITS[-1])
    return say(f"warning-{unit}", count=max(1, round((end - now) / size)))
