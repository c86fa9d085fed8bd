"""YAML's own traps are read as they were meant, or explained."""

from pathlib import Path

import pytest

from roundkeeper import load_encounter, load_ruleset, validate
from support.written_files import FOES, RULE, RULES, SCRIPT, assert_found, saved

pytestmark = pytest.mark.usefixtures("cli")

ACCENTED = "# Épées\nextends: fast-r\nweapons:\n  Épée: {class: Light, skill: Melee}\noptions: {defense_penalty: -3}\n"


@pytest.mark.parametrize("word", ["on", "no", "off", "Yes", "y", "true", "Null", "010", "1:30", "1e3", "2024-01-02"])
@pytest.mark.parametrize(
    "form", ["    {0}: {{body: 3, tags: [{0}]}}\n", "    {0}:\n      body: 3\n      tags:\n      - {0}\n"]
)
def test_a_name_stays_as_written(word, form):
    text = FOES.replace("fast-r", f"{{extends: fast-r, tags: [{word}]}}") + form.format(word)
    encounter = load_encounter(saved(f"{text}script: [{{do: attack, by: Ayla, target: {word}}}]"))
    foe = encounter.start(1).combatants[1]
    assert (foe.name, foe.has(word), encounter.warnings) == (word, True, [])


@pytest.mark.parametrize("form", ["options: {{{}: {}}}", "options:\n  {}: {}"])
@pytest.mark.parametrize(
    ("key", "written", "meant"),
    [
        *(("exploding_damage", word, False) for word in ("no", "Off", "FALSE", "'no'")),
        *(("exploding_damage", word, True) for word in ("yes", "on", "True")),
        *(("check_target", word, 10) for word in ("010", "+10", "10.0", "'10'", "“10”", "!!int 10", "\u00a010\u00a0")),
        *(("defense_penalty", word, -3) for word in ("−3", "–3", "-03")),
        ("ties", "ATTACKER", "attacker"),
    ],
)
def test_a_value_is_read_as_meant(form, key, written, meant):
    value = load_ruleset(saved(RULES + form.format(key, written))).options[key]
    assert (value, type(value)) == (meant, type(meant))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (RULE + "    then: {add: 1}\n    if: →! self has x", "`not`"),
        (RULE + "    then: {add: 1}\n    if: →!self.body", "`not`"),
        (RULE + "    then: {add: →!(round > 2)}", "`not`"),
        (RULE + "    if: →>5\n    then: {add: 1}", "whole test"),
        (RULE + "    if: →>= 5\n    then: {add: 1}", "whole test"),
        (RULE + "    then: {add: →>5}", "whole test"),
        (RULE + "    then: {add: 1→:30}", "':'"),
        (RULES + "options:\n  check_target: →1:30", "whole number, not '1:30'"),
        (RULES + "options: {check_target: →0x10}", "whole number, not '0x10'"),
        (RULES + "options: {check_target: →off}", "whole number, not 'off'"),
        (RULES + "house_rules: {A: {→on: armor, then: {add: 1}}}", "'when'"),
        (RULE + "    then: {add: →max(1, 2, round), multiply: 2}", "quotes around the whole formula"),
        (RULE + "    then: [add: →max(1, min(2, 3)), multiply: 2]", "quotes around the whole formula"),
        (RULE + "    then: {add: →1,5}", "comma"),
        (RULE + "    then: {note: →“Well, well”}", "curly"),
        (RULE + "    then:\n      note: →“Ouch: that hurt”", "curly"),
        (RULE + "    then: {add: 2d6→[fire]}", "quotes"),
        (RULE + "    then: {→add:1}", "space after the colon"),
        (RULE + "    then:\n      multiply: →*2", "quotes"),
        (RULE + "    then:\n      add: →- 2", "negative number"),
        (RULES + "house_rules:\n  A:\n    when:→armor\n    then: {add: 1}", "space after the colon"),
        (RULES + "house_rules:\n  A:\n    when→ armor\n    then: {add: 1}", "needs a colon"),
        (RULES + "house_rules:\n  A:\n→\twhen: armor", "tab"),
        (RULES + "tags:\n  - →Goblin #2", "comment"),
        (RULES + "tags: [Goblin →#2, b]", "comment"),
        (FOES + "    →Goblin #2: {body: 3}", "comment"),
        (FOES + "    Goblin →#2:\n      body: 3", "comment"),
        (SCRIPT + "- do: attack\n  by: Ayla\n  target: →Orc #2", "comment"),
        (SCRIPT + "- {do: attack, by: Ayla, target: Orc →#2}", "comment"),
        (RULES + "armor: {Hide: 1, →Hide: 2}", "first on line 2"),
        (RULES + "armor:\n  Ring mail: 1\n  →RING-MAIL: 2", "first as 'Ring mail'"),
        (RULES + "→Extends: d6", "twice"),
        (RULES + "armor: →{Hide: 1\ntags: [a]", "closing }"),
        (RULES + "name: →'Grim\ntags: [a]\n", "never closed"),
        (RULES + "→---\nname: More", "one YAML document"),
        ("→```yaml\n" + RULES + "```", "backticks"),
        ("→# Nothing yet\n", "empty"),
        ("→- fast-r", "keys with values"),
        (RULES + "armor: {<<: →*nowhere}", "anchor"),
        (RULES + "armor: {<<: →Hide}", "merges a mapping"),
        (RULES + "anchors: &loop [→*loop]", "anchor"),
        (RULES + "name: →!!python/name:os.getcwd ''", "tag"),
    ],
)
def test_a_trap_is_explained_once(text, words):
    assert_found(text, words)


@pytest.mark.parametrize(
    "data",
    [
        ACCENTED.encode("utf-8-sig"),
        ACCENTED.encode("utf-16"),
        ("\ufeff" + ACCENTED).encode("utf-16-be"),
        ACCENTED.replace("\n", "\r\n").encode(),
        ACCENTED.replace("\n", "\r").encode(),
        ACCENTED.replace(" ", "\u00a0").encode(),
        ACCENTED.replace(": ", ":\t").encode(),
        ACCENTED.replace("É", "E\u0301").encode(),
        ACCENTED.upper().replace("_", " ").encode(),
        f"---\n{ACCENTED}...\n".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    Path("RULES.YML").write_bytes(data)
    ruleset = load_ruleset("RULES.YML")
    assert (ruleset.weapons["épée"].damage_class, ruleset.options["defense_penalty"]) == ("Light", -3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("mistake", "words"), [("Lihgt", "'Light'"), ("\x07", "control character")])
def test_places_count_letters_in_every_encoding(encoding, mistake, words):
    Path("file.yaml").write_bytes(ACCENTED.replace("Light", mistake).replace("\n", "\r\n").encode(encoding))
    (found,) = validate("file.yaml")
    assert (found.line, found.column) == (4, 17)
    assert words in found.message


def test_windows_1252_is_refused_at_its_first_accent():
    Path("file.yaml").write_bytes(ACCENTED.replace("Épées", "Swords").encode("cp1252"))
    (found,) = validate("file.yaml")
    assert (found.line, found.column) == (4, 3)
    assert "save the file as UTF-8" in found.message


def test_comments_after_numbers_and_quoted_signs_are_no_traps():
    text = FOES + "    'Goblin #2':\n      body: 3 #1 hit will do\n      armor: Chain # 3 points\n"
    goblin = load_encounter(saved(text)).start(1)["Goblin #2"]
    assert (goblin.state["body"], goblin.sheet.armor()) == (3, 3)


def test_anchors_and_merge_keys():
    text = "anchors:\n  - &big {body: 30, armor: 1}\n  - &hard {armor: 5, role: major}\n" + FOES
    fight = load_encounter(saved(text + "    A: *big\n    B: {Body: 9, <<: [*hard, *big]}\n")).start(1)
    seen = [(fight[name].state["body"], fight[name].sheet.armor(), fight[name].sheet.role) for name in "AB"]
    assert seen == [(30, 1, "minor"), (9, 5, "major")]


def test_a_quoted_merge_key_is_a_name():
    assert "<<" in load_ruleset(saved(RULES + "weapons: {'<<': {class: Light}}")).weapons


def test_a_mistake_in_an_anchor_is_told_once():
    assert_found(FOES + "    A: &a {body: 3, →rol: pc}\n    B: *a\n    C: {<<: *a}", "'role'")


@pytest.mark.parametrize(
    "test", ["self.→bdy < 3", "'self.→bdy < 3'", "“self.→bdy < 3”", ">-\n      round > 1 and\n      self.→bdy < 3"]
)
def test_the_caret_stands_inside_a_formula(test):
    assert_found(f"{RULE}    then: {{add: 1}}\n    if: {test}", "'self.body'")
