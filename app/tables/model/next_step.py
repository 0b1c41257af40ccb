"""Turns a proposal into the step to store: what it does to the clocks, and who may notice it."""

from collections.abc import Sequence

from app.tables.model.step import ClockTime, Proposal, Step
from app.tables.model.table import Table
from app.tables.model.turns import turn_sources
from engines.core import Ask, Seat, Told, replace
from engines.core.messages import as_data


def next_step(before: Table, proposal: Proposal, now: int) -> tuple[Step, Table, list[Told]]:
    """Also returns what the table will be if the step is stored, and what is told of it."""
    roster, play = proposal.roster, proposal.play
    step = Step(
        now, {}, roster, as_data(proposal.note) if proposal.note else None, play, proposal.receipt
    )
    table, told = before.after(step)
    if table.match is None:
        return step, table, told
    # Only an answer or the dice move a game on. Taking up an offer leaves it where it stood.
    offer = play and not play.draws and any(a.optional and a.id == play.key for a in before.asks)
    sources = _clock_sources(before, table, standing=bool(offer) or not play)
    if table.roster.settings.slow:
        sources |= turn_sources(before, table)
    paused_at = before.roster.paused_at
    pause = now - paused_at if paused_at and not table.roster.paused_at else 0
    # The step and the table share this dict.
    for name, source in sources.items():
        earlier = before.opened.get(source)
        step.opened[name] = now if earlier is None else min(now, earlier + pause)
    used = proposal.used or before.used
    if used and table.roster.clocks_from == before.roster.clocks_from:
        kept = {name: used.by_ask[old] for name, old in sources.items() if old in used.by_ask}
        if kept:
            step = replace(step, used=ClockTime(now if pause else used.counted_to, kept))
            table = replace(table, used=step.used)
    if not roster and (not play or (offer and _is_secret(before, table, play.seat, told))):
        step = replace(step, quiet=True)
        table, told = before.after(step)
    return step, table, told


def _clock_sources(before: Table, after: Table, *, standing: bool) -> dict[str, str]:
    """For each clock that runs after the step, the name that it had before.

    While the game stands, a seat's decision keeps its clock even if it comes back under a new id.
    """
    assert after.match is not None
    sources = {ask.id: ask.id for ask in after.asks}
    sources |= {timer.id: timer.id for timer in after.match.timers}
    if standing:
        owed = {name: name for name in before.opened if name.startswith("owed ")}
        owed |= {_owed(ask): ask.id for ask in before.asks if _is_decision(ask)}
        asked = [ask for ask in after.asks if _is_decision(ask)]
        for ask in asked:
            if ask.id not in before.opened:
                sources[ask.id] = owed.get(_owed(ask), ask.id)
        sources |= {name: owed[name] for name in sorted(owed.keys() - map(_owed, asked))}
    return sources


def _is_decision(ask: Ask) -> bool:
    return not ask.optional and not ask.timed


def _owed(ask: Ask) -> str:
    return f"owed {ask.seat} {ask.kind}"


def _is_secret(before: Table, after: Table, seat: Seat | None, told: Sequence[Told]) -> bool:
    """Whether the other seats would be sent exactly what they have already."""
    if not told or any(item.only != seat for item in told):
        return False
    return _known_to_others(before, seat) == _known_to_others(after, seat)


def _known_to_others(table: Table, seat: Seat | None) -> object:
    assert table.match is not None
    game, state = table.game, table.match.state
    return (
        game.public(state),
        [game.private(state, other) for other in range(len(table.names)) if other != seat],
        [replace(a, id="", actions=(), hints=()) if a.seat == seat else a for a in table.asks],
        table.match.timers,
        table.match.result,
    )
