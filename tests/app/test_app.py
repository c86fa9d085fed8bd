"""The app, run from the source. packaging/try_app.py tries the packaged one."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from http.cookiejar import CookieJar
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener, url2pathname

import pytest

from roundkeeper import RoundkeeperError
from roundkeeper.app import supervisor
from roundkeeper.app.settings import Settings, settings_file
from roundkeeper.common.locks import lock_on
from roundkeeper.web.app.controls import AppControls, Serving


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The addresses that the browser is sent to."""
    monkeypatch.setenv("ROUNDKEEPER_STATE", str(tmp_path / "state"))
    monkeypatch.setattr("roundkeeper.app.settings.user_documents_path", lambda: tmp_path / "Documents")
    monkeypatch.setattr("webbrowser.open", (links := []).append)
    return links


def test_a_folder_that_cannot_be_written_gives_a_message_that_stays(opened, tmp_path):
    (tmp_path / "Documents").write_text("a file in the folder's place")
    assert supervisor.run() == 1
    with open(url2pathname(opened[0].removeprefix("file://")), encoding="utf-8") as page:
        assert "Roundkeeper cannot be written" in page.read()


def test_a_crash_waits_for_enter_in_a_window(opened, monkeypatch, capsys):
    monkeypatch.setattr(supervisor, "prepare_folder", lambda folder: 1 / 0)
    monkeypatch.setattr("sys.stdin", type("Window", (), {"isatty": lambda self: True})())
    monkeypatch.setattr("builtins.input", (prompts := []).append)
    assert supervisor.run() == 1 and prompts == ["Press Enter to close this window."]
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_second_start_shows_the_first(opened, tmp_path):
    Settings(link="http://127.0.0.1:8420/?key=a").save()
    with lock_on(tmp_path / "state/app.json"):
        assert supervisor.run() == 0 and opened == ["http://127.0.0.1:8420/?key=a"]


def test_folders_are_listed_without_files_or_hidden_ones(tmp_path):
    for name in ("b", "A", ".git"):
        (tmp_path / name).mkdir()
    (tmp_path / "c.yaml").touch()
    controls = AppControls(Serving(tmp_path / "b"), [], print)
    assert list(controls.listing("")["folders"]) == list(controls.listing(f'"{tmp_path}"')["folders"]) == ["A", "b"]
    for typed, why in (("b", "whole path"), (str(tmp_path / "c.yaml"), "cannot be opened")):
        with pytest.raises(RoundkeeperError, match=why):
            controls.listing(typed)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it finds the documents folder as Linux does")
def test_it_makes_a_campaign_folder_opens_another_and_quits(tmp_path):
    homes = {"HOME": tmp_path, "XDG_CONFIG_HOME": tmp_path, "XDG_DOCUMENTS_DIR": tmp_path / "Documents"}
    environment = os.environ | {"ROUNDKEEPER_STATE": str(tmp_path), "BROWSER": "true"} | homes
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def home_page_of(folder, link=None):
        for _ in range(300):
            with suppress(OSError, ValueError):
                link = link or json.loads((tmp_path / "app.json").read_bytes())["link"]
                if folder in browser.open(link or "", timeout=30).read().decode():
                    return link
            time.sleep(0.1)
        raise AssertionError("it does not answer")

    def ask(**wish):
        return json.load(browser.open(urljoin(link, "/app"), json.dumps(wish).encode()))

    with subprocess.Popen([sys.executable, "-m", "roundkeeper.app"], env=environment, cwd=tmp_path) as app:
        try:
            link = home_page_of("Roundkeeper")
            assert (tmp_path / "Documents/Roundkeeper").is_dir()
            assert "cannot be written" in str(ask(folder=str(tmp_path / "app.json/inside")))
            link = home_page_of("Second campaign", ask(folder=str(tmp_path / "Second campaign"))["link"])
            assert ask(quit=True) == {"link": None} and app.wait(30) == 0
        finally:
            app.kill()
    assert json.loads((tmp_path / "app.json").read_bytes())["folders"][0] == str(tmp_path / "Second campaign")


def test_a_remembered_folder_that_cannot_be_looked_at_is_passed_over(opened, tmp_path):
    assert Settings([str(tmp_path / ("x" * 300)), str(tmp_path)]).last_folder == tmp_path


def test_a_state_folder_that_cannot_be_made_is_no_crash(opened, tmp_path, capsys):
    (tmp_path / "state").write_text("a file in the folder's place")
    assert supervisor.run() == 1 and "cannot be made" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("damaged", "left"),
    [('{"folders": null, "link": 3}', []), ('{"folders": [1, "a"]}', ["a"]), ("[" * 9999, [])],
    ids=range(3),
)
def test_what_is_damaged_in_the_settings_is_forgotten(opened, damaged, left):
    Settings().save()
    settings_file().write_text(damaged)
    assert Settings.load() == Settings(left)
