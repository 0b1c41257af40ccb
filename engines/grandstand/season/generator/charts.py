"""The charts of a shipped season."""

from engines.grandstand.components import ROLLS, Charts, Column, Fate
from engines.grandstand.season.generator.columns import column_of, outcomes, shared_out
from engines.grandstand.season.generator.drivers import GRADES
from engines.grandstand.season.generator.eras import Era

_CHARGE_FACES = (20, 15, 10, 5, 0, -5, -10, -15)
_CHARGE_RISK = 3
"""Times the trouble on a driver's card."""


def charts_for(era: Era) -> Charts:
    # How far each letter is above the middle one.
    edges = {grade: len(GRADES) // 2 - index for index, grade in enumerate(GRADES)}
    fates = dict(zip(GRADES, map(_fates, era.out_chances), strict=True))
    return Charts(
        qualifying={grade: _qualifying(era, edge) for grade, edge in edges.items()},
        start_grid=tuple(range(era.starters, 0, -1)),
        pit_stop={
            grade: outcomes((6, 4, 2, 0, -2, -4, -6, -10), edge / 2 - 1, 3.5)
            for grade, edge in edges.items()
        },
        mech_trouble=fates,
        crash_trouble=fates,
        charge={
            grade: outcomes(
                _CHARGE_FACES,
                era.charge_mean + edge / 2,
                era.charge_deviation,
                era.mech_rolls * _CHARGE_RISK,
                era.crash_rolls * _CHARGE_RISK,
            )
            for grade, edge in edges.items()
        },
        coast=outcomes((2, 0, -2, -4, -6), -2, 2, mech=1),
        failure=column_of(shared_out(era.failures)),
    )


def _qualifying(era: Era, edge: int) -> Column[int]:
    fastest = max(2.5, 1 + 2 * era.qualifying_step) - edge * era.qualifying_step
    return column_of(int(fastest + 0.17 * roll + 0.5) for roll in range(ROLLS))


def _fates(out: int) -> Column[Fate]:
    odds: dict[Fate, float] = {"OUT": out, "CONTINUES": ROLLS - out}
    return column_of(shared_out(odds))
