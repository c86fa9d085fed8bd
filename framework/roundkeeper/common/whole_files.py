"""Writing a file so that a crash leaves the old one or the new one."""

from __future__ import annotations

import os
import re
import shutil
import stat
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from roundkeeper.common.errors import RoundkeeperError

# In seconds. On Windows a virus scanner or OneDrive may hold a file for a moment after it has changed.
_PAUSES = (0.01, 0.03, 0.1, 0.25)


def write_whole(path: Path, data: bytes) -> None:
    if _is_a_stream(path):
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))
    _remove_strays(path)
    temporary = _temporary(path)
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, temporary)
        _replace(temporary, path)
    except BaseException:
        _quietly(temporary.unlink)
        raise
    # The new name lasts through a power cut only once its folder is written too. Windows has no such call.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _replace(temporary: Path, path: Path) -> None:
    for pause in _PAUSES:
        try:
            return os.replace(temporary, path)
        except OSError:
            time.sleep(pause)
    return os.replace(temporary, path)


def write_or_say_why(path: Path, data: bytes) -> None:
    with _saying_why(path):
        write_whole(path, data)


def write_all_or_none(files: Mapping[Path, bytes]) -> None:
    """Write new files and make their folders. If any of them fails, none is left behind."""
    with ExitStack() as undoing:
        for path, data in files.items():
            with _saying_why(path):
                for folder in reversed(path.parents):
                    if not folder.is_dir():
                        folder.mkdir()
                        undoing.callback(_quietly, folder.rmdir)
                undoing.callback(_quietly, path.unlink)
                write_whole(path, data)
        undoing.pop_all()


def try_writing(path: Path) -> None:
    """Raises the OSError that would meet a write, as far as that can be known beforehand. Nothing is changed."""
    if _is_a_stream(path):
        return
    if path.exists():
        path.open("ab").close()
    temporary = _temporary(Path(os.path.realpath(path)))
    temporary.touch()
    temporary.unlink()


@contextmanager
def _saying_why(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RoundkeeperError(f"{path} cannot be written ({error.strerror or error})") from None


def _quietly(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()


def _is_a_stream(path: Path) -> bool:
    """Whether this is a device or a pipe, such as /dev/stdout, which must not be replaced. A loop of links raises."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def _temporary(path: Path) -> Path:
    return path.with_name(f".roundkeeper-{threading.get_native_id()}.{os.getpid()}.tmp")


def _remove_strays(path: Path) -> None:
    """Remove the temporary files of any process that was killed as it wrote."""
    stray = re.compile(r"\.roundkeeper-[0-9]+\.([0-9]{1,9})\.tmp")
    with suppress(OSError):
        for found in filter(None, map(stray.fullmatch, os.listdir(path.parent))):
            if not _is_running(int(found[1])):
                _quietly(path.with_name(found[0]).unlink)


def _is_running(process: int) -> bool:
    if sys.platform == "win32":
        # There, os.kill would end the process.
        import _winapi

        try:
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, process)
        except OSError as error:
            return isinstance(error, PermissionError)
        try:
            return _winapi.WaitForSingleObject(handle, 0) == _winapi.WAIT_TIMEOUT
        finally:
            _winapi.CloseHandle(handle)
    else:
        try:
            os.kill(process, 0)
        except OSError as error:
            return isinstance(error, PermissionError)
        return True
