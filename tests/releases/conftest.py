import pytest

from tests.releases.pinned import RELEASES


@pytest.fixture(params=RELEASES, ids=lambda release: release.version)
def release(request):
    return request.param
