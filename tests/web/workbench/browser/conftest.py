"""One server and one tab for all these tests, since a start and a first load each take seconds."""

import pytest

from support.bench import Bench
from support.servers import LAPTOP, shared_server

__all__ = ["shared_server"]


@pytest.fixture(scope="package")
def page(browser, shared_server):
    with browser.new_context(**LAPTOP) as context:
        yield Bench(context, shared_server.gm_link)


@pytest.fixture
def server(shared_server):
    yield shared_server
    for path in shared_server.folder.glob("*.yaml"):
        if not path.stem.endswith("-game"):
            path.unlink()
    assert shared_server.tracebacks == []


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
