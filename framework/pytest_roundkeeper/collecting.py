"""A YAML file as a pytest collector, and each of its worked examples as a test."""

from __future__ import annotations

import os
import re
from pathlib import Path
from textwrap import dedent
from typing import Any

import pytest

from roundkeeper.common import limits
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold
from roundkeeper.common.terminal import one_line, printable
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.loading import EXAMPLE_SEED, load_examples
from roundkeeper.files.sources import ENDINGS
from roundkeeper.files.yaml.reader import read_file
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map

# A project has other YAML too. A file with any of these keys is taken for a ruleset or an encounter.
_TELLING_KEYS = {"examples", "extends", "house_rules", "ruleset", "sides"}
# A key at the start of a line, and one anywhere in a file that is all in braces.
_KEY = r"""["']?(\w[\w -]*)["']?[ \t]*:"""
_OUTER_KEY, _KEY_IN_BRACES = re.compile(f"^{_KEY}", re.MULTILINE), re.compile(rf"[{{,]\s*{_KEY}")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> RulesFile | None:
    if file_path.suffix.lower() in ENDINGS and not file_path.name.startswith("."):
        return RulesFile.from_parent(parent, path=file_path)
    return None


def _outer_keys(path: Path) -> list[str]:
    """What we cannot read may be a broken ruleset, or another tool's sound YAML. Its text tells which."""
    try:
        content = read_file(path, Findings()).value
    except RoundkeeperError:
        if not os.access(path, os.R_OK):
            raise
    else:
        if isinstance(content, Map):
            return [*content, *content.dropped]
    with path.open("rb") as file:
        # In any of YAML's encodings, this leaves the letters that our keys have.
        text = file.read(limits.FILE_BYTES).replace(b"\0", b"").decode("ascii", "ignore")
    text = dedent(re.sub(r"(?m)^([ \t]*#.*|---.*)$", "", text.replace("\r", "\n")))
    return (_KEY_IN_BRACES if text.lstrip().startswith("{") else _OUTER_KEY).findall(text)


class RulesFile(pytest.File):
    """A YAML file, whose worked examples are collected as tests."""

    def collect(self) -> list[Example]:
        """A faulty file is one failing test, since an error in collection would stop all the others."""
        try:
            if _TELLING_KEYS.isdisjoint(map(fold, _outer_keys(self.path))):
                return []
            examples = load_examples(self.path, plugins=self.config.getini("roundkeeper_plugins"))
        except RoundkeeperError as error:
            return [Example.from_parent(self, name="loads", example=error)]
        return [Example.from_parent(self, name=one_line(each.name), example=each) for each in examples]


class Example(pytest.Item):
    """One worked example as a test, or the fault that kept its file from being read."""

    def __init__(self, *, example: Setup | RoundkeeperError, **keys: Any) -> None:
        super().__init__(**keys)
        self._example = example

    def runtest(self) -> None:
        if isinstance(self._example, RoundkeeperError):
            raise self._example
        self._example.start(EXAMPLE_SEED)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, RoundkeeperError):
            return printable(str(excinfo.value))
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        place = self._example.place if isinstance(self._example, RoundkeeperError) else self._example.entry.place
        return self.path, place.line - 1 if place else 0, self.name
