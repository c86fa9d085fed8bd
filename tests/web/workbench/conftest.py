import shutil

import pytest

from roundkeeper.common.confinement import Confinement
from support.bench import Bench
from support.servers import LAPTOP, Server, free_port
from support.workbench import OpenFile


@pytest.fixture(scope="module")
def warm_server(tmp_path_factory):
    """One for a module, since its workers take a while to start."""
    server = Server(tmp_path_factory.mktemp("bench"), "--port", free_port()).start()
    yield server
    server.kill()


@pytest.fixture
def server(warm_server):
    yield warm_server
    for path in warm_server.folder.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert warm_server.tracebacks == []


@pytest.fixture
def gm(server, visit):
    return visit(server.gm_link, LAPTOP, Bench)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A served folder, with no server."""
    (folder := tmp_path / "served").mkdir()
    monkeypatch.chdir(folder)
    with Confinement(folder).in_force():
        yield folder
    while OpenFile.opened:
        OpenFile.opened.pop().close()
