"""Which files the pages can make Roundkeeper read and write."""

from support.tables import FORD


def test_only_rule_roster_and_export_files_inside_the_folder_are_used(room, tmp_path):
    (tmp_path / "outside.yaml").write_text(FORD.replace("The ford", "Outside"))
    (tmp_path / "base.yaml").write_text("extends: fast-r")
    (tmp_path / "foes.csv").write_text("Name,Body\nSpy,9")
    files = {"other.yaml": FORD.replace("extends: fast-r", "extends: ../outside.yaml"), "code.py": "Spy: {body: 9}"}
    local = room(FORD.replace("extends: fast-r", "extends: ../base.yaml"), files=files)
    (local.folder / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    (local.folder / "up").symlink_to(tmp_path, target_is_directory=True)
    gm, home, before = local.gm(), local.home(), sorted(tmp_path.rglob("*"))
    for line in (
        "next ../outside.yaml",
        "next ../outside",
        "next ../no-such-file.yaml",
        f"next {tmp_path / 'outside.yaml'}",
        "next link.yaml",
        "next up/outside.yaml",
        "next other.yaml",
        "{do: join, side: foes, sheets: ../foes.csv}",
        "{do: join, side: foes, sheets: code.py}",
        "export log ../log.md",
        "export log up/log",
        "export log ~/log",
        "export party plugin.py",
        "export party .hidden.yaml",
        "save ../game.yaml",
    ):
        assert "out of reach" in gm.refusal("line", text=line), line
    for page, kind in ((gm, "add_rules"), (gm, "go_on"), (home, "play"), (home, "check"), (home, "read")):
        assert "out of reach" in page.refusal(kind, reference="../outside.yaml")
    assert "link.yaml" not in [file["reference"] for file in home.state["files"]]
    assert sorted(tmp_path.rglob("*")) == before
    gm.type("export log told")
    assert (local.folder / "told.md").exists()
