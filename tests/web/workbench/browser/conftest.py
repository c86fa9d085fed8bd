"""One server and one browser profile for all these tests, since a start and a first load each take seconds."""

import pytest

from support.bench import Bench
from support.servers import LAPTOP, Server, free_port


@pytest.fixture(scope="package")
def warm_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("workbench"), "--port", free_port(), "--seed", 1).start()
    yield server
    server.kill()


@pytest.fixture(scope="package")
def profile(browser):
    with browser.new_context(**LAPTOP) as context:
        yield context


@pytest.fixture
def server(warm_server):
    yield warm_server
    for path in warm_server.folder.glob("*.yaml"):
        if not path.stem.endswith("-game"):
            path.unlink()
    assert warm_server.tracebacks == []


@pytest.fixture
def gm(server, profile):
    yield (page := Bench(profile, server.gm_link))
    page.tab.evaluate("localStorage.clear()")
    for tab in profile.pages:
        tab.close()
    assert page.errors == []
