"""One server and one tab for all these tests, since a start and a first load each take seconds."""

import pytest

from support.bench import Bench
from support.servers import LAPTOP, Server, free_port


@pytest.fixture(scope="package")
def warm_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("workbench"), "--port", free_port(), "--seed", 1).start()
    yield server
    server.kill()


@pytest.fixture(scope="package")
def page(browser, warm_server):
    with browser.new_context(**LAPTOP) as context:
        yield Bench(context, warm_server.gm_link)


@pytest.fixture
def server(warm_server):
    yield warm_server
    for path in warm_server.folder.glob("*.yaml"):
        if not path.stem.endswith("-game"):
            path.unlink()
    assert warm_server.tracebacks == []


@pytest.fixture
def gm(server, page):
    """On no page yet, with nothing remembered."""
    page.tab.goto(f"{server.address}/assets/icon.svg")
    page.tab.evaluate("localStorage.clear(), sessionStorage.clear()")
    page.errors.clear()
    yield page
    for tab in page.context.pages[1:]:
        tab.close()
    assert [*page.errors, *page.missing_from_the_app] == []
