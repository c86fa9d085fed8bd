"""`extends`, `--rules`, and how layers merge."""

import pytest

from roundkeeper import RoundkeeperError, load_encounter, load_ruleset, validate
from support.written_files import FOES, HERO, RULES, assert_found, saved

pytestmark = pytest.mark.usefixtures("cli")


def noting(name, extends="fast-r", text=None):
    rule = f"{{when: initiative, if: self.name is Ayla, then: {{note: {text or name} speaks}}}}"
    return f"extends: [{extends}]\nhouse_rules:\n  {name}: {rule}\n"


def speakers(*layers):
    duel = {"ruleset": list(layers), "sides": {"a": {"Ayla": {"role": "pc", "body": 5}}}}
    fight = load_encounter(duel).start(1)
    fight.do("start_round")
    return [line.split()[-2] for line in fight.log().splitlines() if line.endswith("speaks")]


def test_a_diamond_applies_its_base_once_and_first():
    saved(noting("base") + "options: {check_target: 1}", "base.yaml")
    saved(noting("left", "base.yaml") + "options: {check_target: 2}", "left.yaml")
    saved(noting("right", "../base.yaml"), "more/right.yaml")
    saved(noting("top", "left.yaml, more/right.yaml, ./base.yaml"), "top.yaml")
    assert speakers("top.yaml") == ["base", "left", "right", "top"]
    assert load_ruleset("top.yaml", "base.yaml", "fast-r").options["check_target"] == 2


def test_a_rule_is_replaced_whole_and_runs_in_its_new_layer():
    saved(noting("first") + "  Second: {when: initiative, if: round > 9, then: {note: never speaks}}", "a.yaml")
    saved(noting("second"), "b.yaml")
    saved(noting("FIRST", text="again"), "c.yaml")
    assert speakers("a.yaml", "b.yaml", "c.yaml") == ["second", "again"]


def test_mappings_merge_and_lists_are_replaced():
    under = {"extends": "fast-r", "tags": ["a"], "weapons": {"Mace": {"tags": ["blunt"], "damage": "1d4"}}}
    over = {
        "tags": ["b"],
        "weapons": {"MACE": {"tags": ["holy"], "class": "Heavy"}},
        "options": {"ranks": {"Legend": 15, "Basic": "off"}, "defense_skills": ["Dodge"]},
        "creatures": {"Imp": {"body": 1, "tags": ["a", "b"]}},
    }
    ruleset = load_ruleset(under, over)
    mace = ruleset.weapons["mace"]
    assert (mace.name, mace.skill, mace.damage_class, "damage" in mace.fields) == ("Mace", "Melee", "Heavy", False)
    assert (mace.has("holy"), mace.has("blunt"), ruleset.warnings) == (True, False, [])
    assert list(ruleset.options["ranks"]) == ["Trained", "Skilled", "Expert", "Master", "Legend"]
    assert ruleset.options["defense_skills"] == ["Dodge"]


@pytest.mark.parametrize("word", ["off", "OFF", "false", "no"])
def test_off_removes_an_entry_and_a_later_layer_starts_afresh(word):
    without = saved(RULES + f"weapons: {{mace: {word}}}")
    assert "Mace" not in load_ruleset(without).weapons
    assert load_ruleset(without, {"weapons": {"Mace": False}}).warnings == []
    assert load_ruleset(without, {"weapons": {"Mace": {"class": "Light"}}}).weapons["Mace"].skill == "Mace"


def test_examples_are_not_inherited(cli):
    result = cli("test", saved(RULES))
    assert result.code == 1 and "no worked examples" in result.out


def test_a_neighbour_does_not_shadow_a_shipped_name():
    assert load_ruleset(saved(RULES + "armor: {Hide: 1}", "fast-r.yaml")).weapons["Mace"]
    assert load_ruleset("FAST_R").name == "FAST-R"


def test_a_windows_path_is_read():
    saved(RULES + "name: Deep", "sub/deep.yaml")
    assert validate(saved("extends: sub\\deep.yaml")) == []


@pytest.mark.parametrize(
    ("layers", "name"),
    [
        (["fast-r", {"name": "Grim"}], "FAST-R + Grim"),
        (["fast-r", {"rounding": "up"}], "FAST-R, with changes"),
        ([{"extends": "d6", "rounding": "up"}], "d6, with changes"),
    ],
)
def test_the_name_of_the_whole(layers, name):
    assert load_ruleset(*layers).name == name


def test_the_name_of_the_whole_has_no_folders(tmp_path):
    (path := tmp_path / "grit.yaml").write_text("extends: fast-r")
    assert load_ruleset("fast-r", path).name == "FAST-R + grit.yaml"
    assert load_ruleset(path.with_suffix("")).name == "grit"
    assert load_ruleset({"extends": str(path)}).name == "grit.yaml"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("extends: [fast-r, →file.yaml]", ["file.yaml -> file.yaml"]),
        ("extends: →fastr", ["'fast-r'"]),
        ("extends: →grim", ["'Grim.yaml'"]),
        ("extends: →fast-r, fast-r/morale", ["in [ ]"]),
        ("extends: →sub", ["folder"]),
        ("extends: [fast-r, →encounters/ambush]", ["is an encounter"]),
        ("extends: [fast-r, →d6]", ["two games"]),
        ("→extend: fast-r\nweapons: {Axe: {class: Light}}", ["'extends'"]),
        ("→armor: {Hide: 1}", ["no game"]),
        ("extends: [→nowhere, →gone]\n→wepons: {Axe: {class: Theirs}}", ["nowhere", "gone", "'weapons'"]),
        (RULES + "plugins: [→one, →two.py]\noptions: {theirs: 1}", ["not installed", "never a path"]),
        (RULES + "format: →2\nnovelty: 1", ["format 2"]),
        (RULES + "weapons: {→Mase: off}", ["'Mace'"]),
        (RULES + "damage_classes: {→Light: off}", ["fast-r.yaml"]),
        (RULES + "weapons: {Mace: off}\ncreatures: {Imp: {body: 1, weapons: [→Mace]}}", ["turned off"]),
        (RULES + "weapons: →[Axe]\ncreatures: {Imp: {body: 1, weapons: [Axe]}}", ["mapping"]),
        (RULES + "damage_classes: {Big: →[1]}\nweapons: {Axe: {class: Big}}", ["a list"]),
        (RULES + "rounding: up\noptions: {→rounding: down}", ["twice"]),
        (RULES + "→defense_penalty: -3", ["under `options`"]),
        (RULES + "house_rules:\n  A:\n  →when: armor\n  then: {add: 1}", ["indented under it"]),
        (RULES + "house_rules:\n→A:\n  when: armor\n  then: {add: 1}", ["under `house_rules`"]),
        (RULES + "counters: {→attack: 1}", ["reserved"]),
        ("→extends: fast-r\nsides: {a: {Ayla: {role: pc, body: 1}}}", ["under `ruleset`"]),
        (FOES.replace("ruleset", "→rules") + "    Orc: {body: 1}", ["'ruleset'"]),
        (FOES + "    Orc: {body: 1, armor: Hide}\n→armor: {Hide: 1}", ["key of a ruleset"]),
        (FOES.replace("fast-r", "→gone") + "    Orc: {count: →0}", ["not found", "at least 1"]),
    ],
)
def test_a_mistake_in_layering(text, words):
    saved(RULES, "Grim.yaml")
    saved(RULES, "sub/other.yaml")
    assert_found(text, *words)


def test_off_for_nothing_is_a_warning():
    assert_found(RULES + "house_rules: {→Morale: off}", "does nothing", severity="warning")


def test_a_longer_cycle_shows_its_chain():
    saved("extends: [fast-r, b.yaml]", "a.yaml")
    saved("extends: a.yaml", "b.yaml")
    (found,) = validate("a.yaml")
    assert found.file == "b.yaml" and "a.yaml -> b.yaml -> a.yaml" in found.message


def test_rules_go_over_an_encounters_own(cli):
    fight = saved(FOES.replace("fast-r", "{extends: fast-r, max_rounds: 9}") + f"    Orc: {HERO}")
    assert '"rounds": 1,' in cli("run", fight, "--rules", saved("max_rounds: 1", "short.yaml"), "--json").out


def test_data_that_holds_itself_is_refused():
    data = {"extends": "fast-r"}
    data["anchors"] = data
    with pytest.raises(RoundkeeperError, match="50 levels"):
        load_ruleset(data)
