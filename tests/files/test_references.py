"""Whatever follows the files that a file names follows all of them, those of newcomers too."""

from pathlib import Path

import pytest

from roundkeeper import validate
from roundkeeper.files.combatants.written_tactics import SheetKey, text_with_tactics
from roundkeeper.files.loading import load_setup
from roundkeeper.files.sharing import as_one_file

JOIN = "{do: join, side: party, sheets: help.yaml}"
FIGHT = "ruleset: fast-r\nsides: {party: {Ayla: {role: pc, body: 9}}, foes: {Orc: {body: 9}}}\n"
FILES = {
    "help.yaml": "Dov: {role: pc, body: 7}\n",
    "plain.yaml": FIGHT,
    "scripted.yaml": f"{FIGHT}script: [{JOIN}]\n",
    "one fight.yaml": "adventure: scripted.yaml\n",
    "two fights.yaml": f"adventure: [plain.yaml, {JOIN}, plain.yaml]\n",
}
pytestmark = pytest.mark.parametrize("name", ["scripted.yaml", "one fight.yaml", "two fights.yaml"])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("elsewhere").mkdir()
    for name, text in FILES.items():
        Path(name).write_text(text)


def test_a_shared_file_needs_no_other(name):
    text = as_one_file(Path(name))
    assert "Dov" in text and validate(text=text, folder="elsewhere") == []


def test_a_copy_with_new_tactics_finds_its_files_from_another_folder(name):
    tactics = {SheetKey(0, "party", "Ayla"): {"target": "weakest"}}
    text = text_with_tactics(load_setup(name), FILES[name], Path(), Path("elsewhere"), tactics).text
    assert "../help.yaml" in text and validate(text=text, folder="elsewhere") == []
