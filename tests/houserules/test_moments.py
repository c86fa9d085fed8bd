"""Each moment fires for the right combatant, and each fact reads what it should."""

import pytest

from roundkeeper import Refused, RoundkeeperError
from support.house_fights import GAMES, HIT, counts, hit, reasons, start

EVERYONE = {"Ann": 1, "Bo": 1, "Orc": 1, "Imp": 1}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("moment", "fired_for"),
    [
        ("round_start", EVERYONE),
        ("round_end", EVERYONE),
        ("initiative", EVERYONE),
        ("turn_start", {"Ann": 1, "Bo": 1}),
        ("turn_end", {"Ann": 1, "Bo": 1}),
        ("check", {"Bo": 1}),
        ("attack_roll", {"Ann": 1}),
        ("defense", {"Orc": 1}),
        ("attack_result", {"Ann": 1}),
        ("damage_roll", {"Ann": 1}),
        ("armor", {"Orc": 1}),
        ("damage_taken", {"Orc": 1}),
        ("after_damage", {"Orc": 1}),
        ("defeated", {}),
        ("healing", {"Orc": 1}),
        ("after_healing", {"Orc": 1}),
        ("skill_roll", {"Ann": 1, "Orc": 1, "Bo": 1}),
        ("[skill_roll, attack_roll, armor]", {"Ann": 1, "Orc": 2, "Bo": 1}),
    ],
)
def test_a_moment_fires_for_its_self(game, moment, fired_for):
    fight = start(game, f"R: {{when: {moment}, then: {{gain: seen, who: self}}}}")
    hit(fight)
    fight.do("check", by="Bo", skill="Climbing", force=True)
    fight.do("end_round")
    fight.do("gm", who="Orc", then={"heal": 1})
    assert counts(fight) == fired_for


@pytest.mark.parametrize("game", GAMES)
def test_defeated_fires_once_and_its_status_replaces_the_games(game):
    fight = start(game, "Mercy: {when: defeated, then: [{status: unconscious}, {gain: seen}]}")
    hit(fight, dice={"damage": {"total": 40}})
    fight.do("end_round")
    assert (fight["Orc"].status, counts(fight)) == ("unconscious", {"Orc": 1})
    assert "Orc dies" not in fight.log()


def test_the_dead_have_no_round():
    fight = start("fast-r", "R: {when: [round_start, round_end], then: {gain: seen}}")
    fight.do("gm", who="Orc", then={"status": "dead"})
    fight.do("gm", who="Imp", then={"status": "unconscious"})
    fight.do("end_round")
    assert counts(fight) == {"Ann": 2, "Bo": 2, "Imp": 2}


def test_first_aid_is_the_healers_skill_roll_and_the_patients_healing():
    fight = start(
        "d6",
        """
        Skill: {when: skill_roll, if: target.name is Bo, then: {gain: seen}}
        Care: {when: healing, if: healing.kind is first_aid, then: {gain: luck}}
        """,
        {"Bo": {"wounds": "wounded"}},
    )
    fight.do("first_aid", by="Ann", target="Bo", dice={"healing": [1, 1, 1]})
    fight.do("rest", days=3)
    assert counts(fight) == {"Ann": 1}
    assert fight["Bo"].counters["luck"] == 3


def test_an_unrolled_defense_is_a_defense_but_no_skill_roll():
    fight = start("fast-r", "{A: {when: skill_roll, then: {add: 5}}, B: {when: defense, then: {add: 1}}}")
    fight.do("attack", by="Ann", target="Orc", unaware=True, expect={"defense.total": 11})


def test_a_surge_is_a_skill_roll():
    fight = start("fast-r", "R: {when: skill_roll, then: {add: 5}}", {"Ann": {"fate_points": 3}})
    fight.do("surge", by="Ann", skill="Melee", dice={"healing": 2}, expect={"healing.total": 10})


COMMON = [
    "round == 1",
    "self.name is Orc and attacker.name is Ann and target.name is orc",
    "attacker.side is party and self.side != attacker.side and self.side == target.side",
    "attacker.role is pc and self.role is not pc",
    "self.status is active and self.standing",
    "self.luck == 2 and self.fate_points == 0",
    "target.attacked == 0",
    "self.allies_standing == 1 and self.allies_down == 0 and self.foes_standing == 2",
    "attack.hit and attack.hit is true and attack.hit != false and not attack.unaware",
    "attack.margin == 10 and attack.wild == 0",
    "damage.taken == 5 and damage.overkill == 0",
    "defense.skill is Dodge and defense.dice is not none",
    "not self has big and attacker has not prone",
]
FACTS = [(game, test) for game in GAMES for test in COMMON] + [
    ("fast-r", "self.body == 15 and self.max_body == 20 and self.pending == 0"),
    ("fast-r", "self.body == 0.75 * self.max_body and self.body / self.max_body < 0.76"),
    ("fast-r", 'self.skills.Dodge == 1 and self.skills["Basket Weaving"] == 0 and self.armor == 2'),
    ("fast-r", "weapon.name is Mace and weapon.class is medium and weapon.skill is Melee and weapon.type is none"),
    ("fast-r", "attack.total == 18 and attack.natural == 15 and attack.base == 3 and attack.skill is Melee"),
    ("fast-r", "defense.total == 8 and defense.natural == 7 and armor.total == 2 and armor.dice is none"),
    ("fast-r", "damage.total == 7 and damage.max == 12 and damage.natural == 3 and not attack.kill"),
    ("d6", "self.wounds is wounded and self.stuns == 0 and self.declared == 1"),
    ("d6", "weapon.type is energy and weapon has energy"),
    ("d6", "attack.total == 16 and attack.natural == 3 and armor.total == 8 and damage.max == 24"),
]


@pytest.mark.parametrize(("game", "test"), FACTS)
def test_facts_of_a_hit(game, test):
    rules = f"""
        Holds: {{when: after_damage, if: '{test}', then: {{gain: seen}}}}
        Fails: {{when: after_damage, if: 'not ({test})', then: {{gain: seen, amount: 10}}}}
    """
    fight = start(game, rules)
    hit(fight)
    fight.do("end_round")
    assert counts(fight) == {"Orc": 1}, reasons(fight)


def test_the_fled_and_the_fallen_are_down_and_those_who_left_are_not_counted():
    fight = start("fast-r")
    fight.do("gm", who="Imp", then={"give": "fled"}, expect={"Orc.allies_down": 1, "Imp.allies_down": 0})
    fight.do("leave", who="Bo", expect={"Ann.allies_down": 0, "Ann.allies_standing": 0, "Ann.foes_standing": 1})


def test_overkill_and_healing_gained():
    rules = """
        Over: {when: defeated, then: {gain: seen, amount: damage.overkill}}
        Gained: {when: after_healing, if: healing.kind is rule, then: {gain: seen, amount: healing.gained}}
    """
    fight = start("fast-r", rules, {"Bo": {"body": 17, "max_body": 20}})
    fight.do("gm", who="Ann", then={"damage": 27})
    fight.do("gm", who="Bo", then={"heal": 9})
    assert counts(fight) == {"Ann": 7, "Bo": 3}


def test_a_check_knows_whether_it_passed_once_rolled():
    rule = "R: {when: check, after_roll: true, if: not check.passed, then: {add: check.against - check.total}}"
    fight = start("fast-r", rule)
    fight.do("check", by="Ann", skill="Melee", against=12, dice={"check": 2}, expect={"check.total": 12})
    fight.do("check", by="Bo", skill="Melee", against=12, dice={"check": 19}, expect={"check.total": 22})


def test_the_wild_die():
    fight = start("d6", "R: {when: attack_result, then: {gain: seen, amount: attack.wild, who: self}}")
    hit(fight)
    wild = start(
        "d6", "R: {when: attack_result, then: {gain: seen, amount: attack.wild, who: self}}", options={"wild_die": True}
    )
    hit(wild)
    assert (counts(fight), counts(wild)) == ({}, {"Ann": 3})


@pytest.mark.parametrize(
    ("formula", "dice"),
    [
        ("attack.base", "8D+4"),
        ("roll.base - 1D", "7D+4"),
        ("self.attributes.Strength + 1", "7D+3"),
        ("-target.armor", "3D+2"),
        ("(self.luck)D", "6D+2"),
    ],
)
def test_die_codes_from_facts_join_the_pool(formula, dice):
    fight = start("d6", f"R: {{when: attack_roll, then: {{add: {formula}}}}}")
    fight.do("attack", by="Ann", target="Orc", force=True, expect={"attack.dice": dice})


def test_a_weapons_damage_reads_facts():
    weapons = {"Club": {"skill": "Melee", "damage": "attacker.attributes.Strength + 1D + attack.margin"}}
    fight = start("d6", sheets={"Ann": {"weapons": ["Club"]}}, weapons=weapons)
    dice = {"attack": {"total": 9}, "defense": {"total": 6}}
    fight.do("attack", by="Ann", target="Orc", force=True, dice=dice, expect={"damage.dice": "4D+3"})


def test_action_rules_read_the_steps_fields():
    rules = """
        Cap: {when: action, if: action.actions > 2, then: {forbid: Too many}}
        Near: {when: action, if: action.range is long and target.name is Orc, then: {forbid: Too far}}
    """
    fight = start("d6", rules)
    with pytest.raises(Refused, match=r"Too many \(Cap\)"):
        fight.do("declare", by="Ann", actions=3)
    with pytest.raises(Refused, match="Too far"):
        hit(fight, range="long")
    hit(fight)
    assert (
        reasons(fight)[0] == "there is no action.actions here"
        and "range is not long (it is short)" in reasons(fight)[1]
    )


@pytest.mark.parametrize(
    "trigger",
    [
        "if: not weapon has big, then: {gain: seen}",
        "if: attacker.role is not pc, then: {gain: seen}",
        "then: [{gain: seen}, {add: attack.margin}]",
        "then: [{gain: seen}, {add: armor.total}]",
    ],
)
def test_a_trigger_that_reads_an_absent_root_is_skipped_whole(trigger):
    fight = start("fast-r", f"R: {{when: damage_taken, {trigger}}}")
    fight.do("gm", who="Orc", then={"damage": 3}, expect={"Orc.body": 17, "Orc.seen": 0})
    assert "does not fire: there is no" in fight.log(explain=True)


def test_a_skill_roll_is_skipped_where_its_fact_is_not_yet_known():
    fight = start("fast-r", "R: {when: skill_roll, if: attack.total > 0, then: {add: 1}}")
    hit(fight, expect={"attack.total": 18, "defense.total": 9})


def test_explain_tells_the_values_that_stopped_a_rule():
    fight = start("fast-r", "Crit: {when: damage_roll, if: attack.natural == 20 or self has big, then: {multiply: 2}}")
    hit(fight)
    assert reasons(fight) == [
        "the attack's natural roll is not 20 and they do not have the tag big (the attack's natural roll is 15)"
    ]


def test_a_script_must_give_the_die_behind_a_total_only_if_a_rule_reads_it():
    called = HIT["fast-r"] | {"attack": {"total": 18}}
    advice = "R: {when: damage_roll, optional: true, use_if: attack.natural == 20, then: {add: 1}}"
    hit(start("fast-r", advice), dice=called, expect={"damage.total": 7})
    with pytest.raises(RoundkeeperError, match="natural: N"):
        hit(start("fast-r", "R: {when: damage_roll, if: attack.natural == 20, then: {add: 1}}"), dice=called)
