"""A real `roundkeeper serve` on loopback, and the browser that looks at it."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Chromium would otherwise start renderers for its own toolbar in every window, which is a third of a page's cost.
_QUIET += [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,"
    "SpareRendererForSitePerProcess",
    "--disable-software-rasterizer",
]


def chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium(), args=_QUIET)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """It works in `home`/folder, and keeps its keys in `home`/state."""

    def __init__(self, home, *arguments):
        self.folder, self.state, self.errors = Path(home, "folder"), Path(home, "state"), Path(home, "errors.txt")
        self.folder.mkdir(exist_ok=True)
        self.arguments = [str(argument) for argument in arguments]
        self.process = None
        # A command that runs the server, such as one that enters a network namespace.
        self.through = []

    def start(self):
        command = [*self.through, sys.executable, "-m", "roundkeeper", "serve", "--no-browser", *self.arguments]
        with self.errors.open("ab") as errors:
            self.process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=os.environ | {"ROUNDKEEPER_STATE": str(self.state)},
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        gm, players = self.process.stdout.readline(), self.process.stdout.readline()
        assert gm.startswith("GM: ") and players.startswith("Players: "), self.errors.read_text()
        self.gm_link, self.players_link = gm.split()[1], players.split()[1]
        self.address = f"http://{urlsplit(self.gm_link).netloc}"
        return self

    @property
    def tracebacks(self):
        """But for that of a worker which was still starting when we killed its server."""
        found = self.errors.read_text().split("Traceback")[1:]
        return [each for each in found if "reduction.pickle.load(from_parent)" not in each]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=20)[0]


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    """Each conftest that imports this has one server, with a folder of its own, for all its tests."""
    server = Server(tmp_path_factory.mktemp("served"), "--port", free_port(), "--seed", 1).start()
    yield server
    server.kill()
