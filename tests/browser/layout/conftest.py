import pytest

from engines.core.fluent import MADE_UP
from tests.browser.layout.checks import Layout


@pytest.fixture
def layout(request):
    """`await layout.check(page, "its name")` for each screen."""
    return Layout(request.path.stem.removeprefix("test_"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Fails a test at its end with all that its `layout` found."""
    outcome = yield
    if (layout := item.funcargs.get("layout")) and layout.faults:
        pytest.fail("\n".join(layout.faults), pytrace=False)
    return outcome


@pytest.fixture
def made_up(browsers):
    """Playwright looks past the marks, so a test can find things by their English all the same."""
    browsers.language = MADE_UP
