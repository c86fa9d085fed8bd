"""One server, GM's page and phone for all the tests that need none of their own, since each is slow to start."""

import pytest

from support.pages import Page
from support.servers import LAPTOP, PHONE
from support.servers import shared_server as server
from support.tables import FORD

__all__ = ["server"]


@pytest.fixture(scope="package")
def home(server, browser):
    page = Page(browser.new_context(), server.gm_link)
    yield page
    page.context.close()


@pytest.fixture(scope="package")
def open_table(server, browser):
    page = Page(browser.new_context(**LAPTOP), server.gm_link.replace("/?", "/table?"))
    yield page
    page.context.close()


@pytest.fixture(scope="package")
def open_phone(server, browser):
    page = Page(browser.new_context(**PHONE), server.players_link)
    yield page
    page.context.close()


@pytest.fixture
def sit(open_phone):
    """Picks a character on the shared phone, and gives that."""

    def pick(name):
        open_phone.click(name)
        return open_phone

    yield pick
    errors, open_phone.errors[:] = list(open_phone.errors), []
    assert [*errors, *open_phone.missing_from_the_app] == []


@pytest.fixture
def play(server, home, open_table):
    """Puts an encounter on the table, with no seat taken and nothing switched on. Gives the GM's page."""
    gm = open_table

    def start(encounter=FORD):
        (server.folder / "fight.yaml").write_text(encounter, encoding="utf-8")
        assert home.send("play", reference="fight.yaml") is None
        gm.catch_up_with(home)
        # The usual thousand fights would take longer than the test.
        gm.type("odds 10")
        gm.tab.keyboard.press("Escape")
        gm.send("let_players_act", on=False)
        gm.send("real_dice", names=["all", *gm.state["real_dice"]], on=False)
        for name in gm.state["players"]["seated"]:
            gm.send("free_seat", name=name)
        return gm

    yield start
    gm.tab.keyboard.press("Escape")
    errors, gm.errors[:] = [*gm.errors, *home.errors], []
    assert [*errors, *gm.missing_from_the_app] == [] and server.tracebacks == []
