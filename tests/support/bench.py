"""Using the workbench as a person does."""

from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

from roundkeeper.web.launch import Launch
from roundkeeper.web.workbench.page import opening_state
from support.pages import Page

_D20 = Path(__file__).parents[2] / "docs/d20/roundkeeper_d20"
# The d20 example as files of a folder, for `--plugin d20.py`.
D20_FILES = {
    "d20.py": (_D20 / "__init__.py").read_text(encoding="utf-8"),
    "twenty.yaml": (_D20 / "rulesets/d20.yaml").read_text(encoding="utf-8"),
    "bridge.yaml": (_D20 / "rulesets/encounters/toll-bridge.yaml")
    .read_text(encoding="utf-8")
    .replace("ruleset: d20", "ruleset: twenty.yaml"),
}
_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
_TEXT = """async () => {
  const { EditorView } = await import("nicegui-codemirror");
  return EditorView.findFromDOM(document.querySelector(".cm-editor")).state.doc.toString();
}"""


class Bench(Page):
    def open(self, server, file, text=None, fights=None):
        if text is not None:
            (server.folder / file).write_bytes(text.encode())
        if fights:
            self._set_fights(server.folder, file, fights)
        self.go(f"{server.address}/bench?file={quote(file)}")
        return self.checked()

    def _set_fights(self, folder, file, fights):
        key = f"roundkeeper view {opening_state(file, Launch(folder.resolve()))['folder']} {file}"
        self.tab.evaluate(
            "([key, fights]) => sessionStorage.setItem(key, JSON.stringify({ fights }))", [key, str(fights)]
        )

    def checked(self):
        self.tab.wait_for_function(
            "!(document.querySelector('.status')?.innerText ?? 'Checking').includes('Checking')", polling=20
        )
        return self

    def make(self, server, button, name, base=None, fights=1):
        self._set_fights(server.folder, f"{name.lower().replace(' ', '-')}.yaml", fights)
        self.click(button)
        self.fill("Name", name)
        if base:
            self.tab.get_by_label("Rules to build on").select_option(base)
        with self.tab.expect_navigation():
            self.button("Make it").click()
        self.settle()
        self.checked()

    def pick(self, label, option, nth=-1):
        self.tab.get_by_role("combobox", name=label, exact=True).nth(nth).select_option(label=option)
        self.checked()

    def enter(self, label, text, nth=-1):
        field = self.tab.locator("input").and_(self.tab.get_by_label(label, exact=True)).nth(nth)
        field.fill(text)
        field.blur()
        self.checked()

    def press(self, *buttons):
        for button in buttons:
            self.click(button)
            self.checked()

    def write(self, text):
        """In place of all the YAML."""
        self.tab.get_by_label("The file as YAML").focus()
        self.tab.keyboard.press("ControlOrMeta+a")
        self.tab.evaluate(_PASTE, text)
        self.checked()

    @property
    def yaml(self):
        return self.tab.evaluate(_TEXT)

    def figures(self):
        """Once the run for the file as it is now has ended."""
        expect(self.tab.locator(".results .progress").first).to_contain_text("fights. The", timeout=90_000)
        return self.state["measure"]["result"]["figures"]

    def go_to_the_table(self):
        with self.tab.expect_navigation():
            self.button("Take it to the table").click()
        self.settle()
