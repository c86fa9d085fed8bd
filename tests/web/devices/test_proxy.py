"""A remote player, through a real reverse proxy with TLS on loopback."""

import os
import socket
import subprocess
import time

import pytest

from support.servers import PHONE, free_port

pytestmark = pytest.mark.devices

CADDYFILE = """
{{
    admin off
    auto_https disable_redirects
    skip_install_trust
    servers {{
        protocols h1 h2
    }}
}}
https://table.localhost:{public} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy 127.0.0.1:{port}
}}
"""


@pytest.fixture
def proxied(serve, program, tmp_path):
    public = free_port()
    server = serve("encounters/ambush", "--seed", 1, "--public-url", f"https://table.localhost:{public}")
    (tmp_path / "Caddyfile").write_text(CADDYFILE.format(public=public, port=server.address.rpartition(":")[2]))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    with subprocess.Popen([program("caddy"), "run"], cwd=tmp_path, env=os.environ | homes) as proxy:
        try:
            for _ in range(100):
                with socket.socket() as probe:
                    if list(tmp_path.rglob("table.localhost.json")) and not probe.connect_ex(("127.0.0.1", public)):
                        break
                time.sleep(0.1)
            yield server
        finally:
            proxy.terminate()


def test_a_remote_player_asks_for_a_seat_and_plays_and_the_gms_link_is_refused(proxied, visit):
    label, link = proxied.process.stdout.readline().split()
    assert label == "Remote:" and link.partition("?")[2] == proxied.players_link.partition("?")[2]
    gm, phone = visit(proxied.gm_link), visit(link, PHONE, ignore_https_errors=True)
    assert phone.context.cookies() and all(cookie["secure"] for cookie in phone.context.cookies())
    phone.click("Ayla")
    phone.shows("Waiting for the GM")
    gm.click("Give them the seat of Ayla")
    gm.send("let_players_act", on=True)
    gm.type("start")
    phone.click("Target Chief")
    phone.press_go()
    gm.shows("Ayla attacks Chief", ".log")
    gms_link = link.partition("/play")[0] + proxied.gm_link.removeprefix(proxied.address)
    assert phone.context.new_page().goto(gms_link).status == 403
