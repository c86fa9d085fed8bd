"""D6's tables, options, sheets and tactics. Its other rules are worked examples, under data/."""

import pytest

from roundkeeper import Refused, RoundkeeperError, load_encounter, load_ruleset, validate
from roundkeeper_d6 import status_columns, write_sheet

VETERAN = {
    "role": "pc",
    "attributes": {"Strength": "3D"},
    "skills": {"Blaster": "5D", "Firearms": "5D", "Melee": "5D", "Dodge": "5D", "First Aid": "5D"},
    "weapons": ["Blaster Pistol", "Revolver", "Knife"],
}
ANN_FIRST = {"Ann.initiative": {"total": 20}, "Guard.initiative": {"total": 1}}
MISS = {"attack": {"total": 1}}


def duel(guard=(), ann=(), rules=(), **options):
    sides = {"party": {"Ann": VETERAN | dict(ann)}, "foes": {"Guard": VETERAN | dict(guard)}}
    return load_encounter({"ruleset": {"extends": "d6", "options": options, **dict(rules)}, "sides": sides}).start(1)


def opened(*sheets, **options):
    fight = duel(*sheets, **options)
    fight.do("start_round", dice=ANN_FIRST)
    return fight


def next_round(fight):
    fight.do("end_round")
    fight.do("start_round", dice=ANN_FIRST)


def first(events, kind, who=None):
    return next(event for event in events if event.type == kind and who in (None, event.who))


def shoot(fight, dice=MISS, **keys):
    return first(fight.do("attack", by="Ann", target="Guard", force=True, dice=dice, **keys), "attacked")


def guards_pool(fight, skill="Blaster"):
    return first(fight.do("check", by="Guard", skill=skill, force=True), "rolled").roll.dice


def hurt(fight, excess):
    fight.do("gm", who="Guard", then={"damage": excess})
    return fight.health(fight["Guard"])[1]


def test_classic_changes_only_four_options():
    base, classic = load_ruleset("d6").options, load_ruleset("d6-classic").options
    changed = {key: value for key, value in classic.items() if value != base[key]}
    assert changed == {"dodge_lasts": "round", "dodge_per": "defense_skill", "wild_die": True, "stun_rounds": 1}


def test_the_shipped_weapons_have_their_classes_and_skills():
    ruleset = load_ruleset("d6")
    classes = {name: str(dice) for name, dice in ruleset.damage_classes.items()}
    assert classes == {"Light": "3D", "Medium": "4D", "Heavy": "5D", "Devastating": "7D"}
    assert {name: (weapon.skill, weapon.damage_class, weapon.type) for name, weapon in ruleset.weapons.items()} == {
        "Blaster Pistol": ("Blaster", "Medium", "energy"),
        "Blaster Rifle": ("Blaster", "Heavy", "energy"),
        "Revolver": ("Firearms", "Medium", "physical"),
        "Grenade": ("Grenade", "Heavy", "physical"),
        "Rocket Launcher": ("Missile Weapons", "Devastating", "physical"),
        "Knife": ("Melee", None, "physical"),
        "Fists": ("Brawling", None, "physical"),
    }


@pytest.mark.parametrize(
    ("least", "most", "result"),
    [
        (0, 0, "healthy"),
        (1, 3, "1 stun"),
        (4, 8, "wounded"),
        (9, 12, "incapacitated"),
        (13, 15, "mortally wounded"),
        (16, 99, "killed"),
    ],
)
def test_the_wound_table(least, most, result):
    assert hurt(duel(), least) == hurt(duel(), most) == result


@pytest.mark.parametrize(
    ("level", "after_each_result"),
    [
        ("wounded", ["wounded twice", "incapacitated", "mortally wounded", "killed"]),
        ("wounded twice", ["incapacitated", "incapacitated", "mortally wounded", "killed"]),
        ("incapacitated", ["mortally wounded", "mortally wounded", "mortally wounded", "killed"]),
        ("mortally wounded", ["mortally wounded", "killed", "killed", "killed"]),
    ],
)
def test_wounds_stack(level, after_each_result):
    assert [hurt(duel({"wounds": level}), excess) for excess in (4, 9, 13, 16)] == after_each_result


@pytest.mark.parametrize(
    ("sheet", "needed", "after"),
    [
        ({"stuns": 2}, 5, "healthy"),
        ({"wounds": "wounded", "stuns": 1}, 10, "1 stun"),
        ({"wounds": "wounded twice"}, 10, "wounded"),
        ({"wounds": "incapacitated"}, 15, "wounded twice"),
        ({"wounds": "mortally wounded"}, 20, "incapacitated"),
        ({"wounds": "wounded", "first_aid_tries": 2}, 20, "healthy"),
    ],
)
def test_the_numbers_for_first_aid(sheet, needed, after):
    def treated(total):
        fight = duel(sheet)
        fight.do("first_aid", by="Ann", target="Guard", dice={"healing": {"total": total}})
        return fight.health(fight["Guard"])[1]

    assert treated(needed - 1) != treated(needed) == after


@pytest.mark.parametrize(
    ("level", "days", "totals", "worse", "better"),
    [
        ("wounded", 3, (4, 5, 6, 7), "wounded twice", "healthy"),
        ("wounded twice", 3, (4, 5, 6, 7), "incapacitated", "wounded"),
        ("incapacitated", 14, (6, 7, 8, 9), "mortally wounded", "wounded twice"),
        ("mortally wounded", 35, (6, 7, 8, 9), "killed", "incapacitated"),
    ],
)
def test_the_table_for_rest(level, days, totals, worse, better):
    def rested(total):
        fight = duel({"wounds": level})
        assert not [event for event in fight.do("rest", days=days - 1, care=True) if event.type == "rolled"]
        fight.do("rest", days=1, dice={"healing": {"total": total}})
        wounds = fight["Guard"].state["wounds"]
        assert fight["Guard"].status == duel({"wounds": wounds})["Guard"].status
        return wounds

    assert list(map(rested, totals)) == [worse, level, level, better]


@pytest.mark.parametrize(
    ("options", "fresh"),
    [
        ({}, [True, True, True, False]),
        ({"dodge_per": "defense_skill"}, [True, False, True, False]),
        ({"dodge_lasts": "round"}, [True, True, True, True]),
    ],
)
def test_what_a_dodge_stands_against_and_for_how_long(options, fresh):
    fight = opened({"skills": {"Dodge": "6D", "Parry": "6D"}}, **options)
    attacks = [shoot(fight, with_=weapon) for weapon in VETERAN["weapons"]]
    next_round(fight)
    assert [attack.defense.dice is not None for attack in (*attacks, shoot(fight))] == fresh


def test_a_dodge_stands_however_the_attacking_skill_is_spelt():
    fight = opened({}, {"weapons": ["Blaster Pistol", {"name": "Holdout", "skill": "blaster", "class": "Light"}]})
    shoot(fight)
    assert shoot(fight, with_="Holdout").defense.dice is None


@pytest.mark.parametrize(
    ("options", "guard", "skill", "pool"),
    [
        ({"action_penalty": "2D"}, {}, "Blaster", "3D"),
        ({"action_penalty": 0}, {}, "Blaster", "5D"),
        ({"action_penalty": "0D+2"}, {}, "Blaster", "5D-2"),
        ({"wound_penalties": {"wounded": "3D"}}, {"wounds": "wounded"}, "Blaster", "1D"),
        ({"default_attribute": "4D"}, {}, "Juggling", "3D"),
        ({"skills": {"Climbing": "Strength"}}, {}, "Climbing", "2D"),
        ({"other_skills": "Strength"}, {}, "Juggling", "2D"),
    ],
)
def test_options_change_a_pool_of_two_actions(options, guard, skill, pool):
    fight = opened(guard, **options)
    fight.do("declare", by="Guard", actions=2)
    assert guards_pool(fight, skill) == pool


def test_a_stun_can_last_further_rounds_and_cost_more():
    fight = opened(stun_rounds=1, stun_penalty="2D")
    hurt(fight, 1)
    pools = []
    for _ in range(3):
        pools.append(guards_pool(fight))
        next_round(fight)
    assert pools == ["3D", "3D", "5D"]


def test_a_wound_need_not_cost_actions():
    fight = opened(wound_costs_actions=False)
    hurt(fight, 4)
    assert fight["Guard"].actions_left == 1


def test_the_tables_are_options():
    fight = opened(
        ranges={"extreme": 30},
        default_range="extreme",
        wound_table={"stun": 3, "wounded": 6},
        first_aid={"wounded": 2, "retry": 1},
        rest={"wounded": {"days": 1}},
    )
    assert shoot(fight, decline="Guard").defense.total == 30
    assert [hurt(fight, excess) for excess in (2, 5, 6)] == ["healthy", "1 stun", "wounded, 1 stun"]
    fight.do("end_round")
    tries = [fight.do("first_aid", by="Ann", target="Guard", dice={"healing": {"total": 1}}) for _ in range(2)]
    assert [first(events, "rolled").outcome for events in tries] == ["fails against 2", "fails against 3"]
    fight.do("rest", days=1, dice={"healing": {"total": 7}})
    assert fight["Guard"].state["wounds"] == "healthy"


def test_what_is_rolled_is_an_option():
    guard = {"attributes": {"Stamina": "6D"}, "skills": {"Evade": "4D", "Tactics": "7D", "Medicine": "8D"}, "stuns": 1}
    fight = duel(guard, initiative="Tactics", defended_by="Evade", soak_attribute="Stamina", first_aid_skill="Medicine")
    assert first(fight.do("first_aid", by="Guard", target="Guard"), "rolled").roll.dice == "8D"
    (order,) = [event for event in fight.do("start_round") if event.type == "order_set"]
    assert {roll.who: roll.dice for roll in order.rolls} == {"Ann": "2D", "Guard": "7D"}
    assert shoot(fight, {"attack": {"total": 40}}).defense.dice == "3D"
    assert first(fight.events, "damaged").armor.dice == "6D"


def test_the_survival_roll_and_the_target_of_a_check_are_options():
    fight = duel({"wounds": "mortally wounded", "dying_rounds": 1}, survival_roll="1D", check_target=31)
    assert first(fight.do("check", by="Ann", skill="Dodge"), "rolled").outcome == "fails against 31"
    fight.do("end_round", dice={"survival": 1})
    assert fight["Guard"].status == "dead"


@pytest.mark.parametrize(
    ("wild_die", "totals"), [(False, (20, 16, 13)), (True, (14, 9, 6)), (["attack", "armor"], (14, 16, 6))]
)
def test_which_rolls_have_a_wild_die(wild_die, totals):
    fight = opened(wild_die=wild_die)
    attack = shoot(fight, {"attack": [1, 5, 5, 5, 4], "damage": [1, 6, 5, 4], "armor": [1, 6, 6]}, decline="Guard")
    blow = first(fight.events, "damaged")
    assert (attack.attack.total, blow.damage.total, blow.armor.total) == totals


def test_a_house_rules_own_roll_has_no_wild_die():
    fight = duel(wild_die=True, rules={"house_rules": {"Fire": {"when": "round_end", "then": {"damage": "2D"}}}})
    fight.do("end_round", dice={"Ann.Fire": [1, 5], "Guard.Fire": [6, 1]})
    assert [event.taken.total for event in fight.events if event.type == "damaged"] == [6, 7]


def test_the_log_shows_how_each_pool_came_about():
    fight = opened({"skills": {"Dodge": "5D", "Parry": "5D"}})
    for weapon in ("Knife", "Revolver", "Blaster Pistol"):
        shoot(fight, with_=weapon)
    for explain in (False, True):
        assert "Dodge 5D - 3D (1 declared, 3 dodges) = 2D" in fight.log(explain=explain)


@pytest.mark.parametrize(
    ("verb", "keys", "message"),
    [
        ("pass", {"by": "Ann"}, "it is Guard's turn, not Ann's"),
        ("declare", {"by": "Guard", "actions": 2}, "Guard is too late to declare: someone has already acted"),
        ("full_dodge", {"by": "Ann", "force": True, "modify": {"defense": "-4D"}}, "a dodge needs at least 1D"),
        ("first_aid", {"by": "Guard", "target": "Ann"}, "Ann has no wound or stun to treat"),
        ("first_aid", {"by": "Guard", "target": ["Ann", "Guard"]}, "one"),
        ("attack", {"decline": "Guard"}, "Guard is not a target of this attack"),
        ("attack", {"decline": "Ann", "spend_action": "Ann"}, "Ann cannot both decline"),
        ("attack", {"modify": {"attack": "-5D"}}, "Guard's Blaster comes to 0D, and an attack needs at least 1D"),
    ],
)
def test_refusals_are_in_the_games_words(verb, keys, message):
    fight = opened()
    fight.do("declare", by="Ann", actions=2)
    fight.do("pass", by="Ann")
    with pytest.raises(Refused, match=message):
        fight.do(verb, **({"by": "Guard", "target": "Ann"} if verb == "attack" else {}), **keys)


def test_nobody_acts_without_a_declared_action():
    fight = opened()
    hurt(fight, 4)
    with pytest.raises(Refused, match="Guard has lost this round's actions to a wound"):
        fight.do("declare", by="Guard", actions=2)
    fight.do("pass", by="Ann")
    with pytest.raises(Refused, match="Ann has no declared action left"):
        fight.do("pass", by="Ann")


@pytest.mark.parametrize(
    ("tactic", "dodge", "rolled"),
    [
        ({}, "4D", "3D"),
        ({}, "3D+2", None),
        ({"dodge": "always"}, "2D", "1D"),
        ({"dodge": "always"}, "1D", None),
        ({"dodge": "never"}, "9D", None),
    ],
)
def test_tactics_decide_on_a_dodge_only_in_an_automatic_fight(tactic, dodge, rolled):
    guard = {"skills": {"Dodge": dodge}, "tactics": tactic}
    assert first(opened(guard, {"tactics": {"weapon": "first"}}).finish(), "attacked").defense.dice == rolled
    assert (shoot(opened(guard)).defense.dice is None) == (dodge == "1D")


@pytest.mark.parametrize(("wanted", "cap", "declared"), [(3, 9, 3), (9, 9, 5), (4, 2, 2)])
def test_tactics_declare_as_many_actions_as_dice_and_rules_allow(wanted, cap, declared):
    rule = {"when": "action", "if": f"action.actions > {cap}", "then": {"forbid": "Too many"}}
    fight = opened({}, {"tactics": {"actions": wanted}}, {"house_rules": {"Cap": rule}})
    assert first(fight.finish(), "attacked").attack.dice == f"{6 - declared}D"


def test_tactics_keep_a_declaration_that_the_script_made():
    fight = opened({}, {"tactics": {"actions": 3}})
    fight.do("declare", by="Ann", actions=1)
    assert first(fight.finish(), "attacked").attack.dice == "5D"


def test_tactics_take_up_a_weapon_that_has_dice_left():
    fight = opened({}, {"wounds": "wounded twice", "skills": {"Blaster": "2D", "Firearms": "3D"}})
    assert first(fight.finish(), "attacked").weapon == "Revolver"


def test_health_ranks_by_level_and_then_by_stuns():
    sheets = [{"wounds": "wounded twice"}, {"wounds": "wounded"}, {"stuns": 9}, {"stuns": 1}, {}]
    numbers = [fight.health(fight["Guard"])[0] for fight in map(duel, sheets)]
    assert numbers == sorted(set(numbers))


def test_overkill_is_the_excess_beyond_incapacitation():
    duel().do("gm", who="Guard", then={"damage": 14}, expect={"damage.overkill": 5})


def test_the_table_shows_actions_penalty_and_dodges():
    fight = opened({"wounds": "wounded"})
    fight.do("declare", by="Guard", actions=2)
    shoot(fight, MISS | {"defense": [3, 4]})
    hurt(fight, 1)
    assert status_columns(fight, fight["Guard"]) == {
        "Declared": "2 (2 left)",
        "Penalty": "-4D",
        "Stuns": "1 of 3",
        "Dodges": "Blaster 7",
    }


def test_a_written_sheet_loads_again():
    fight = duel({"wounds": "mortally wounded", "spare_days": 4})
    hurt(fight, 1)
    fight.do("first_aid", by="Ann", target="Guard", dice={"healing": {"total": 3}})
    fight.do("end_round")
    written = write_sheet(fight, fight["Guard"])
    assert written == {
        "wounds": "mortally wounded",
        "stuns": 1,
        "first_aid_tries": 1,
        "spare_days": 4,
        "dying_rounds": 1,
    }
    later = duel(written)
    assert (write_sheet(later, later["Guard"]), later["Guard"].status) == (written, "unconscious")


@pytest.mark.parametrize(
    ("sheet", "severity", "words"),
    [
        ("skills: {Dodge: 4}", "error", "such as 4D"),
        ("skills: {Dodge: 4d6}", "error", "die code"),
        ("skills: {Dodge: 4D+}", "error", ""),
        ("attributes: {Strength: 3}", "error", "such as 3D"),
        ("attributes: {Strength: -1D}", "error", "die code"),
        ("wounds: woundd", "error", "wounded"),
        ("wounds: killed, status: active", "error", "is dead"),
        ("tactics: {actions: 101}", "error", "100"),
        ("attributes: {Strenght: 3D}", "warning", "did you mean 'Strength'"),
        ("skills: {Strength: 3D}", "warning", "is an attribute"),
        ("armor: 2", "warning", "write 2D"),
    ],
)
def test_a_faulty_sheet_gets_one_finding_on_its_line(write, sheet, severity, words):
    (finding,) = validate(write("fight.yaml", f"ruleset: d6\nsides:\n  party:\n    Ann: {{role: pc, {sheet}}}\n"))
    assert (finding.severity, finding.line) == (severity, 4)
    assert words in finding.message


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("action_penalty: 1", "such as 1D"),
        ("action_penalty: -1D", "no minus sign"),
        ("survival_roll: -1D", "no minus sign"),
        ("default_range: far", "unknown range"),
        ("initiative: Perceptoin", "did you mean 'Perception'"),
        ("wild_die: [atack]", "attack"),
        ("wound_table: {incapacitated: 3}", "must start above wounded"),
        ("wound_table: {wounded: 10}", "must start"),
        ("rest: {wounded: {better: 4}}", "must be above"),
        ("rest: {wounded: {worse: 7}}", "must be"),
    ],
)
def test_a_faulty_option_gets_one_finding_on_its_line(write, option, words):
    (finding,) = validate(write("rules.yaml", f"extends: d6\noptions: {{{option}}}\n"))
    assert finding.line == 2
    assert words in finding.message


@pytest.mark.parametrize(("attribute", "findings"), [("Might", 0), ("Mihgt", 1)])
def test_rules_are_checked_against_the_rulesets_own_attributes(write, attribute, findings):
    rule = f"{{when: damage_roll, then: {{add: self.attributes.{attribute}}}}}"
    text = f"extends: d6\noptions: {{attributes: [Strength, Might]}}\nhouse_rules: {{Brawn: {rule}}}\n"
    assert len(validate(write("rules.yaml", text))) == findings


def test_a_range_must_be_one_of_the_options():
    with pytest.raises(RoundkeeperError, match="'far'; choose point-blank, short, medium or long"):
        opened().do("attack", by="Ann", target="Guard", range="far")
