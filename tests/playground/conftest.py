import os

import pytest

from scripts.driver import find_browser


@pytest.fixture
def browser_installed():
    if find_browser() is None:
        reason = "no chromium on PATH, so the playground was not played in a browser"
        if os.environ.get("RUMPUS_REQUIRE_BROWSER") == "1":
            pytest.fail(reason)
        pytest.skip(reason)
