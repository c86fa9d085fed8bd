"""What each release stored, in data/release-N. Those files never change, unless a result in them was wrong.

What is particular to one release is tested in test_release_N.py.
"""

import json
import shutil
from pathlib import Path

import pytest

from roundkeeper import Session, validate
from support.released_games import saved_games, shown

RELEASES = sorted((Path(__file__).parent / "data").glob("release-*"))
GAMES = [game for release in RELEASES for game in saved_games(release)]


def name_of(game):
    return f"{game.parent.name}/{game.stem}"


@pytest.fixture
def path(game, tmp_path):
    """The game in a copy of its folder, where its party's file is too."""
    shutil.copytree(game.parent, tmp_path, dirs_exist_ok=True)
    return tmp_path / game.name


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_file_is_still_valid(release):
    assert [str(finding) for finding in validate(release) if finding.severity == "error"] == []


# Release 1 has transcripts in place of these records.
@pytest.mark.parametrize("is_saved_again", [False, True], ids=["as released", "saved again"])
@pytest.mark.parametrize("game", [game for game in GAMES if game.parent.name != "release-1"], ids=name_of)
def test_a_saved_game_opens_with_its_state_log_dice_undo_and_redo(game, is_saved_again, path):
    then = json.loads(game.with_suffix(".json").read_text(encoding="utf-8"))
    if is_saved_again:
        with Session.open(path) as session:
            session.line("save")
    with Session.open(path) as session:
        now = shown(session)
    assert {key: now[key] for key in then} == then


@pytest.mark.parametrize("game", GAMES, ids=name_of)
def test_a_saved_game_plays_on_and_is_saved_again(game, path):
    with Session.open(path) as session:
        last_round = session.fight.round
        for line in (*["end"] * session.fight.in_round, "start", "auto all", "end"):
            session.line(line)
            while session.question:
                session.answer(next(iter(session.question.options), ""))
        played = session.view()
    assert played["round"] == last_round + 1
    with Session.open(path) as session:
        assert session.view() == played
