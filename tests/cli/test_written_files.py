"""Every file is written whole or not at all, and nothing is left beside it."""

import errno
import itertools
import os
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pytest

from roundkeeper.common.filenames import why_not_a_name
from roundkeeper.common.whole_files import write_whole

SIMULATE = ("simulate", "encounters/ambush", "-n", 3)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links or named pipes")


@pytest.fixture
def fill_disk(monkeypatch):
    def after(files):
        written = itertools.count()

        def fsync(descriptor):
            if os.path.isdir(descriptor) or next(written) < files:
                return
            raise OSError(errno.ENOSPC, "No space left on device")

        monkeypatch.setattr(os, "fsync", fsync)

    return after


@pytest.mark.parametrize(("option", "name"), [("--csv", "r.csv"), ("--report", "r.html")])
def test_a_full_disk_leaves_the_earlier_results(cli, write, fill_disk, option, name):
    earlier = write(name, "earlier")
    fill_disk(0)
    result = cli(*SIMULATE, option, name)
    assert result.code == 1 and f"{name} cannot be written (No space left on device)" in result.err
    assert (os.listdir(), earlier.read_text()) == ([name], "earlier")


@pytest.mark.parametrize(("kind", "files"), [("ruleset", 0), ("encounter", 1), ("plugin", 4)])
def test_a_full_disk_leaves_no_part_of_a_starter(cli, fill_disk, kind, files):
    fill_disk(files)
    result = cli("new", kind, "ours/grim")
    assert (result.code, result.out, os.listdir()) == (1, "", [])
    assert "No space left" in result.err


def test_what_a_killed_process_left_is_removed_and_what_a_live_one_writes_is_not(tmp_path):
    script = (
        "import os, pathlib, sys; from roundkeeper.common.whole_files import write_whole\n"
        "os.replace = lambda *paths: print(os.getpid(), flush=True) or sys.stdin.read()\n"
        "write_whole(pathlib.Path('theirs.csv'), b'half')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, **pipes) as other:
        process = int(other.stdout.readline())
        write_whole(tmp_path / "ours.csv", b"first")
        assert len(list(tmp_path.glob(".*.tmp"))) == 1
        other.kill()
    (tmp_path / f".notes.{process}.tmp").touch()
    write_whole(tmp_path / "ours.csv", b"second")
    assert sorted(os.listdir(tmp_path)) == [f".notes.{process}.tmp", "ours.csv"]


@posix_only
@pytest.mark.parametrize(
    "command",
    [(*SIMULATE, "--csv", "a.csv"), (*SIMULATE, "--report", "a.csv/r.html"), ("new", "ruleset", "a.csv/grim")],
)
def test_a_loop_of_links_is_an_error(cli, command):
    Path("a.csv").symlink_to("b.csv")
    Path("b.csv").symlink_to("a.csv")
    result = cli(*command)
    assert (result.code, result.out) == (1, "") and "cannot" in result.err
    assert [path.is_symlink() for path in Path().iterdir()] == [True, True]


@posix_only
def test_a_pipe_is_written_into_and_not_replaced(cli):
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        assert cli(*SIMULATE, "--csv", "pipe").code == 0
        assert b"rules,fights" in pipe.read() and Path("pipe").is_fifo()


@pytest.mark.parametrize(("name", "fit"), [("a:b", False), ("C:/rules/b", True), ("../b", True), ("C:/a:b", False)])
def test_on_windows_a_colon_belongs_only_to_a_whole_path(name, fit):
    assert (why_not_a_name(PureWindowsPath(name)) is None) == fit
