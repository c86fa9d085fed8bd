"""One server for all the tests that need not start or stop their own, since a start takes seconds."""

import pytest

from support.pages import Page
from support.servers import Server, free_port
from support.tables import FORD


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("table"), "--port", free_port(), "--seed", 1).start()
    yield server
    server.kill()


@pytest.fixture(scope="package")
def home(server, browser):
    page = Page(browser.new_context(), server.gm_link)
    yield page
    page.context.close()


@pytest.fixture
def play(server, home, visit):
    """Puts an encounter on the table, with no seat taken and nothing switched on. Gives the GM's page."""

    def start(encounter=FORD, **settings):
        (server.folder / "fight.yaml").write_text(encounter, encoding="utf-8")
        assert home.send("play", reference="fight.yaml") is None
        gm = visit(server.gm_link.replace("/?", "/table?"), **settings)
        gm.send("let_players_act", on=False)
        gm.send("real_dice", names=["all", *gm.state["real_dice"]], on=False)
        for name in gm.state["players"]["seated"]:
            gm.send("free_seat", name=name)
        return gm

    yield start
    assert server.tracebacks == []
