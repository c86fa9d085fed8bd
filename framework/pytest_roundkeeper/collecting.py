"""A YAML file as a pytest collector, and each of its worked examples as a test."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import pytest

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold
from roundkeeper.common.terminal import printable
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.loading import EXAMPLE_SEED, load_examples
from roundkeeper.files.sources import ENDINGS
from roundkeeper.files.yaml.reader import read_file
from roundkeeper.model.findings import Findings

# A project has other YAML too. A file with any of these keys is taken for a ruleset or an encounter.
_TELLING_KEYS = {"examples", "extends", "house_rules", "ruleset", "sides"}


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> RulesFile | None:
    if file_path.suffix.lower() in ENDINGS and not file_path.name.startswith("."):
        return RulesFile.from_parent(parent, path=file_path)
    return None


class RulesFile(pytest.File):
    def collect(self) -> list[Example]:
        """A faulty file is one failing test, since an error in collection would stop all the others."""
        try:
            findings = Findings()
            content = read_file(self.path, findings).value
            if not isinstance(content, dict) or _TELLING_KEYS.isdisjoint(map(fold, content)):
                findings.raise_errors()
                return []
            examples = load_examples(self.path, plugins=self.config.getini("roundkeeper_plugins"))
        except RoundkeeperError as error:
            return [Example.from_parent(self, name="loads", example=error)]
        return [Example.from_parent(self, name=printable(each.name), example=each) for each in examples]


class Example(pytest.Item):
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
