"""Vue draws a component that it does not know as an empty element, and says nothing."""

import re
from pathlib import Path

import roundkeeper.web

ASSETS = Path(roundkeeper.web.__file__).parent / "assets"


def found(pattern, file):
    return set(re.findall(r"\w+", " ".join(re.findall(pattern, (ASSETS / file).read_text(encoding="utf-8")))))


def test_every_component_that_a_template_names_is_shared_or_its_own():
    shared = found(r"export \{(.*)\}", "parts/shared.js") | found(r"export const (\w+)", "parts/icons.js")
    controls = found(r"export const (\w+)", "workbench/controls.js")
    files = [path.relative_to(ASSETS) for path in ASSETS.rglob("*.js")]
    assert len(files) > 50
    for file in files:
        own = found(r"components(?::| =) \{([^}]*)\}", file) | found(r'\n  name: "(\w+)"', file)
        known = shared | own | (controls if file.parts[0] == "workbench" else set())
        assert found(r"<([A-Z]\w+)", file) <= known, file
