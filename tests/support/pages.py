"""Using a page as a person does, and sending what no button of it would."""

import runpy
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


@cache
def _files_in_the_app():
    kept = runpy.run_path(str(Path(__file__).parents[2] / "packaging/browser_files.py"))["kept_files"]()
    return {file.name for file in kept}


class Page:
    """One tab of the browser. `frames` is all that has come over its socket, if it is a phone's."""

    def __init__(self, context, link):
        self.context, self.tab = context, context.new_page()
        self.errors, self.requested, self.frames = [], [], []
        self.tab.set_default_timeout(20_000)
        self.tab.on("pageerror", lambda error: self.errors.append(str(error)))
        self.tab.on("console", lambda note: "TypeError" in note.text and self.errors.append(note.text))
        self.tab.on("request", lambda request: self.requested.append(request.url))
        if "/play" in link:
            self.tab.on("websocket", lambda socket: socket.on("framereceived", lambda data: self.frames.append(data)))
        self.go(link)

    @property
    def missing_from_the_app(self):
        """The files of NiceGUI's that it has loaded, and that the app's build would leave out."""
        paths = [urlsplit(url).path for url in self.requested if "/_nicegui/" in url]
        return {Path(path).name for path in paths} - _files_in_the_app() - {"screen.js"}

    def go(self, link):
        self.tab.goto(link)
        self.settle()

    def reload(self):
        self.tab.reload()
        self.settle()

    def settle(self):
        """Until it is connected, and has the answer to all that it sent."""
        if not self.tab.evaluate("Boolean(window.messages)"):
            self.tab.wait_for_function("window.did_handshake")
            self.tab.evaluate("async () => { window.messages = await import('/assets/messages.js') }")
        self.tab.wait_for_function("!window.messages?.isWaiting()", polling=10)

    def button(self, name, exact=True):
        dialog = self.tab.locator("dialog[open]")
        return (dialog if dialog.count() else self.tab).get_by_role("button", name=name, exact=exact).first

    def click(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def press_go(self):
        self.tab.locator(".go").click()
        self.settle()

    def fill(self, label, text):
        self.tab.get_by_label(label).last.fill(text)

    def type(self, *lines):
        for line in lines:
            self.fill("Type a step", line)
            self.tab.keyboard.press("Enter")
            self.settle()
            assert not self.tab.locator(".typing .finding").all_inner_texts(), line

    def send(self, kind, **data):
        """Gives the reason if it is refused, and otherwise None."""
        answer = self.tab.evaluate("([kind, data]) => messages.send(kind, data)", [kind, data])
        return answer["refused"][0]["message"] if "refused" in answer else None

    @property
    def state(self):
        return self.tab.evaluate("JSON.parse(Object.values(mounted_app.elements).find(e => e.props.json).props.json)")

    @property
    def lines(self):
        return [entry["line"] for entry in self.state["fight"]["log"]]

    def card(self, name):
        return self.tab.locator(f'.card[data-name="{name}"]')

    def shows(self, text, within=".screen"):
        expect(self.tab.locator(within).last).to_contain_text(text)

    def catch_up_with(self, other):
        """Whatever the other's last act caused was sent before this answer is."""
        other.settle()
        self.send("nothing")
