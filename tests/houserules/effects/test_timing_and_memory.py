"""`now`, `armor`, `fired`, a combatant's `weapon`, `showing`, a late `reroll`, `defend_with` and `next`."""

import pytest

from roundkeeper import RoundkeeperError, Session, load_encounter, simulate
from support.house_fights import GAMES, counts, encounter, findings, hit, own, session, start

both_games = pytest.mark.parametrize("game", GAMES)
MISS = {"fast-r": {"attack": [2], "defense": [7]}, "d6": {"attack": [1, 1, 1, 1], "defense": [4, 4]}}
AREA = {"fast-r": {"skill": "Melee", "damage": 1}, "d6": {"skill": "Blaster", "damage": "1D"}}
KNIFE = {"name": "Knife", "skill": "Melee", "damage": "1D", "tags": ["big"]}


def act(game, effects, rules="{}", sheets=None, **keys):
    fight = start(game, rules, sheets, actions=own(f"go: {{then: {effects}}}"))
    fight.do("go", by="Ann", force=True, **keys)
    return fight


def of_type(fight, kind):
    return [event for event in fight.events if event.type == kind]


def test_what_lands_now_does_not_wait_though_the_rest_does():
    effects = "[{damage: 5, now: true}, {heal: 2, now: true}, {damage: 1}, {give: prone, now: true}]"
    fight = act("fast-r", effects, "R: {when: after_damage, then: {give: fled, who: ally}}")
    assert (fight["Ann"].state["body"], fight["Ann"].pending, list(fight["Ann"].conditions)) == (17, 1, ["prone"])
    assert not fight["Bo"].conditions and "Ann takes 5" in fight.log() and "Ann will take 1" in fight.log()
    assert not act("fast-r", "{clear: prone, now: true}", sheets={"Ann": {"conditions": ["prone"]}})["Ann"].conditions


@both_games
def test_a_stance_counts_at_once_and_ends_with_the_next_turn(game):
    fight = act(game, "{give: prone, until: turn_start}")
    fight.do("end_round", expect={"Ann.conditions": ["prone"]})
    fight.do("pass", by="Ann", force=True, expect={"Ann.conditions": []})


def test_what_is_given_to_another_until_a_turn_still_waits():
    assert not act("fast-r", "{give: prone, who: foe, until: turn_start}")["Orc"].conditions


@pytest.mark.parametrize(("game", "dice", "stopped"), [("fast-r", {}, 3), ("d6", {"armor": [1, 1, 2, 2]}, 7)])
def test_damage_meets_armor_and_its_rules(game, dice, stopped):
    rules = """
    Ward: {when: armor, if: damage.total > 5 and target.name is Orc, then: {add: 1}}
    Pierce: {when: armor, if: weapon.skill is Melee, then: {add: -9}}
    Dent: {when: after_damage, then: {gain: seen, amount: armor.total}}
    """
    fight = act(game, "{damage: 12, armor: true, who: foe}", rules, dice=dice)
    fight.do("end_round")
    assert of_type(fight, "damaged")[0].taken.total == 12 - stopped and counts(fight) == {"Orc": stopped}
    assert "go: 12 damage, less" in fight.log()


def test_armor_by_type_meets_the_damage_of_that_type():
    effects = "[{damage: 9, armor: true, type: big, who: foe}, {damage: 9, armor: true, who: foe}]"
    fight = act("fast-r", effects, sheets={"Orc": {"armor": {"big": 4}}})
    assert [event.taken.total for event in of_type(fight, "damaged")] == [5, 9]


@both_games
def test_a_rule_knows_what_fired_in_its_step_even_once_the_damage_has_waited(game):
    rules = """
    Aim: {when: attack_roll, optional: true, then: {add: 0}}
    Wound: {when: after_damage, then: {gain: seen, amount: 'fired["aim"] * 3'}}
    """
    fight = start(game, rules)
    hit(fight, use=["Aim"])
    hit(fight, by="Bo", target="Imp")
    fight.do("end_round")
    assert counts(fight) == {"Orc": 3}


def test_what_fires_as_a_round_opens_is_no_part_of_its_first_step():
    rules = (
        "{A: {when: round_start, then: {gain: luck}}, B: {when: turn_start, if: 'fired[\"A\"]', then: {gain: seen}}}"
    )
    fight = start("fast-r", rules)
    hit(fight)
    assert not counts(fight)


@both_games
def test_the_last_weapon_is_remembered_undone_and_saved(game, tmp_path):
    rule = "R: {when: targeted, if: self.weapon has big and self.weapon.skill is Melee, then: {gain: seen}}"
    sheets = {"Orc": {"weapons": [{"name": "Gun"} | AREA[game], KNIFE]}, "Imp": {"weapons": []}}
    with session(game, rule, sheets, {"save": tmp_path / "game.yaml"}) as table:
        missed = {"attack": {"total": 1}, "defense": {"total": 9}}
        for weapon, fact in (("Knife", "Orc.weapon.name"), ("Gun", "Orc.weapon")):
            table.do("attack", by="Orc", target="Bo", with_=weapon, force=True, dice=missed, expect={fact: weapon})
        table.undo()
    with Session.open(tmp_path / "game.yaml") as table:
        for target in ("Orc", "Imp"):
            table.do("attack", by="Ann", target=target, force=True)
        assert counts(table.fight) == {"Orc": 1}


@both_games
def test_a_weapon_has_its_values_and_the_unarmed_have_the_default(game):
    sheets = {"Orc": {"weapons": [KNIFE | {"values": {"reach": 4}}]}, "Imp": {"weapons": []}}
    fight = start(
        game, "R: {when: round_start, then: {gain: seen, amount: self.weapon.reach}}", sheets, values={"reach": 1}
    )
    fight.do("start_round")
    assert counts(fight) == {"Ann": 1, "Bo": 1, "Orc": 4, "Imp": 1}


@pytest.mark.parametrize(("game", "face", "number"), [("fast-r", 3, 1), ("fast-r", 6, 0), ("d6", 3, 3)])
def test_faces_are_counted_even_once_the_damage_has_waited(game, face, number):
    fight = start(game, f"R: {{when: after_damage, then: {{assign: seen, to: 'damage.showing[{face}]'}}}}")
    hit(fight)
    fight.do("end_round")
    assert fight["Orc"].counters["seen"] == number


def test_dice_that_were_dropped_or_thrown_again_show_nothing():
    rules = """
    Twice: {when: attack_roll, then: {dice: ro1kh1, times: 2}}
    R: {when: after_attack, then: {assign: seen, to: 'attack.showing[1] + attack.showing[9] + 10 * attack.showing[15]'}}
    """
    fight = start("fast-r", rules)
    hit(fight, dice={"attack": [1, 9, 15]})
    assert counts(fight) == {"Ann": 10}


ONES = (
    "R: {when: attack_roll, after_roll: true, if: 'roll.showing[1] > 0', then: {gain: seen, amount: 'roll.showing[1]'}}"
)


def test_whoever_called_out_a_total_is_asked_once_for_its_faces(tmp_path):
    with session("d6", ONES, keys={"save": tmp_path / "game.yaml"}) as table:
        table.do("start_round")
        table.do("attack", by="Ann", target="Orc", force=True, dice={"attack": {"total": 12}})
        question = table.question
        assert (question.who, question.text) == ("Ann", "How many of Ann's attack dice show 1? (0 to 4)")
        table.answer("2")
        assert table.question is None and counts(table.fight) == {"Ann": 2}
        table.undo()
        table.redo()
    with Session.open(tmp_path / "game.yaml") as table:
        assert counts(table.fight) == {"Ann": 2}


def test_a_script_that_gives_a_total_must_say_how_many():
    fight = start("d6", ONES)
    with pytest.raises(RoundkeeperError, match=r"use: \[showing 1=N\]"):
        hit(fight, dice={"attack": {"total": 16}})
    hit(fight, dice={"attack": {"total": 16}}, use=["showing 1=3"])
    assert counts(fight) == {"Ann": 3}


@both_games
def test_a_miss_is_thrown_again_before_other_rules_see_it(game):
    rules = """
    Missed: {when: attack_result, if: not attack.hit, then: [{hit: false}, {gain: seen, who: self}]}
    Again: {when: attack_result, if: not attack.hit, then: {reroll: new}}
    """
    fight, second = start(game, rules), {"fast-r": [15], "d6": [3, 4, 4, 3]}[game]
    hit(fight, dice=MISS[game] | {"attack": MISS[game]["attack"] + second})
    assert of_type(fight, "attacked")[0].hit and not counts(fight) and "Again set aside" in fight.log()


def test_a_target_can_force_a_reroll_that_others_under_the_same_blast_do_not_share():
    rule = "R: {when: attack_result, if: target.name is Orc, then: {reroll: lower}}"
    fight = start("fast-r", rule, {"Ann": {"weapons": [{"name": "Bomb", "area": True} | AREA["fast-r"]]}})
    dice = {"attack": [15, 2], "Orc.defense": 7, "Imp.defense": 7}
    fight.do("attack", by="Ann", target=["Orc", "Imp"], dice=dice)
    assert [(event.attack.total, event.hit) for event in of_type(fight, "attacked")] == [(5, False), (18, True)]


@both_games
def test_a_rule_chooses_the_defense_of_one_attack(game):
    rule = "R: {when: targeted, if: attacker.name is Ann, then: {defend_with: saber}}"
    fight = start(
        game,
        rule,
        {"Orc": {"skills": {"Saber": {"fast-r": 5, "d6": "3D"}[game], "Dodge": {"fast-r": 1, "d6": "4D"}[game]}}},
    )
    hit(fight, expect={"defense.skill": "Saber"})
    fight.do("attack", by="Bo", target="Orc", force=True, expect={"defense.skill": "Dodge"})
    assert "Orc defends with Saber (R)." in fight.log()


@both_games
def test_no_defense_catches_only_that_target_unaware(game):
    rule = "R: {when: targeted, if: self.name is Orc, then: {defend_with: none}}"
    fight = start(game, rule, {"Ann": {"weapons": [{"name": "Bomb", "area": True} | AREA[game]]}})
    fight.do("attack", by="Ann", target=["Orc", "Imp"], force=True)
    assert [event.defense.dice is None for event in of_type(fight, "attacked")] == [True, False]


@both_games
def test_a_rule_hears_once_of_a_condition_that_ends_with_a_turn_but_not_of_one_that_a_rest_ends(game):
    rule = "R: {when: condition_ends, if: condition.name is prone, then: [{gain: seen}, {clear: prone}]}"
    fight = act(game, "[{give: prone, until: turn_start}, {give: prone, who: ally, rounds: 9}]", rule)
    fight.do("end_round")
    fight.do("pass", by="Ann", force=True)
    fight.do("end_round")
    fight.do("rest", hours=1, expect={"Bo.conditions": []})
    fight.do("start_round")
    assert counts(fight) == {"Ann": 1}


POPCORN = "Popcorn: {when: turn_end, then: {next: others}}"


@both_games
def test_the_one_who_acted_chooses_who_is_next(game, tmp_path):
    with session(game, POPCORN, keys={"save": tmp_path / "game.yaml"}) as table:
        table.do("start_round")
        first, *_, last = table.fight.order
        table.do("pass", by=first.name)
        assert table.question.who == first.name
        table.answer(last.name)
        table.undo()
        assert table.fight.next is first
        table.redo()
    with Session.open(tmp_path / "game.yaml") as table:
        assert table.fight.next.name == last.name
        table.do("pass", by=last.name)
        assert len(table.question.options) == 2


@both_games
def test_an_automatic_fight_follows_next_and_nobody_acts_twice(game):
    rule = "R: {when: turn_end, then: {next: others, highest: each.seen}}"
    sheets = {
        name: {"seen": seen, "tactics": {"plan": [{"do": "pass"}]}}
        for seen, name in enumerate(("Ann", "Bo", "Orc", "Imp"))
    }
    fight = load_encounter(encounter(game, rule, sheets) | {"max_rounds": 1}).start(2)
    fight.finish()
    first, *rest = (event.text.split()[0] for event in of_type(fight, "noted") if event.text.endswith("passes."))
    assert rest == [name for name in ("Imp", "Orc", "Bo", "Ann") if name != first]
    assert simulate(load_encounter(encounter(game, POPCORN)), 3, seed=1).rules["Popcorn"]["times"].value > 0


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("when: turn_end, then: {gain: luck, now: true}", "`now` goes with damage, heal, give or clear"),
        ("when: turn_end, then: {heal: 1, armor: true}", "`armor` goes with damage"),
        ("when: turn_end, if: 'fired[\"Q\"]', then: {heal: 1}", "unknown rule 'Q'"),
        ("when: turn_end, if: fired > 0, then: {heal: 1}", 'as in fired["Head shot"]'),
        ("when: turn_end, if: self.weapon.clas is Heavy, then: {heal: 1}", "did you mean 'self.weapon.class'?"),
        ("when: turn_end, if: self.weapon has bgi, then: {heal: 1}", "did you mean 'big'?"),
        ("when: attack_roll, then: {add: 'roll.showing[1]'}", "add `after_roll: true`"),
        ("when: after_attack, then: {heal: attack.showing.six}", "as in roll.showing[6]"),
        ("when: defense, then: {defend_with: Dodge}", "only at targeted"),
        ("when: targeted, then: {defend_with: Dodeg}", "did you mean 'Dodge'?"),
        ("when: round_end, then: {next: ally}", "warning: no turn is left"),
    ],
)
def test_a_mistake_gets_one_finding_with_a_fix(rule, message):
    (found,) = findings("fast-r", f"R: {{{rule}}}")
    assert message in found


def test_the_last_to_act_chooses_the_opener_after_a_night_off_and_a_hidden_foes_turn(tmp_path):
    rule = "Open: {when: round_start, if: self.acted_last, then: {next: everyone}}"
    with session("d6", rule, {"Imp": {"hidden": True}}, keys={"save": tmp_path / "game.yaml"}) as table:
        for line in ("Ann passes force", "Bo passes force", "Imp passes force", "end", "Orc passes force"):
            table.line(line)
        table.cancel()
    with Session.open(tmp_path / "game.yaml") as table:
        table.line("start")
        assert (table.question.who, sorted(table.question.options)) == ("Bo", ["Ann", "Bo", "Orc"])
        table.answer("Bo")
        assert table.fight.next.name == "Bo"
