import pytest

from tests.faults.trial import FAULTS_FOR_ANY_USER, Trial
from tests.support.postgres import Postgres


@pytest.mark.slow
@pytest.mark.postgres
async def test_one_of_each_fault_on_real_processes_loses_nothing():
    with Postgres() as postgres:
        # Beside other tests, a node may take all the time that it has to record an alert.
        trial = Trial(postgres, tables=5, slow_tables=4, clients=50, seed=1, recording_ms=15_000)
        totals = await trial.run(FAULTS_FOR_ANY_USER)
    assert totals["games"] >= 5 + 4
    assert totals["slow_games"] >= 4
    assert totals["rounds"] >= 3
    for count in ("moves", "posted", "resent", "alerts", "deals_cut"):
        assert totals[count] > 0, count
