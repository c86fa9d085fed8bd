import gc
import os
import tempfile
from textwrap import dedent
from typing import NamedTuple

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from roundkeeper.cli.main import commands

# The worked examples of every other file under data/ are collected as tests.
collect_ignore_glob = ["data/bad", "data/release-*"]

settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")

# Without bytecode, every server and worker that a test starts would first compile the whole source.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    # As the command does. Otherwise the collector keeps walking all the modules and collected tests.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True, scope="session")
def own_temporary_folder(tmp_path_factory):
    """Each file that is locked leaves a lock file behind, and pytest clears this folder away in time."""
    os.environ["TMPDIR"] = tempfile.tempdir = str(tmp_path_factory.mktemp("t"))


class Result(NamedTuple):
    """`both` is `out` and `err` in the order written, as a terminal shows them."""

    code: int
    out: str
    err: str
    both: str


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs `roundkeeper` in this process, in the test's own folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*args, input=None):
        result = CliRunner().invoke(commands, list(map(str, args)), input=input, catch_exceptions=False)
        return Result(result.exit_code, result.stdout, result.stderr, result.output)

    return run


@pytest.fixture
def write(tmp_path):
    """Writes dedented text, less an opening line break, to a file in the test's own folder."""

    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).removeprefix("\n"), encoding="utf-8")
        return path

    return write_file
