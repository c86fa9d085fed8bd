"""Sides from spreadsheets."""

import csv
import datetime
import io
import pickle
import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml

from roundkeeper import Declaration, Fact, Session, hookimpl, load_encounter, validate
from roundkeeper.files.rosters.importing import check_roster, import_bytes
from roundkeeper.model.findings import Findings

ROWS = [
    ["Name", "Player", "Role", "Body", "Fate Points", "Melee", "Skill: Climb", "Weapons", "Gold"],
    ["Zoë", "Sam", "PC", 22, 3, "Skilled", 2, "Longsword, Dagger", 120],
    ["Bram", "Kim", "pc", 24, None, 6, None, "Mace", 5],
]
SHEETS = {
    "Zoë": {
        "player": "Sam",
        "role": "pc",
        "body": 22,
        "fate_points": 3,
        "skills": {"Melee": "Skilled", "Climb": 2},
        "weapons": ["Longsword", "Dagger"],
        "notes": {"Gold": 120},
    },
    "Bram": {
        "player": "Kim",
        "role": "pc",
        "body": 24,
        "skills": {"Melee": 6},
        "weapons": ["Mace"],
        "notes": {"Gold": 5},
    },
}
ORC = {"Orc": {"role": "major", "body": 9, "skills": {"Melee": 1}, "weapons": ["Mace"]}}
TRANSITIONAL, STRICT = b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"
RULES = {"extends": "fast-r", "tags": ["undead"], "counters": {"luck": 0}, "conditions": {"prone": {}, "dazed": {}}}


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(change=None, **worksheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def rewritten(workbook, old, new):
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as before, zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as after:
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return data.getvalue()


def read(data, name="party.csv", rules=RULES, **more):
    return import_bytes(data.encode() if isinstance(data, str) else data, name, [rules], **more)


def the_error(data, name="party.csv", rules=RULES):
    [error] = [found for found in read(data, name, rules).findings if found.severity == "error"]
    return str(error)


def encounter(party, **more):
    return {"ruleset": "fast-r", "sides": {"party": str(party), "foes": ORC}, **more}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("party.csv", as_csv(ROWS)),
        ("PARTY.CSV", as_csv(ROWS, "utf-8-sig", delimiter=";", lineterminator="\n")),
        ("party.tsv", as_csv(ROWS, "utf-16", delimiter="\t")),
        ("party.csv", as_csv(ROWS, delimiter="|", lineterminator="\r", quoting=csv.QUOTE_ALL)),
        ("party.csv", as_csv([[each.upper() for each in ROWS[0]], *ROWS[1:]])),
        ("party.csv", as_csv([[each.lower() for each in ROWS[0]], *ROWS[1:]])),
        ("party.csv", as_csv([["Ours; at last; really"], ["Name", "The Crows"], [], *ROWS[:2], [""] * 9, *ROWS[::2]])),
        ("party.csv", as_csv([["", *row[:3], "", *row[3:], ""] for row in ROWS])),
        ("party.csv", as_csv(ROWS).replace(b'",', b'" ,').replace(b",", b", ")),
        ("party.csv", as_csv([[float(each) if type(each) is int else each for each in row] for row in ROWS])),
        ("party.csv", as_csv(ROWS, delimiter=";").replace(b";22;", b";22,0;").replace(b";;", b";-;")),
        (
            "party.csv",
            as_csv(ROWS).decode().replace("ë", "e\u0308").replace("22", "２２").replace("PC", "ＰＣ").encode(),
        ),
        ("party.xlsx", as_workbook(Party=[["Our party"], [], *([None, *row] for row in ROWS)])),
        ("party.xlsx", as_workbook(Loot=[["Name", "Worth"], ["Ruby", 5]], Party=ROWS)),
        ("party.xlsx", rewritten(as_workbook(Party=ROWS), b"<v>22</v>", b"<f>20+2</f><v>22.0</v>")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_however_it_is_saved_a_roster_gives_the_same_sheets(name, data):
    imported = read(data, name)
    assert imported.sheets == SHEETS
    [warning] = imported.findings
    assert warning.severity == "warning"
    assert "gold" in warning.message.lower()


@pytest.mark.parametrize(
    ("headings", "cells", "fields"),
    [
        ("Height", "5'10\"", {"height": "5'10\""}),
        ("Height", '"5\'10"""', {"height": "5'10\""}),
        ("Skills", "Melee +3; First Aid: 2; Dodge Basic", {"skills": {"Melee": 3, "First Aid": 2, "Dodge": "Basic"}}),
        ("Luck,Tactics: target", "2,Cora", {"counters": {"luck": 2}, "tactics": {"target": "Cora"}}),
        ("Conditions", "prone; dazed: 2", {"conditions": {"prone": True, "dazed": 2}}),
        ("Tag: undead,Condition: prone", "X,no", {"tags": ["undead"], "conditions": {"prone": False}}),
        ("Weapon 1,Weapon 2", "Mace,Dagger", {"weapons": ["Mace", "Dagger"]}),
        ("Weapons", '"{name: Leg, class: Light}, Mace"', {"weapons": [{"name": "Leg", "class": "Light"}, "Mace"]}),
        ("Armor", "fire: 2; cold: 1", {"armor": {"fire": 2, "cold": 1}}),
        ("Max Body", "3.00E+01", {"max_body": 30}),
        ("Count", "3", {"count": 3}),
        ("Count", "1", {}),
        ("Player,Notes", "no,1.50", {"player": "no", "notes": "1.50"}),
        ("Notes,ID,Gear,Gear", "shy,007,a,b", {"notes": {"Notes": "shy", "ID": "007", "Gear": "a", "Gear (F)": "b"}}),
        (",Role", "stray,pc", {"notes": {"Column C": "stray"}, "role": "pc"}),
        ("Role,Armor", "pc", {"role": "pc"}),
    ],
)
def test_cells(headings, cells, fields):
    imported = read(f"Name,Body,{headings}\nOrc,22,{cells}\n")
    assert (imported.errors, imported.sheets) == (0, {"Orc": {"body": 22, **fields}})


@pytest.mark.parametrize(
    ("text", "where", "words"),
    [
        ("Name,Body\n\nOrc,lots", "row 3, Body", "must be a whole number"),
        ("Name,Body\nOrc,1.000", "row 2, Body", "thousands or decimals"),
        ("Name,Body\nOrc,#REF!", "row 2, Body", "mend the formula"),
        ('Name,Notes,Body,Weapons\nA,"x\ny",9,\nOrc,,9,Mace; Dager', "row 3, Weapons", "did you mean 'Dagger'"),
        ("Name,Body,Melee\nOrc,9,Skiled", "row 2, Melee", "did you mean 'Skilled'"),
        ("Name,Body,Skills\nOrc,9,Melee", "row 2, Skills", "NAME: VALUE"),
        ("Name,Body,Melee,Skills\nOrc,9,1,Melee 2", "row 2, Skills", "given twice"),
        ("Name,Body,Tag: undead\nOrc,9,maybe", "row 2, Tag: undead", "neither yes nor no"),
        ("Name,Body,BODY\nOrc,9,8", "row 1, BODY", "columns B and C"),
        ("Name,Body,Name\nOrc,9,Bo", "row 1, Name", "columns A and C"),
        ("Name,Body\nOrc,9\norc,8", "row 3, Name", "in row 2 too"),
        ("Name,Body\n,9", "row 2, Name", "no name"),
        ("Name,Weapons,Body\nOrc,Mace, Dagger,9", "row 2, column D", "put quotes around"),
        ('Name,Body\n"Orc,9\nElf,8', "row 2", "close the quote"),
        ("Name,Body\n", "row 1", "nobody under its headings"),
    ],
)
def test_a_mistake_is_told_once_by_row_and_heading(text, where, words):
    error = the_error(text)
    assert error.startswith(f"party.csv, {where}: error: ")
    assert words in error


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("party.csv", as_workbook(Party=ROWS), "end its name in .xlsx"),
        ("party.xlsx", rewritten(as_workbook(Party=ROWS), TRANSITIONAL, STRICT), "Strict Open XML"),
        ("party.csv", b"", "a column headed Name"),
        ("party.csv", b"Orc,9\nElf,8", "a column headed Name"),
        ("party.csv", b"," * 5_000_001, "5 MB"),
        ("party.csv", as_csv([["Name", "Body"], *([f"Orc {n}", 9] for n in range(1001))]), "1,000 combatants"),
        ("party.csv", b"Name,Body\n" + b"Orc,9\n" * 500_000, "1,000 combatants"),
        ("party.csv", b"Name,Body,Count\nOrc,9,600\nElf,9,600", "1,000 combatants"),
        ("party.csv", b"a," * 2_000_000, "200,000 cells"),
        ("party.xlsx", as_csv(ROWS), "save it again as .xlsx"),
        ("party.xlsx", rewritten(as_workbook(Party=ROWS), b"</sheetData>", b""), "damaged"),
        ("party.xlsx", rewritten(as_workbook(Party=ROWS), b"</sheetData>", b" " * 21_000_000), "20 MB"),
        ("party.ods", b"", "save it as .xlsx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_says_why(name, data, words):
    assert words in the_error(data, name)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Zoë", "cp1252"), ("José", "cp1252"), ("D’Arc", "cp1252"), ("Łukasz", "cp1250"), ("Иван", "cp1251")],
)
def test_a_csv_that_excel_saved_on_windows_is_read_and_its_encoding_named(name, encoding):
    imported = read(as_csv([["Name", "Role", "Body"], [name, "pc", 22], ["Bram", "pc", 24]], encoding))
    [warning] = imported.findings
    assert list(imported.sheets) == [name, "Bram"]
    assert "read as Windows-125" in warning.message and f"'{name}'" in warning.message


@pytest.mark.parametrize(
    "name", ["Её".encode("cp1251"), "茅".encode("gbk"), "홍".encode("euc_kr"), "ZOË’S".encode("cp1252")]
)
def test_a_short_file_that_is_valid_utf_8_by_chance_has_its_encoding_named(name):
    [warning] = read(b"Name,Body\n%b,22" % name).findings
    assert f"read as utf-8, which gives '{name.decode()}'" in warning.message


def test_a_letter_that_cannot_be_read_is_shown():
    [warning] = read("Name,Body,Player\nZoë,9,".encode() + "José".encode("cp1252")).findings
    assert "'Jos\ufffd'" in warning.message


@pytest.mark.parametrize(
    ("name", "encoding"), [("Zoë", "utf-8"), ("Иван", "utf-8"), ("李", "utf-8"), ("É", "utf-8-sig")]
)
def test_what_is_clearly_utf_8_gets_no_warning(name, encoding):
    imported = read(f"Name,Body\n{name},22".encode(encoding))
    assert (list(imported.sheets), imported.findings) == ([name], [])


def test_every_table_is_read_under_its_own_headings():
    imported = read("Name,Role,Body\nIlse,pc,20\n\nName,Role,Body,Melee\nMule,minor,12,1\n\n,Body,Character\n,7,Dog")
    assert (imported.findings, imported.sheets) == (
        [],
        {
            "Ilse": {"role": "pc", "body": 20},
            "Mule": {"role": "minor", "body": 12, "skills": {"Melee": 1}},
            "Dog": {"body": 7},
        },
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ilse,20\nTomas,22\nName,Body\nMule,12", "rows 1 and 2 are left out, since no headings stand above"),
        ("Name,Body\nMule,12\n\nName,Worth\nRuby,5", "row 5 is left out, since the rules know none of the headings"),
    ],
)
def test_rows_that_belong_to_no_table_of_combatants_are_named(text, words):
    imported = read(text)
    [warning] = imported.findings
    assert list(imported.sheets) == ["Mule"] and words in warning.message


def test_a_name_or_a_note_may_be_the_word_character():
    assert list(read("Name,Body,Notes\nCharacter,9,\nBram,8,Character\nCora,7,").sheets) == [
        "Character",
        "Bram",
        "Cora",
    ]


@pytest.mark.parametrize("name", ['"Lucky" Jack', 'Jack "Lucky" Smith', '"Big" Al "Two Axes"'])
@pytest.mark.parametrize("separator", [",", "\t"])
def test_a_pasted_nickname_keeps_its_quotes(name, separator):
    text = f'Name;Body;Notes\r\n{name};9;"a, ""b"" c"\r\n'.replace(";", separator)
    assert read(text).sheets == {name: {"body": 9, "notes": 'a, "b" c'}}


@pytest.mark.parametrize(
    "more",
    [
        {"extends": "fast-r/save-ends"},
        {"house_rules": {"Grit": {"when": "armor", "then": {"add": "self.skills.Endurance"}}}},
        {"house_rules": {"Grit": {"when": "armor", "if": 'self.skills["Endurance"] > 2', "then": {"add": 1}}}},
        {"house_rules": {"Grit": {"when": "check", "if": "check.skill is Endurance", "then": {"add": 1}}}},
        {"creatures": {"Mule": {"body": 9, "skills": {"Endurance": 4}}}},
    ],
)
def test_a_skill_that_a_rule_names_is_a_skill(more):
    imported = read("Name,Body,Endurance\nAyla,20,3", rules={"extends": "fast-r"} | more)
    assert (imported.findings, imported.sheets["Ayla"]) == ([], {"body": 20, "skills": {"Endurance": 3}})


def test_so_is_one_that_a_foes_trait_names():
    Path("party.csv").write_text("Name,Body,Endurance\nAyla,20,3")
    venom = {"when": "turn_start", "then": {"check": "Endurance", "against": 11, "fail": {"damage": 1}}}
    sides = {"party": "party.csv", "foes": {"Spider": {"body": 5, "traits": {"Venom": venom}}}}
    assert load_encounter({"ruleset": "fast-r", "sides": sides}).start(1)["Ayla"].sheet.skills["Endurance"] == 3


def test_subtitles_and_sums_are_left_out_aloud():
    imported = read("Name,Body\nHeroes,\nAyla,20\nTotal,20\n")
    assert list(imported.sheets) == ["Ayla"]
    assert [(found.line, "left out" in found.message) for found in imported.findings] == [(2, True), (4, True)]


def test_a_misspelt_heading_gets_a_suggestion():
    assert "did you mean 'Armor'?" in read("Name,Body,Armour\nOrc,9,Chain").findings[0].message


@pytest.mark.parametrize("rules", ["d6", "d6/skills"])
def test_an_attribute_may_be_cut_short(rules):
    imported = read("Name,STR,dex,Know,Blaster\nVex,3D+1,3D,2D,4D", rules=rules)
    assert imported.sheets["Vex"]["attributes"] == {"Strength": "3D+1", "Dexterity": "3D", "Knowledge": "2D"}
    assert not imported.findings


def test_the_game_says_which_headings_are_attributes():
    text = "Name,STRENGTH,Blaster,Attribute: Force\nVex,3D+1,4D,1D"
    vex = {"attributes": {"Strength": "3D+1", "Force": "1D"}, "skills": {"Blaster": "4D"}}
    assert read(text, rules="d6").sheets == {"Vex": vex}
    assert the_error("Name,Strength\nVex,3", rules="d6").startswith("party.csv, row 2, Strength: error: D6 needs a die")


def test_a_plugins_own_keys_are_headings():
    class Saves:
        @hookimpl
        def declare(self):
            return Declaration(
                sheet={"saves": {"type": "object"}, "flies": {"type": "boolean"}},
                facts=[Fact("saves", lambda *_: 0, "A save.", choices=["Will"], keyed=True)],
            )

    Path("bats.csv").write_text("Name,Body,Will,Flies\nBat,3,2,Y")
    bat = load_encounter(encounter("bats.csv"), plugins=[Saves()]).start(1)["Bat"]
    assert bat.sheet.fields == {"body": 3, "saves": {"Will": 2}, "flies": True, "role": "pc"}


@pytest.fixture(autouse=True)
def in_its_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("value", "words"), [("=20+2", "no saved result"), (datetime.date(2020, 1, 3), "made a date")])
def test_a_workbooks_cell_that_cannot_be_trusted(value, words):
    error = the_error(as_workbook(Party=[["Name", "Body"], ["Orc", value]]), "party.xlsx")
    assert error.startswith("party.xlsx, row 2, Body: error: ")
    assert words in error


def test_a_formulas_zero_counts_only_where_it_was_worked_out():
    data = as_workbook(Party=[["Name", "Body", "Melee"], ["Orc", 9, 77]])
    data = rewritten(data, b"<v>77</v>", b"<f>B2-9</f><v>0</v>")
    assert "never worked it out" in the_error(data, "party.xlsx")
    assert read(rewritten(data, b' fullCalcOnLoad="1"', b""), "party.xlsx").sheets["Orc"]["skills"] == {"Melee": 0}


def test_a_line_break_in_a_workbooks_cell_parts_a_list():
    data = as_workbook(Party=[["Name", "Body", "Melee", "Weapons"], ["Orc", 9, 1, "Mace_x000D_\nDagger"]])
    assert read(data, "party.xlsx").sheets["Orc"]["weapons"] == ["Mace", "Dagger"]


def test_a_cell_merged_across_columns_counts_once_under_each_heading():
    rows = [
        ["Our party"],
        ["Name", "Body", "Skills", None, None, "Weapons"],
        [None, None, "Melee", "Dodge", "Parry"],
        ["Heroes"],
        ["Ayla", 20, 3, None, None, "Mace"],
        ["Bram", 24, 1, 2, 3, "Mace", "Dagger"],
    ]
    merged = ("A1:G1", "A2:A3", "B2:B3", "C2:E2", "F2:G3", "A4:G4", "C5:E5", "F5:G5")
    data = as_workbook(lambda book: [book["Party"].merge_cells(each) for each in merged], Party=rows)
    assert read(data, "party.xlsx").sheets == {
        "Ayla": {"body": 20, "skills": {"Melee": 3, "Dodge": 3, "Parry": 3}, "weapons": ["Mace"]},
        "Bram": {"body": 24, "skills": {"Melee": 1, "Dodge": 2, "Parry": 3}, "weapons": ["Mace", "Dagger"]},
    }


def test_hidden_rows_and_columns_are_read_and_named():
    def hide(book):
        book["Party"].row_dimensions[3].hidden = book["Party"].column_dimensions["D"].hidden = True

    imported = read(as_workbook(hide, Party=ROWS), "party.xlsx")
    assert imported.sheets == SHEETS
    assert any("row 3 and column D are hidden" in found.message for found in imported.findings)


def test_a_workbooks_dates_ticks_merged_cells_and_empty_results():
    rows = [
        ["Name", "Role", "Body", "Tag: undead", "Note: Joined", "Armor"],
        ["Ayla", "pc", 9, True, datetime.date(2020, 1, 3)],
        [7, None, 8, False, None, "=X1"],
    ]
    data = as_workbook(lambda book: book["Party"].merge_cells("B2:B3"), Party=rows)
    assert read(rewritten(data, b'r="F3"', b'r="F3" t="str"'), "party.xlsx").sheets == {
        "Ayla": {"role": "pc", "body": 9, "tags": ["undead"], "notes": {"Joined": "2020-01-03"}},
        "7": {"role": "pc", "body": 8},
    }


def test_one_worksheet_of_several_is_named_after_the_file():
    Path("all.xlsx").write_bytes(as_workbook(Party=ROWS, Wolves=[["Name", "Body", "Role"], ["Wolf", 7, "pc"]]))
    assert "as in all.xlsx#Wolves" in validate(encounter("all.xlsx"))[0].message
    assert "did you mean 'Wolves'?" in validate(encounter("all.xlsx#Wolfes"))[0].message
    loaded = load_encounter(encounter("all.xlsx#wolves"))
    assert ([each.name for each in loaded.start(1).combatants], loaded.warnings) == (["Wolf", "Orc"], [])


def test_a_saved_game_and_an_exported_party_need_no_roster():
    Path("party.csv").write_bytes(as_csv(ROWS))
    Path("wolves.tsv").write_text("Name\tBody\tCount\nWolf\t7\t2\n")
    with Session.start(load_encounter(encounter("party.csv")), seed=1, save="game.yaml") as session:
        session.do("join", side="foes", sheets="wolves.tsv")
    Path("party.csv").unlink()
    Path("wolves.tsv").unlink()
    with Session.open("game.yaml") as session:
        session.undo()
        session.redo()
        assert [each.name for each in session.fight.combatants] == ["Zoë", "Bram", "Orc", "Wolf 1", "Wolf 2"]
        session.line("export party after.yaml")
    assert yaml.safe_load(Path("after.yaml").read_bytes())["Zoë"].items() >= SHEETS["Zoë"].items()


def test_an_encounter_with_a_roster_goes_to_a_worker_whole():
    Path("party.csv").write_bytes(as_csv(ROWS))
    loaded = load_encounter(encounter("party.csv"))
    Path("party.csv").unlink()
    assert pickle.loads(pickle.dumps(loaded)).start(1)["Bram"].sheet.fields == SHEETS["Bram"]


def test_a_roster_is_checked_by_itself_unless_an_encounter_has_used_it():
    Path("party.csv").write_text("Name,Body\nOrc,9")
    alone, used = Findings(), Findings()
    used.files_used.add(Path("party.csv").resolve())
    for findings in (alone, used):
        check_roster("party.csv", [], [], findings)
    assert "checked as fast-r" in alone.in_order()[0].message
    assert not used.in_order()


def test_the_d20_example_needs_nothing_for_rosters():
    package = Path(__file__).parents[2] / "docs/d20/roundkeeper_d20"
    Path("d20.py").write_bytes((package / "__init__.py").read_bytes())
    Path("party.csv").write_text("Name,Role,Hit Points,Armor Class,Melee,Weapons\nBrea,pc,20,16,+5,Longsword")
    fight = {
        "ruleset": str(package / "rulesets/d20.yaml"),
        "sides": {"a": "party.csv", "b": {"Ogre": {"like": "Ogre"}}},
    }
    brea = load_encounter(fight, plugins=["d20.py"]).start(1)["Brea"]
    assert (brea.state["hit_points"], brea.sheet.derived["armor_class"], brea.sheet.skills["Melee"]) == (20, 16, 5)


@pytest.mark.parametrize(
    "roster",
    [
        "Name,Hit Points,Armor Class,Strength,Weapon\nBrea,28,16,18 (+4),Battleaxe",
        "Name,HP,Armor,Str,Weapon\nBrea,28,16,18,Battleaxe",
        "Name,HP,Armor,AC,Str,Weapon\nBrea,28,Chain mail,16,18,Battleaxe",
    ],
)
def test_a_fifth_edition_roster_may_use_the_words_of_a_character_sheet(roster):
    Path("party.csv").write_text(roster)
    sheet = load_encounter({"ruleset": "5e", "sides": {"party": "party.csv"}}).start(1)["Brea"].sheet
    assert (sheet.fields["hp"], sheet.fields["values"]) == (28, {"ac": 16, "str": 18})
    assert "armor" not in sheet.fields
