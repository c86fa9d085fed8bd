"""Running one server after another, each in a process of its own, since NiceGUI can be started only once in each."""

from __future__ import annotations

import multiprocessing
import signal
import sys
import tempfile
import time
import traceback
import webbrowser
from contextlib import suppress
from html import escape
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread

from roundkeeper.app.settings import Settings, settings_file
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.locks import InUse, lock_on
from roundkeeper.common.terminal import say
from roundkeeper.web.app.controls import AppControls, Serving, prepare_folder

_SECONDS_TO_START = 60


def run() -> int:
    """Gives the exit code."""
    try:
        try:
            lock = lock_on(settings_file())
        except InUse:
            return _show_the_first()
        try:
            _serve_until_quit()
        finally:
            lock.release()
    except KeyboardInterrupt:
        return 0
    except RoundkeeperError as error:
        return _fail(error.message)
    except Exception:
        return _fail(_crash_report())
    return 0


def _show_the_first() -> int:
    """The app is running already, or is just starting."""
    deadline = time.monotonic() + _SECONDS_TO_START
    while not (link := Settings.load().link):
        if time.monotonic() > deadline:
            return _fail("Roundkeeper is running already, but does not answer. Close its window, and start it again.")
        time.sleep(0.2)
    say(f"Roundkeeper is running already: {link}")
    webbrowser.open(link)
    return 0


def _serve_until_quit() -> None:
    settings, context = Settings.load(), multiprocessing.get_context("spawn")
    serving: Serving | None = Serving(settings.last_folder)
    say("Roundkeeper is starting, and opens in your browser. Leave this window open while you play.")
    while serving is not None:
        settings.link = None
        settings.save()
        try:
            prepare_folder(serving.folder)
        except RoundkeeperError:
            # The next start must not be stuck with the same folder.
            settings.folders = [each for each in settings.folders if each != str(serving.folder)]
            settings.save()
            raise
        settings.remember(serving.folder)
        ours, theirs = context.Pipe()
        server = context.Process(target=_serve, args=(serving, settings, theirs))
        server.start()
        theirs.close()
        try:
            outcome = ours.recv()
        except EOFError:
            outcome = "the server stopped without a word. Start Roundkeeper again: every step that you saw is saved."
        finally:
            server.join()
            settings.save()
        if isinstance(outcome, str):
            raise RoundkeeperError(outcome)
        serving = outcome


def _serve(serving: Serving, settings: Settings, supervisor: Connection) -> None:
    """Sends back what to serve next, None to quit, or what went wrong."""

    def announce(link: str) -> None:
        settings.link = link
        settings.save()

    def stop_with_the_supervisor() -> None:
        with suppress(EOFError, OSError):
            supervisor.recv()
        signal.raise_signal(signal.SIGINT)

    controls = AppControls(serving, settings.folders, announce)
    outcome: Serving | str | None
    try:
        from roundkeeper.web.launch import Launch
        from roundkeeper.web.server import serve

        Thread(target=stop_with_the_supervisor, daemon=True).start()
        launch = Launch(serving.folder.resolve())
        serve(launch, port=serving.port, lan=serving.lan, opens_browser=serving.port is None, controls=controls)
        outcome = controls.next
    except KeyboardInterrupt:
        outcome = None
    except RoundkeeperError as error:
        outcome = error.message
    except Exception:
        outcome = _crash_report()
    with suppress(OSError):
        supervisor.send(outcome)


def _crash_report() -> str:
    return f"something went wrong in Roundkeeper itself. These details are for its makers:\n\n{traceback.format_exc()}"


def _fail(problem: str) -> int:
    """A window that a double click opened closes with the program, and on some systems there is no window at all."""
    text = f"Roundkeeper cannot go on: {problem}"
    for line in text.splitlines():
        say(line, "error", err=True)
    with suppress(KeyboardInterrupt, EOFError, OSError):
        if sys.stdin is not None and sys.stdin.isatty():
            input("Press Enter to close this window.")
        else:
            with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".html", delete=False) as page:
                style = "font: 18px/1.5 sans-serif; white-space: pre-wrap; max-width: 40em; margin: 15vh auto"
                page.write(f'<meta charset="utf-8"><title>Roundkeeper</title><p style="{style}">{escape(text)}')
            webbrowser.open(Path(page.name).as_uri())
    return 1
