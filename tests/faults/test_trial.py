import pytest

from tests.faults.trial import FAULTS_FOR_ANY_USER, Trial
from tests.support.postgres import Postgres


@pytest.mark.slow
@pytest.mark.postgres
async def test_one_of_each_fault_on_real_processes_loses_nothing():
    with Postgres() as postgres:
        totals = await Trial(postgres, tables=5, clients=50, seed=1).run(FAULTS_FOR_ANY_USER)
    assert totals["games"] >= 5
    assert totals["resent"] > 0
