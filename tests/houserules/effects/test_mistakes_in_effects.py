"""What `validate` says of reactions, givers, checks, traits and their like, and the names that they leave free."""

import pytest

from roundkeeper import Declaration, hookimpl, load_encounter, validate
from support.house_fights import findings, hit, own, start


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        ("when: turn_end, watch: enemies, then: {note: x}", "allies, foes or others"),
        ("when: attack_roll, then: {redirect: ally}", "only at targeted or attack_result"),
        ("when: targeted, then: {redirect: target}", "the target already"),
        ("when: targeted, if: attack.base > 1, then: {note: x}", "attack.base is not known at targeted"),
        ("when: attack_roll, then: {reroll: new}", "add `after_roll: true`"),
        ("when: turn_end, then: {dice: ro1}", "there is none at turn_end"),
        ("when: check, then: {dice: 2d20}", "use `set` or `add`"),
        ("when: check, then: {dice: r1}", "ro to reroll once"),
        ("when: check, after_roll: true, then: {dice: ro1}", "too late"),
        ("when: armor, then: {absorb: luck}", "only at damage_taken"),
        ("when: damage_taken, then: {absorb: lukc}", "did you mean 'luck'"),
        ("when: turn_end, then: {check: Dodge, against: 3}", "with `pass` or `fail`"),
        ("when: turn_end, then: {check: Dodge, resist: Dodge, pass: {note: x}}", "as in `against: target`"),
        (
            "when: turn_end, then: {check: Dodge, against: target, pass: {note: x}}",
            "the target is not known at turn_end",
        ),
        ("when: defense, then: {check: Dodge, against: self, pass: {note: x}}", "would roll against itself"),
        ("when: turn_end, then: {check: Dodeg, pass: {note: x}}", "did you mean 'Dodge'"),
        ("when: turn_end, then: {heal: 1, pass: {note: x}}", "`pass` goes with check"),
        ("when: turn_end, then: [{let: {blast: 1}}, {heal: blats}]", "did you mean 'blast'"),
        ("when: turn_end, then: [{heal: blast}, {let: {blast: 1}}]", "unknown fact 'blast'"),
        ("when: turn_end, then: {let: {damage: 1}}", "already means something"),
        ("when: turn_end, then: {let: {d6: 1}}", "use a plain word"),
        ("when: turn_end, if: each.luck > 1, then: {note: x}", "`each` is known only within"),
        ("when: turn_end, then: {heal: 1, who: side, lowest: 3}", "the same for everyone"),
        ("when: turn_end, then: {heal: 1, who: side, lowest: each.luck, highest: each.luck}", "keep one"),
        ("when: turn_end, then: {attack: foe, with: Mase}", "did you mean 'Mace'"),
        ("when: turn_end, then: {summon: Rat}", "declare it under `creatures`"),
        ("when: turn_end, then: {clear: prone, until: turn_end}", "`until` goes with give"),
        ("when: defense, if: self has big from attacker, then: {add: 1}", "only a combatant's condition has a giver"),
        ("when: defense, if: self has prone from Ann, then: {add: 1}", "'self has marked from target'"),
        ("when: turn_end, if: self has prone from attacker, then: {note: x}", "attacker is not known at turn_end"),
        ("when: turn_end, if: rest.hours > 1, then: {note: x}", "only at before_rest and rest"),
        ("when: turn_end, then: {damage: 1, type: fyre}", "unknown damage type"),
        ("when: turn_end, if: self has fled, then: {note: x}", "warning: this rule can never fire: whoever is fled"),
        ("when: defense, watch: foes, if: self has fled, then: {add: 1}", "only the standing watch"),
        ("when: round_end, if: self.status is dead, then: {note: x}", "does not come for the dead"),
        ("when: armor, if: not attack.hit, then: {add: 1}", "only a hit comes to armor"),
        ("when: round_end, then: {extra_actions: 1}", "warning: no turn is left"),
    ],
)
def test_one_finding_with_its_fix(trigger, words):
    (found,) = findings("fast-r", f"R: {{{trigger}}}")
    assert words in found


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        ("values: {luck: 1}", "already a counter"),
        ("values: {armor: 1}", "already a fact"),
        ("side_counters: {luck: 1}", "under `counters` too"),
        ("{values: {reach: 0}, weapons: {Mace: {values: {raech: 1}}}}", "did you mean 'reach'"),
        ("{values: {reach: 0}, weapons: {Mace: {values: {reach: 1d4}}}}", "allow dice by giving it 0d6"),
        ("conditions: {sick: {immune: [bgi]}}", "did you mean 'big'"),
        ("actions: {roar: {area: true, then: {damage: 1, who: target}}}", "only the first target would count"),
        ("creatures: {Rat: {body: 1, actions: {attack: {then: {heal: 1}}}}}", "a step of every game"),
        ("creatures: {Rat: {body: 1, actions: {surge: {free: true, then: {heal: 1}}}}}", "differs from this one"),
    ],
)
def test_the_tables(tables, words):
    (found,) = findings("fast-r", **own(tables))
    assert words in found


def test_half_a_sheet_cannot_be_summoned():
    found = findings("fast-r", "R: {when: turn_end, then: {summon: Rat}}", creatures={"Rat": {}})
    assert "error: Rat is not a whole sheet, so it cannot be summoned; give it what it lacks" in found


def test_a_save_at_either_kind_of_turn_earns_no_warning():
    assert findings("fast-r", "R: {when: [turn_end, turn_lost], if: self has fled, then: {clear: fled}}") == []


def test_a_fault_in_a_trait_is_told_once_at_its_line():
    text = """
ruleset:
  extends: fast-r
  creatures:
    Rat: {body: 1, traits: {Bite: {when: turn_end, then: {heal: self.bdoy}}}}
sides: {a: {Ann: {role: pc, like: Rat}}, b: {Bo: {like: Rat}}}
"""
    assert [(found.line, found.message[-25:]) for found in validate(text=text)] == [(5, "did you mean 'self.body'?")]


def test_the_languages_words_are_free_as_names():
    counters = dict.fromkeys(("from", "each", "subject", "rest", "actions_left", "values"), 2)
    rules = "rest: {when: damage_roll, if: self.from and not self has from, then: {add: self.each + self.actions_left}}"
    fight = start("fast-r", rules, counters=counters, conditions={"from": {}})
    fight.do("rename", who="Bo", to="Each")
    hit(fight, by="Each", expect={"damage.total": 11, "Each.subject": 2})


def test_a_plugins_keys_of_the_same_names_stay_its_own():
    class Plugin:
        @hookimpl
        def declare(self):
            return Declaration(
                sheet={"traits": {"type": "array"}}, weapon={"values": {"type": "string"}}, counters={"actions": ""}
            )

    sheet = {
        "role": "pc",
        "body": 5,
        "traits": ["brave"],
        "actions": 3,
        "weapons": [{"name": "Mace", "values": "9 gp"}],
    }
    fight = load_encounter({"ruleset": "fast-r", "sides": {"a": {"Ann": sheet}}}, plugins=[Plugin()]).start(1)
    assert (fight["Ann"].sheet.fields["traits"], fight["Ann"].counters["actions"]) == (["brave"], 3)
