"""Each kind of page, in Firefox."""

import pytest

from support.firefox import firefox
from support.servers import LAPTOP, PHONE
from support.tables import FORD

pytestmark = pytest.mark.devices

FITS = "document.documentElement.scrollWidth <= innerWidth && !document.getElementById('old-browser')"


def test_the_table_a_phone_and_the_workbench_work(serve, program, tmp_path):
    server = serve("fight.yaml", "--seed", 1, files={"fight.yaml": f"{FORD}zones: [Bank, Ford]\nat: {{foes: Bank}}\n"})
    with firefox(program("firefox-esr"), tmp_path / "profile") as tab:

        def look(name):
            (tmp_path / f"{name}.png").write_bytes(tab.screenshot())
            assert tab.value(FITS), name

        tab.go(server.gm_link, LAPTOP)
        tab.click("Target Orc")
        tab.click("Attack Orc")
        tab.shows("Ayla attacks Orc")
        look("table")
        tab.go(server.players_link, PHONE)
        tab.click("Bram")
        tab.shows("Ayla attacks Orc")
        look("phone")
        tab.go(f"{server.address}/bench?file=fight.yaml", LAPTOP)
        tab.shows("Goblin")
        look("workbench")
        tab.go(f"{server.address}/", LAPTOP)
        tab.shows("At the table now")
        look("home")
        assert tab.errors == []
