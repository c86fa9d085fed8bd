"""Debian's Firefox, driven by WebDriver BiDi. Playwright can drive only a build of its own."""

import json
import re
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect


class Firefox:
    """One tab. `errors` are those of its pages' programs."""

    def __init__(self, socket):
        self._socket, self._numbers, self.errors = socket, count(), []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **parameters):
        self._socket.send(json.dumps({"id": (number := next(self._numbers)), "method": method, "params": parameters}))
        while (message := json.loads(self._socket.recv(60))).get("id") != number:
            if message["params"].get("type") == "javascript":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def go(self, link, device):
        self._call("browsingContext.setViewport", context=self._tab, viewport=device["viewport"])
        self._call("browsingContext.navigate", context=self._tab, url=link, wait="complete")
        self.wait_for("window.did_handshake")

    def value(self, script):
        found = self._call("script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True)
        return found.get("result", {}).get("value")

    def wait_for(self, script):
        deadline = time.monotonic() + 30
        while not self.value(f"Boolean({script})"):
            assert time.monotonic() < deadline, f"{script}\n{self.value('document.body.innerText')}"
            time.sleep(0.1)

    def shows(self, text):
        self.wait_for(f"document.body.innerText.includes({json.dumps(text)})")

    def click(self, start):
        """The first button whose label starts so."""
        label = "(each.getAttribute('aria-label') ?? each.innerText).replace(/\\s+/g, ' ').trim()"
        button = f"[...document.querySelectorAll('button')].find((each) => {label}.startsWith({json.dumps(start)}))"
        self.wait_for(button)
        self.value(f"{button}.click()")

    def screenshot(self):
        return b64decode(self._call("browsingContext.captureScreenshot", context=self._tab)["data"])


@contextmanager
def firefox(path, profile):
    """Its own services are switched off for automation, and all else goes to a proxy on loopback that is not there."""
    preferences = {"network.proxy.type": 1, "network.proxy.socks": "127.0.0.1", "network.proxy.socks_port": 9}
    preferences |= {"network.proxy.socks_remote_dns": True, "network.proxy.failover_direct": False}
    profile.mkdir()
    (profile / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in preferences.items()))
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", max_size=None, proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
