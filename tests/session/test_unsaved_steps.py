"""A game whose file cannot be written loses no step in silence."""

import errno
import os
from pathlib import Path

import pytest

from roundkeeper import Session
from support.tables import body, say, trial


@pytest.fixture
def full(monkeypatch, tmp_path):
    """The folders in this list take no file."""
    folders, replace = [], os.replace
    monkeypatch.setenv("ROUNDKEEPER_STATE", str(tmp_path / "state"))
    monkeypatch.setattr("time.sleep", lambda seconds: None)

    def unless_full(source, target):
        if any(Path(target).is_relative_to(folder) for folder in folders):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        replace(source, target)

    monkeypatch.setattr(os, "replace", unless_full)
    (tmp_path / "campaign").mkdir()
    return folders


@pytest.mark.parametrize("leave", [lambda session: session.line("next encounters/ambush"), Session.close])
def test_a_game_that_is_left_is_saved_elsewhere_and_named(tmp_path, full, leave):
    with trial("ford", save=tmp_path / "campaign/game.yaml") as session:
        full.append(tmp_path / "campaign")
        assert "NOT SAVED" in session.line("Ilse takes 3").text
        copy = tmp_path / "state/game-game.yaml"
        assert str(copy) in leave(session).text
    with Session.open(copy) as session:
        assert body(session, "Ilse") == 17


def test_where_no_folder_takes_it_the_gm_is_asked(tmp_path, full):
    with trial("ford", save=tmp_path / "campaign/game.yaml") as session:
        full.append(Path(tmp_path.anchor))
        say(session, "Ilse takes 3; next encounters/ambush")
        assert "cannot be saved anywhere" in session.question.text
        session.answer("no")
        assert len(session.history) == 1
        say(session, "next encounters/ambush; yes")
        assert session.view()["name"] == "Ambush at the ford"


def test_a_file_that_is_held_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    failures, replace = [PermissionError(errno.EACCES, "in use")] * 2, os.replace

    def held(source, target):
        if failures:
            raise failures.pop()
        replace(source, target)

    with trial("ford", save=tmp_path / "game.yaml") as session:
        monkeypatch.setattr(os, "replace", held)
        assert "NOT SAVED" not in session.line("Ilse takes 3").text and session.is_saved and not failures


def test_a_save_stays_where_it_is_when_the_program_changes_folder(tmp_path, monkeypatch):
    (tmp_path / "other").mkdir()
    monkeypatch.chdir(tmp_path)
    with trial("ford", save="g.yaml") as session:
        monkeypatch.chdir(tmp_path / "other")
        session.line("Ilse takes 3")
        assert session.path == tmp_path / "g.yaml" and not list((tmp_path / "other").iterdir())
    with Session.open(tmp_path / "g.yaml") as session:
        assert body(session, "Ilse") == 17
