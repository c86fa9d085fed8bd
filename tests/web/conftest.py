import os

import pytest

if not os.environ.get("CI"):
    pytest.importorskip("playwright", reason="the browser tests need Playwright")

from playwright.sync_api import sync_playwright

from support.pages import Page
from support.rooms import LocalRoom
from support.servers import LAPTOP, PHONE, Server, chromium, free_port, launch


@pytest.fixture
def room(tmp_path, monkeypatch):
    """Opens a `LocalRoom` on an encounter's text, which becomes fight.yaml, or on a `source` of `serve`."""
    monkeypatch.setenv("ROUNDKEEPER_STATE", str(tmp_path / "state"))
    rooms = []

    def start(encounter=None, source=".", files=None, **options):
        (folder := tmp_path / "folder").mkdir(exist_ok=True)
        monkeypatch.chdir(folder)
        for name, text in ((files or {}) | ({"fight.yaml": encounter} if encounter else {})).items():
            (folder / name).write_text(text, encoding="utf-8")
        rooms.append(LocalRoom(folder, "fight.yaml" if encounter else source, **options))
        return rooms[-1]

    yield start
    for each in rooms:
        each.stop()


@pytest.fixture(scope="package")
def browser():
    if not chromium():
        reason = "the browser tests need chromium on the PATH"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def serve(tmp_path):
    """Starts a server. `files` are written into its folder first. A traceback in its terminal fails the test."""
    servers = []

    def start(*arguments, files=None, port=True):
        servers.append(server := Server(tmp_path, *arguments, *(["--port", free_port()] if port else [])))
        for name, text in (files or {}).items():
            (server.folder / name).write_text(text, encoding="utf-8")
        return server.start()

    yield start
    for server in servers:
        if server.process.poll() is None:
            server.kill()
        assert server.tracebacks == []


@pytest.fixture
def visit(browser):
    """Opens a link on a device of its own. An error in a page's program fails the test."""
    pages = []

    def open_page(link, device=LAPTOP, kind=Page, **settings):
        pages.append(page := kind(browser.new_context(**device | settings), link))
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert [error for page in pages for error in (*page.errors, *page.missing_from_the_app)] == []


@pytest.fixture
def seat(visit):
    """A phone whose player has picked a character."""

    def sit(server, name):
        phone = visit(server.players_link, PHONE)
        phone.click(name)
        return phone

    return sit
