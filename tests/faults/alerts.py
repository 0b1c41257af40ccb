"""Which alerts a slow table's log makes due, and whether each came once."""

import time
from bisect import bisect_right
from typing import NamedTuple

from tests.support.push_service import PushService

_KINDS = {"It is your turn": "turn", "The game with": "start", "The game is over": "end"}
# A node posts only while it has the alert to itself for this much longer.
_SOONEST_REPEAT_MS = 5_000


class Due(NamedTuple):
    at: int
    is_needed: bool
    """False for a turn that ended by itself, perhaps before its alert could be sent."""


def now():
    return time.time() * 1000


class Alerts(PushService):
    """Notes the kind of each alert, and when it came."""

    before_answering = None
    """Called with the phone that has just had an alert."""

    def phone(self, server_key):
        phone = super().phone(server_key)
        phone.arrivals = {kind: [] for kind in _KINDS.values()}
        phone.asleep_until = 0
        return phone

    def _take(self, path, headers, body):
        status, phone = super()._take(path, headers, body), self._phones[path]
        [kind] = (kind for words, kind in _KINDS.items() if phone.bodies[-1].startswith(words))
        phone.arrivals[kind].append(now())
        if self.before_answering:
            self.before_answering(phone)
        return status


def turn_began(step, seat):
    return step.get("opened", {}).get(f"turn {seat}")


def alerts_due(steps, seat):
    """By kind, for a finished game."""
    plays = [step for step in steps if "play" in step]
    has_moved, turn = {}, None
    for step in plays:
        if turn and "receipt" in step and step["play"]["seat"] == seat:
            has_moved[turn] = True
        if turn := turn_began(step, seat):
            has_moved.setdefault(turn, False)
    return {
        "start": [] if turn_began(plays[0], seat) else [Due(plays[0]["at"], True)],
        "turn": [Due(*each) for each in has_moved.items()],
        "end": [Due(plays[-1]["at"], True)],
    }


def count_repeats(due, arrivals, crashes):
    """Fails unless each came, and came again only after one of the `crashes`: (from, to) in ms."""
    came, repeats = [False] * len(due), 0
    for number, at in enumerate(arrivals):
        latest = bisect_right(due, (at, True)) - 1
        assert latest >= 0, "an alert came that was not due"
        # The one before may have been on its way as its turn ended.
        if unheard := [each for each in (latest, latest - 1) if each >= 0 and not came[each]]:
            came[unheard[0]] = True
            continue
        # A repeat, too, may be on its way as the next turn begins, and be taken for its alert.
        is_just_begun = number > 1 and arrivals[number - 2] < due[latest].at
        earlier = arrivals[number - 1 - is_just_begun : number]
        assert any(
            start <= first <= end and at - first >= _SOONEST_REPEAT_MS
            for first in earlier
            for start, end in crashes
        ), f"an alert was doubled: at {at:.0f}, after {earlier}"
        repeats += 1
    lost = [each.at for each, has in zip(due, came, strict=True) if each.is_needed and not has]
    assert not lost, f"an alert was lost: due at {lost}"
    return repeats
