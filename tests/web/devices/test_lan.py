"""`--lan` between a laptop and a phone that are network namespaces of this test's own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.servers import Server

pytestmark = pytest.mark.devices

ON_THE_PHONE = """
import sys
from playwright.sync_api import sync_playwright
from support.pages import Page
from support.servers import PHONE, launch

with sync_playwright() as playwright:
    phone = Page(launch(playwright).new_context(**PHONE), sys.argv[1])
    phone.click("Ayla")
    print(phone.state["me"], phone.errors, phone.tab.goto(sys.argv[1].partition("play")[0] + "table").status)
"""


@pytest.fixture
def room_network(program):
    """Gives the commands that run a program on each. The laptop also has a virtual adapter that leads nowhere."""
    ip, laptop, phone = program("ip"), f"laptop-{os.getpid()}", f"phone-{os.getpid()}"
    if subprocess.run([ip, "netns", "add", laptop], capture_output=True).returncode:
        pytest.skip("this computer does not let the test make network namespaces")
    try:
        for command in (
            f"netns add {phone}",
            f"-n {laptop} link add wifi type veth peer name wifi netns {phone}",
            f"-n {laptop} link add virtual type veth peer name nowhere",
            f"-n {laptop} address add 192.168.56.1/24 dev virtual",
            f"-n {laptop} address add 10.0.0.23/24 dev wifi",
            f"-n {phone} address add 10.0.0.1/24 dev wifi",
            *(f"-n {host} link set {adapter} up" for host in (laptop, phone) for adapter in ("lo", "wifi")),
            f"-n {laptop} link set virtual up",
            f"-n {laptop} route add default via 10.0.0.1",
        ):
            subprocess.run([ip, *command.split()], check=True)
        yield [ip, "netns", "exec", laptop], [ip, "netns", "exec", phone]
    finally:
        for host in (laptop, phone):
            subprocess.run([ip, "netns", "delete", host], capture_output=True)


def test_a_phone_in_the_room_gets_a_seat_only_with_lan(room_network, tmp_path):
    on_the_laptop, on_the_phone = room_network
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}

    def from_the_phone(program, *flags):
        server = Server(tmp_path, "encounters/ambush", *flags)
        server.through = on_the_laptop
        try:
            command = [*on_the_phone, sys.executable, "-c", program, server.start().players_link]
            return server.players_link, subprocess.run(command, env=environment, capture_output=True, text=True)
        finally:
            server.kill()

    link, phone = from_the_phone(ON_THE_PHONE, "--lan")
    assert link.startswith("http://10.0.0.23:8420/") and phone.stdout == "Ayla [] 403\n", phone.stderr
    _, phone = from_the_phone("import socket; socket.create_connection(('10.0.0.23', 8420), 5)")
    assert "ConnectionRefusedError" in phone.stderr
