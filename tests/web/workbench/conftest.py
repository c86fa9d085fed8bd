import pytest

from roundkeeper.common.confinement import Confinement
from support.workbench import OpenFile


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A served folder, with no server."""
    (folder := tmp_path / "served").mkdir()
    monkeypatch.chdir(folder)
    with Confinement(folder).in_force():
        yield folder
    while OpenFile.opened:
        OpenFile.opened.pop().close()
