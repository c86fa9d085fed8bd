"""What `validate` says of house rules."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper import RoundkeeperError, validate
from roundkeeper.files.loading import load_setup
from roundkeeper.houserules.effects.catalog import EFFECTS, GOES_WITH
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.houserules.moments import MOMENTS
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.houserules.wording import rule_in_words
from support.house_fights import GAMES, encounter, findings


@pytest.mark.parametrize(
    ("test", "message"),
    [
        ("atack.natural == 20", "did you mean 'attack.natural'?"),
        ("body < 5", "as in self.body"),
        ("prone", "'self has prone'"),
        ("self.prone", "'self has prone'"),
        ("self.Melee > 2", "did you mean 'self.skills.Melee'?"),
        ("self.lukc > 0", "did you mean 'self.luck'?"),
        ("self.wounds is wounded", "the game 'fast-r' has no such fact"),
        ("self.conditions > 0", "self has NAME"),
        ("weapon.weight > 2", "weapon has name, class, skill, type, left and uses"),
        ("attack > 10", "as in attack.total"),
        ("self.skills > 2", "self.skills.NAME"),
        ("self.body.max > 2", "has no 'max'"),
        ("self.skills.Doge > 2", "did you mean 'Dodge'?"),
        ("self.role == pc", "as in 'self.role is pc'"),
        ("self.role + 1 > 2", "is a name, not a number"),
        ("self.role is hero", "choose pc, major, minor or hazard"),
        ("self.body is 5", "compare it with =="),
        ("self is prone", "'self has'"),
        ("self.role has big", "'has' comes after self"),
        ("weapon has prone", "unknown tag 'prone'"),
        ("weapon.name is Mase", "did you mean 'Mace'?"),
        ("weapon.class is Huge", "unknown damage class"),
        ("weapon.skill is Rnaged", "did you mean 'Ranged'?"),
        ("weapon.type is fire", "unknown damage type"),
        ("damage.total > 3", "add `after_roll: true`"),
        ("armor.total > 3", "not known at damage_roll"),
        ("healing.gained > 3", "only at after_healing"),
        ("check.passed", "only with `after_roll: true` at check"),
        ("round / 0 > 1", "division by zero"),
        ("round >", "stops short"),
    ],
)
def test_a_mistake_in_a_formula(test, message):
    (found,) = findings("fast-r", f"R: {{when: damage_roll, if: '{test}', then: {{add: 1}}}}")
    assert found.startswith("error") and message in found


@pytest.mark.parametrize(
    ("trigger", "message"),
    [
        ("when: round_end, then: {add: 1}", "there is none at round_end"),
        ("when: [defense, round_end], then: {add: 1}", "there is none at round_end"),
        ("when: [defense, check], if: attack.total > 1, then: {add: 1}", "not known at check"),
        ("when: skill_roll, if: damage.max > 1, then: {add: 1}", "not known at skill_roll"),
        ("when: defense, then: {hit: false}", "only at attack_result"),
        ("when: defense, then: {forbid: Never}", "only at action"),
        ("when: action, then: {spend: luck}", "only `forbid`"),
        ("when: action, if: action.name is atack, then: {forbid: Never}", "did you mean 'attack'?"),
        ("when: action, once_per: round, then: {forbid: Never}", "keep the count in a counter"),
        ("when: attack_result, then: {give: prone}", "must say `who`"),
        ("when: attack_result, then: {roll: 1d6, table: {1: {give: prone}}}", "must say `who`"),
        ("when: defense, after_roll: true, then: {multiply: 2}", "can only `add`"),
        ("when: round_end, after_roll: true, then: {heal: 2}", "remove `after_roll`"),
        ("when: defense, use_if: round > 1, then: {add: 1}", "add `optional: true`"),
        ("when: round_end, then: {damage: 1, who: attacker}", "the attacker is not known at round_end"),
        ("when: round_end, then: {give: porne}", "did you mean 'prone'?"),
        ("when: round_end, then: {clear: dazed}", "declare it under `conditions`"),
        ("when: round_end, then: {spend: mana}", "declare it under `counters`"),
        ("when: round_end, then: {heal: 1, who: allies, having: bgi}", "did you mean 'big'?"),
        ("when: round_end, then: {spend: luck, amount: -1}", "use `gain`"),
        ("when: round_end, then: {damage: -2}", "use `heal`"),
        ("when: round_end, then: {damage: 1D - 2D}", "negative number of dice"),
        ("when: round_end, then: [{give: prone}, {rounds: 2}]", "`rounds` goes with give"),
        ("when: defense, then: {add: 2, who: attacker}", "`who` goes with"),
        ("when: defense, then: {attack: self}", "would attack itself"),
        ("when: round_end, then: {roll: 1d6}", "needs a `table`"),
        ("when: round_end, then: {roll: 1d6, table: {low: {heal: 1}}}", "write them as 4, 1-3"),
        ("when: round_end, then: {roll: 1d6, table: {3-1: {heal: 1}}}", "write 1-3"),
        ("when: round_end, then: {roll: 1d6, table: {1-3: {heal: 1}, 3+: {heal: 2}}}", "overlaps '1-3'"),
        # Each of these is one fault, which must not be told twice.
        ("when: atack_roll, if: attack.total > 1, then: {add: 1}", "attack_roll"),
        ("when: round_end, then: {giev: prone, rounds: 2}", "give"),
        ("when: attack_result, then: {give: prone, who: tagret}", "target"),
        ("when: defense, after_roll: maybe, if: defense.total > 1, then: {add: 1}", "after_roll"),
        ("when: defense, optional: maybe, use_if: round > 1, then: {add: 1}", "optional"),
        ("when: defense, after_rol: true, if: defense.total > 1, then: {add: 1}", "after_roll"),
        ("when: defense, optionl: true, use_if: round > 1, then: {add: 1}", "optional"),
    ],
)
def test_a_mistake_in_a_trigger(trigger, message):
    (found,) = findings("fast-r", f"R: {{{trigger}}}")
    assert found.startswith("error") and message in found


def test_a_refused_declaration_is_not_reported_again_where_it_is_used():
    rule = "R: {when: round_end, if: self.mana > 0 and self has dazed, then: [{spend: mana}, {clear: dazed}]}"
    assert len(findings("fast-r", rule, counters={"mana": "lots"}, conditions={"dazed": 3})) == 2


def test_every_fault_of_a_formula_has_its_own_caret(write):
    path = write(
        "rules.yaml",
        """
        extends: fast-r
        house_rules:
          R:
            when: damage_roll
            if: "attack.natrual == 20 and self has minoin"
            then: {add: 1}
        """,
    )
    assert [(found.line, found.column) for found in validate(path)] == [(5, 17), (5, 44)]


def test_reserved_names():
    assert "reserved" in findings("fast-r", "Armor: {when: armor, then: {add: 1}}")[0]
    assert "reserved" in findings("fast-r", actions={"defense": {"then": {"heal": 1}}})[0]
    assert "step of every game" in findings("fast-r", actions={"End round": {"then": {"heal": 1}}})[0]


@pytest.mark.parametrize(
    ("game", "moment", "warnings"), [("fast-r", "after_damage", 1), ("fast-r", "round_start", 0), ("d6", "defeated", 0)]
)
def test_no_rounds_is_a_slip_only_where_the_condition_would_wait(game, moment, warnings):
    found = findings(game, f"R: {{when: {moment}, then: {{give: prone, rounds: 0}}}}")
    assert [message[:7] for message in found] == ["warning"] * warnings


@pytest.mark.parametrize(
    ("test", "start"),
    [
        ("self.attributes.Strenght > 9", "error: unknown key of attributes 'Strenght'; did you mean 'Strength'?"),
        ("self.attributes.Luck > 9", "warning: unknown key of attributes"),
        ("self.wounds is hurt", "error: unknown wounds 'hurt'"),
        ("self.skills.Dodge >= 4D", "warning: this rolls both"),
    ],
)
def test_mistakes_about_a_games_own_facts(test, start):
    (found,) = findings("d6", f"R: {{when: defense, if: {test}, then: {{add: 1}}}}")
    assert found.startswith(start)


def test_only_an_encounter_knows_every_name():
    rule = "R: {when: defense, if: self.name is Ork or self.side is foes, then: {add: 1}}"
    assert findings("fast-r", rule) == []
    assert [found.message for found in validate(encounter("fast-r", rule))] == [
        "unknown combatant 'Ork'; did you mean 'Orc'?"
    ]


def test_a_weapon_on_a_sheet_is_known():
    rule = "R: {when: defense, if: weapon.name is Hook, then: {add: 1}}"
    hook = {"name": "Hook", "class": "Light", "skill": "Melee"}
    assert validate(encounter("fast-r", rule, {"Ann": {"weapons": [hook]}})) == []


_PATHS = [f"{root}.{aspect}" for root in ROOTS for aspect in ROOTS[root].facts]
_ATOMS = st.sampled_from(_PATHS) | st.sampled_from(
    [
        "0",
        "1",
        "-2",
        "0.5",
        "999999999999",
        "1d4",
        "2D",
        "round",
        "self.luck",
        "self.skills.Dodge",
        "self has prone",
        'fired["R"]',
        "self.weapon has big",
        "attack.showing[1]",
        "each.luck",
        "count(allies)",
    ]
)
_FORMULAS = st.recursive(
    _ATOMS,
    lambda part: st.builds(
        str.format,
        st.sampled_from(
            [
                "{} + {}",
                "{} - {}",
                "{} * {}",
                "{} / {}",
                "({} == {})",
                "({} or {})",
                "min({}, {})",
                "({})d6",
                "count(foes, {}) + sum(side, {})",
            ]
        ),
        part,
        part,
    ),
    max_leaves=3,
)
_WHO = st.sampled_from(["self", "target", "foes", "ally", "each"])
_VALUES = {
    "hit": st.booleans(),
    "status": st.sampled_from(["active", "dead"]),
    **dict.fromkeys(("attack", "for_each", "next"), _WHO),
    "ask": st.just("points"),
    "reroll": st.just("new"),
    "defend_with": st.sampled_from(["Dodge", "none"]),
    **dict.fromkeys(("give", "clear"), st.just("prone")),
    **dict.fromkeys(("spend", "gain", "reset", "assign"), st.just("luck")),
}


@st.composite
def _effects(draw):
    verb = draw(st.sampled_from(list(EFFECTS)))
    effect = {verb: draw(_VALUES.get(verb, _FORMULAS))}
    if verb in ("spend", "gain", "give"):
        effect["rounds" if verb == "give" else "amount"] = draw(_FORMULAS)
    if verb == "roll":
        effect["table"] = {"2+": draw(_effects())}
    if verb == "choose":
        effect[verb] = {"A": draw(_effects()), "B": draw(_effects())}
    for key in ("then", "else", "to"):
        effect |= {key: draw(_FORMULAS if key == "to" else _effects())} if verb in GOES_WITH[key] else {}
    for key, value in {"up_to": _FORMULAS, "now": st.just(True), "armor": st.just(True)}.items():
        effect |= {key: draw(value)} if verb in GOES_WITH[key] and (verb == "ask" or draw(st.booleans())) else {}
    return effect | ({"who": draw(_WHO)} if verb in GOES_WITH["who"] else {})


triggers = st.fixed_dictionaries(
    {"when": st.sampled_from(list(MOMENTS)), "then": _effects()},
    optional={"if": _FORMULAS, "after_roll": st.just(True), "optional": st.just(True)},
)


@pytest.mark.slow
@settings(max_examples=150)
@given(st.sampled_from(GAMES), triggers)
def test_any_rule_is_refused_or_runs_without_a_traceback_and_alike_with_and_without_a_log(game, trigger):
    with suppress(RoundkeeperError):
        loaded = load_setup(encounter(game, json.dumps({"R": trigger}), max_rounds=3))
        assert rule_in_words(Vocabulary(loaded.rules), trigger).endswith((".", '"'))
        told, quiet = loaded.fight_out(1, True), loaded.fight_out(1, False)
        assert told.fired == quiet.fired
        assert [who.state for who in told.lineup.present] == [who.state for who in quiet.lineup.present]
