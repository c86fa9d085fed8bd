"""Runs the examples in the README and the manual. Each page has one empty folder, and its blocks run in order.

- A block with `file=NAME` is written to NAME. YAML must then validate, unless the block is marked `bad` or `part`.
- In a `console` block each `$ roundkeeper` line is run, and the lines after it must be its output. A line `...`
  stands for any lines, and after `play` a line that starts with `> ` is typed.
- A `python` block is executed, as a doctest if it has `>>>`.
"""

import doctest
import re
import shlex
import sys
from pathlib import Path
from textwrap import dedent
from types import ModuleType
from typing import NamedTuple

import pytest

from roundkeeper.analysis.running import dispatch

ROOT = Path(__file__).parent.parent
FENCE = re.compile(r"^ *(`{3,})([^`\n]*)\n(.*?)^ *\1 *$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    line: int
    words: list[str]
    text: str

    @property
    def file(self):
        return next((word.removeprefix("file=") for word in self.words if word.startswith("file=")), None)


def runnable_blocks(page):
    blocks = [
        Block(page.count("\n", 0, fence.start()) + 1, fence[2].split(), dedent(fence[3]))
        for fence in FENCE.finditer(page)
    ]
    return [block for block in blocks if block.file or block.words[:1] in (["console"], ["python"])]


def matches(expected, output):
    """Blanks at the ends of lines, and blank lines at either end, do not count."""
    pattern = "".join(r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line) + "\n" for line in trimmed(expected))
    return re.fullmatch(pattern, "".join(line + "\n" for line in trimmed(output))) is not None


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n").splitlines()


def without_typing(text):
    return re.sub(r"^> .*\n?", "", text, flags=re.MULTILINE)


def run_file(block, cli, where):
    path = Path(block.file)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(block.text, encoding="utf-8")
    if path.suffix == ".yaml" and not {"bad", "part"} & set(block.words):
        result = cli("validate", path)
        assert result.code == 0, f"{where}: {path} does not validate:\n{result.both}"


def run_console(block, cli, where):
    before, *sessions = re.split(r"^\$ ", block.text, flags=re.MULTILINE)
    assert sessions and not before.strip(), f"{where}: a console block starts with '$ roundkeeper'"
    for session in sessions:
        line, _, expected = session.partition("\n")
        program, *arguments = shlex.split(line, comments=True)
        assert program == "roundkeeper", f"{where}: '{line}' cannot be run; put it in an sh block"
        if arguments[:1] == ["play"]:
            result = cli(*arguments, input="".join(re.findall(r"^> (.*\n)", expected, flags=re.MULTILINE)))
            expected, output = without_typing(expected), without_typing(result.both)
        else:
            result = cli(*arguments)
            output = result.both
        assert matches(expected, output), f"{where}: '{line}' printed\n{output}\nbut the page has\n{expected}"
        # `...` must not hide a failure.
        shows_failure = re.search("error|warning|fail", expected, flags=re.IGNORECASE)
        assert result.code == 0 or shows_failure, f"{where}: '{line}' failed:\n{output}"


def run_python(block, names, page_name):
    if ">>>" not in block.text:
        exec(compile("\n" * block.line + block.text, page_name, "exec"), names)
        return
    test = doctest.DocTestParser().get_doctest(block.text, names, page_name, page_name, block.line)
    report = []
    failed, _ = doctest.DocTestRunner(False, False, doctest.ELLIPSIS).run(test, out=report.append, clear_globs=False)
    names.update(test.globs)
    assert not failed, "".join(report)


@pytest.fixture
def run_page(cli, monkeypatch):
    module = ModuleType("manual_page")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    # The figures are the same on any number of workers, and starting them is slow beside other tests.
    monkeypatch.setattr(dispatch, "cores", lambda: 1)

    def run(page, name="page.md"):
        for block in runnable_blocks(page):
            if block.file:
                run_file(block, cli, f"{name}:{block.line}")
            elif block.words[0] == "console":
                run_console(block, cli, f"{name}:{block.line}")
            else:
                run_python(block, vars(module), name)

    return run


PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if runnable_blocks(page)])
def test_the_examples_on_a_page_hold(name, run_page):
    run_page(PAGES[name], name)


@pytest.mark.parametrize(
    ("info", "text", "complaint"),
    [
        ("console", "$ roundkeeper roll 1d6 --dice 3\n1d6 [3] = 4", "but the page has"),
        ("console", "$ roundkeeper roll 1d6 --dice 3", "but the page has"),
        ("console", "$ roundkeeper roll 1d6 --dice 3\n...\nand more", "but the page has"),
        ("console", "$ roundkeeper roll 1d6 --dice 7\n...", "failed"),
        ("console", "$ pip install roundkeeper", "cannot be run"),
        ("console", "roundkeeper roll 1d6", "starts with"),
        ("python", ">>> 1 + 1\n3", "Expected"),
        ("python", "assert 1 + 1 == 3, 'wrong sum'", "wrong sum"),
        ("yaml file=rules.yaml", "extends: fats-r", "does not validate"),
    ],
)
def test_a_wrong_example_fails(info, text, complaint, run_page):
    with pytest.raises(AssertionError, match=complaint):
        run_page(f"Some words.\n\n```{info}\n{text}\n```\n")


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    targets = re.findall(r"\]\((?!\w+://)([^)#\s]+)", FENCE.sub("", PAGES[name]))
    assert [target for target in targets if not (ROOT / name).parent.joinpath(target).exists()] == []


def test_the_architecture_names_only_paths_and_classes_that_exist():
    files = [
        path for top in ("framework", "plugins", "rulesets", "schemas", "tests") for path in (ROOT / top).rglob("*")
    ]
    paths = "\n".join(f"{path.as_posix()}/" for path in [*files, *ROOT.iterdir()])
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "framework").rglob("*.py"))
    classes = {"True", "Final", *re.findall(r"^class (\w+)", source, re.MULTILINE)}
    page = FENCE.sub("", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"))
    named = re.findall(r"`([\w./-]+(?:\.py|\.json|\.txt|/))`", page)
    assert [name for name in named if f"/{name.rstrip('/')}/" not in paths] == []
    assert set(re.findall(r"`([A-Z][a-z]\w+)`", page)) - classes == set()


def test_the_blocks_of_a_page_share_files_and_names(run_page):
    run_page(
        "1. In a list:\n\n   ```yaml file=notes/a.yaml part\n   name: A\n   ```\n"
        "```python\nfrom pathlib import Path\n```\n"
        "```python\n>>> Path('notes/a.yaml').rename('b.yaml').name\n'b.yaml'\n```\n"
    )
    assert Path("b.yaml").read_text() == "name: A\n"
