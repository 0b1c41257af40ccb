"""Moments of a staged game of Scarlet Thunder, and taps on its road."""

from engines.scarlet_thunder.components import MSV_ID
from tests.browser.staging import asked

GAME = "scarlet-thunder"
CLOSE_FINISH = {"level": "easy", "seed": "46", "options": {"boards": 4}}
"""A move may kill the President and so make seat 0 win, and a guard is barred at the line."""
LEVEL_FINISH = {**CLOSE_FINISH, "seed": "31"}
"""Seat 0 drives him over the line while level with two others."""
_DEADLY = {"seats": 2, "options": {"sudden_death": True, "boards": 6}}
RACE = {**_DEADLY, "seed": "2"}
NO_SURVIVORS = {**_DEADLY, "seed": "4"}


def with_hint(field):
    return lambda match: asked("drive")(match) and any(field in h for h in match.asks[0].hints)


def is_barred(match):
    """The President could reach the line, but is not this player's to take over it."""
    road, turn = match.state.road, match.state.turn
    if not (asked("pick")(match) and road.msv and turn.seat != road.mysteron):
        return False
    is_in_reach = MSV_ID not in turn.moved and road.msv.row + turn.bonus >= road.end
    return is_in_reach and not road.may_finish(turn.seat)


async def choose_square(table, field):
    """Taps the first square whose hint has this field, and returns the hint."""
    ask = table.match.asks[0]
    action, hint = next(
        (action, hint)
        for action, hint in zip(ask.actions, ask.hints, strict=True)
        if field in hint and "swipe" not in action
    )
    await table.page.locator(f"[data-key=square-{action['row']}-{action['lane']}]").click()
    return hint
