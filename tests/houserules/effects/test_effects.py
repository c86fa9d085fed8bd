"""Each effect, whom it acts on, and the choices and limits around it."""

import pytest

from roundkeeper import Refused, RoundkeeperError
from roundkeeper.common import limits
from roundkeeper.engine.hooks.manager import implemented
from roundkeeper.engine.state.core import engine_of
from roundkeeper.files.loading import load_rules, load_setup
from support.house_fights import GAMES, counts, encounter, hit, reasons, start


@pytest.mark.parametrize(
    ("effects", "total"),
    [
        ("{add: 2}", 9),
        ("[{multiply: 2}, {add: 1}]", 16),
        ("{multiply: 2, add: 1}", 16),
        ("[{multiply: 0.5}, {multiply: 3}]", 10),
        ("{at_least: 10}", 10),
        ("[{at_most: 4}, {at_least: 10}]", 4),
        ("{add: -30}", 0),
        ("{add: attack.margin / 4}", 9),
    ],
)
def test_changing_a_tally(effects, total):
    hit(start("fast-r", f"R: {{when: damage_roll, then: {effects}}}"), expect={"damage.total": total})


def test_the_last_set_replaces_die_and_skill():
    fight = start("fast-r", "{A: {when: defense, then: {set: 5}}, B: {when: defense, then: [{add: 1}, {set: 30}]}}")
    fight.do("attack", by="Ann", target="Orc", expect={"defense.total": 31, "defense.dice": None})


@pytest.mark.parametrize("dice", [{"damage": [3, 4, 4, 1]}, {"Smite": [4, 1]}, {"Ann.Smite": [4, 1]}])
def test_added_dice_explode_under_the_tallys_name_or_the_rules(dice):
    hit(start("fast-r", "Smite: {when: damage_roll, then: {add: 1d4}}"), dice=dice, expect={"damage.total": 12})


@pytest.mark.parametrize("game", GAMES)
def test_the_last_hit_wins(game):
    fight = start(game, "{A: {when: attack_result, then: {hit: true}}, B: {when: attack_result, then: {hit: false}}}")
    dice = {"attack": {"total": 30}, "defense": {"total": 3}}
    fight.do("attack", by="Ann", target="Orc", force=True, dice=dice, expect={"attack.hit": False, "damage.taken": 0})
    assert "B makes it a miss." in fight.log()


def test_a_note_is_logged():
    fight = start("fast-r", "Omen: {when: turn_start, then: {note: The sky darkens}}")
    fight.do("pass", by="Bo")
    assert "Omen (Bo): The sky darkens" in fight.log()


@pytest.mark.parametrize(("game", "at_once"), [("fast-r", []), ("d6", ["prone"])])
def test_a_condition_lands_with_the_game_and_lasts_its_rounds(game, at_once):
    fight = start(game, "R: {when: attack_result, then: {give: prone, rounds: 1, who: target}}")
    hit(fight, expect={"Orc.conditions": at_once})
    fight.do("end_round", expect={"Orc.conditions": ["prone"]})
    fight.do("end_round", expect={"Orc.conditions": []})


def test_a_condition_given_again_takes_the_new_duration():
    fight = start("d6")
    fight.do("gm", who="Orc", then={"give": "prone"})
    fight.do("end_round", expect={"Orc.conditions": "prone"})
    fight.do("gm", who="Orc", then={"give": "PRONE", "rounds": "1d4"}, dice={"GM": 1})
    fight.do("end_round", expect={"Orc.conditions": []})


def test_counters_change_in_order_and_reset_to_the_sheets_value():
    fight = start("fast-r", sheets={"Ann": {"counters": {"luck": 5}}})
    all_in = [{"gain": "luck", "amount": 2}, {"spend": "luck", "amount": "self.luck"}]
    fight.do("gm", who="Ann", then=all_in, expect={"Ann.luck": 0})
    fight.do("gm", who="Ann", then={"gain": "luck", "amount": "self.luck - 3"}, expect={"Ann.luck": 0})
    fight.do("gm", who="Ann", then={"reset": "luck"}, expect={"Ann.luck": 5})


def test_a_trigger_that_cannot_pay_for_all_does_nothing():
    fight = start("fast-r", "R: {when: attack_roll, then: [{add: 5}, {spend: luck}, {spend: luck, amount: 2}]}")
    hit(fight, expect={"attack.total": 18, "Ann.luck": 2})
    assert reasons(fight) == ["Ann has 1 luck and needs 2"]


@pytest.mark.parametrize(("face", "total", "left"), [(2, 23, 0), (3, 18, 2)])
def test_a_cost_in_dice_is_rolled_once(face, total, left):
    fight = start("fast-r", "R: {when: attack_roll, then: [{add: 5}, {spend: luck, amount: 1d4}]}")
    hit(fight, dice={"R": face}, expect={"attack.total": total, "Ann.luck": left})


def test_a_cost_that_a_chain_has_emptied_stops_the_rest_without_refusing_the_step():
    rules = """
        Thief: {when: damage_taken, then: {spend: luck, amount: 2}}
        Buyer: {when: turn_start, then: [{damage: 1}, {spend: luck}, {gain: seen}]}
    """
    fight = start("fast-r", rules)
    fight.do("pass", by="Ann", expect={"Ann.luck": 0, "Ann.seen": 0})


def test_a_ruling_that_cannot_pay_is_refused():
    fight = start("fast-r")
    with pytest.raises(Refused, match="Ann has 2 luck and needs 3"):
        fight.do("gm", who="Ann", then=[{"damage": 5}, {"spend": "luck", "amount": 3}])
    assert fight["Ann"].state["body"] == 20


def test_a_rules_damage_skips_armor_does_not_explode_and_is_rolled_once_for_a_group():
    rules = """
        Blast: {when: turn_start, then: {damage: 1d6, who: foes}}
        Tough: {when: damage_taken, if: self.name is Imp, then: {add: -1}}
    """
    fight = start("fast-r", rules)
    fight.do("pass", by="Ann", dice={"Blast": 6}, expect={"Orc.pending": 6, "Imp.pending": 5, "Bo.pending": 0})


def test_a_rules_healing_passes_the_healing_moment():
    hurt = {"body": 5, "max_body": 20}
    fight = start("fast-r", "R: {when: healing, then: {multiply: 2}}", {"Orc": hurt, "Imp": hurt})
    fight.do(
        "gm", who="Ann", then={"heal": "1d4", "who": "foes"}, dice={"GM": 3}, expect={"Orc.body": 11, "Imp.body": 11}
    )


@pytest.mark.parametrize(
    ("aim", "reached"),
    [
        ("who: attacker", ["Ann"]),
        ("who: target", ["Orc"]),
        ("who: allies", ["Bo"]),
        ("who: ally", ["Bo"]),
        ("who: foes", ["Orc", "Imp"]),
        ("who: foe", ["Orc"]),
        ("who: foe, having: big", ["Imp"]),
        ("who: foes, having: prone", []),
        ("having: big", []),
    ],
)
def test_whom_an_effect_reaches(aim, reached):
    fight = start("fast-r", f"R: {{when: attack_roll, then: {{gain: seen, {aim}}}}}", {"Imp": {"tags": ["big"]}})
    hit(fight)
    assert list(counts(fight)) == reached


@pytest.mark.parametrize("game", GAMES)
def test_a_free_attack_costs_nothing_skips_action_rules_and_does_not_answer_itself(game):
    rules = """
        Answer: {when: attack_result, then: {attack: attacker, who: target}}
        Peace: {when: action, if: self.name is Orc, then: {forbid: Not you}}
    """
    fight = start(game, rules)
    totals = {"Ann.attack": 3, "Orc.defense": 13, "Orc.attack": 4, "Ann.defense": 9}
    dice = {key: {"total": total} for key, total in totals.items()}
    expect = {"attack.margin": -10, "Orc.attack.margin": -5, **{f"{key}.total": total for key, total in totals.items()}}
    events = fight.do("attack", by="Ann", target="Orc", force=True, dice=dice, expect=expect)
    assert [event.who for event in events if event.type == "attacked"] == ["Ann", "Orc"]
    assert fight["Orc"].actions_taken == 0
    assert "it caused this itself" in reasons(fight)


def test_having_picks_whom_a_free_attack_is_made_on():
    fight = start("fast-r", sheets={"Imp": {"tags": ["big"]}})
    events = fight.do("gm", who="Ann", then={"attack": "foe", "having": "big"})
    assert [event.target for event in events if event.type == "attacked"] == ["Imp"]


@pytest.mark.parametrize(("total", "seen"), [(-9, 1), (0, 1), (1, 2), (3, 2), (4, 0), (5, 3), (9, 4), (40, 4)])
def test_a_table(total, seen):
    keys = ("0 or less", "1-3", "5", "9+")
    table = {key: {"gain": "seen", "amount": row} for row, key in enumerate(keys, 1)}
    then = {"roll": "3d20 - 20", "table": table, "who": "ally"}
    start("fast-r").do("gm", who="Ann", then=then, dice={"GM": {"total": total}}, expect={"Bo.seen": seen})


def test_a_called_total_is_not_taken_for_a_rows_plain_damage():
    then = {"roll": "1d20", "table": {"-5--1": {"heal": 1}, "9": {"damage": 2}}}
    start("fast-r").do("gm", who="Ann", then=then, dice={"GM": {"total": 9}}, expect={"Ann.body": 18})


def test_dice_in_a_test_are_rolled_only_when_it_is_reached():
    fight = start("fast-r", "Luck: {when: round_start, if: self.role is pc and 1d6 >= 5, then: {gain: seen}}")
    fight.do("end_round", dice={"Luck": 5})
    fight.do("end_round", dice={"Luck": 4})
    assert counts(fight) == {"Ann": 1}


@pytest.mark.parametrize(("period", "times"), [("round", 2), ("fight", 1)])
def test_once_per_counts_for_each_self(period, times):
    fight = start("fast-r", f"R: {{when: turn_start, once_per: {period}, then: {{gain: seen}}}}")
    for _ in range(2):
        for name in ("Ann", "Ann", "Bo"):
            fight.do("pass", by=name, force=True)
        fight.do("end_round")
    assert counts(fight) == {"Ann": times, "Bo": times}


def test_an_optional_rule_that_is_declined_is_still_to_be_had():
    fight = start("fast-r", "R: {when: attack_roll, optional: true, once_per: fight, then: {add: 4}}")
    hit(fight, expect={"attack.total": 18})
    hit(fight, use=["R"], expect={"attack.total": 22})
    hit(fight, use=["R"], expect={"attack.total": 18})


def test_an_automatic_fight_follows_use_if():
    fight = start("fast-r", "R: {when: round_start, optional: true, use_if: self.role is pc, then: {gain: seen}}")
    fight.finish()
    assert list(counts(fight)) == ["Ann"]


def test_after_the_roll_an_addition_still_comes_before_multiplying():
    rules = """
        Late: {when: damage_roll, after_roll: true, if: damage.total == 14, then: {add: 1}}
        Double: {when: damage_roll, then: {multiply: 2}}
    """
    hit(start("fast-r", rules), expect={"damage.total": 16})


@pytest.mark.parametrize("game", GAMES)
def test_no_rule_fires_on_what_it_caused_however_indirectly(game):
    fight = start(game, "{A: {when: after_damage, then: {heal: 1}}, B: {when: after_healing, then: {damage: 1}}}")
    hit(fight)
    fight.do("end_round")
    assert engine_of(fight).fired == {"A": 1, "B": 1}


def chain(length):
    """Each rule sets off the next."""
    trigger = "{{when: after_healing, if: self.seen == {}, then: [{{gain: seen}}, {{heal: 1}}]}}"
    return "\n".join(f"R{link}: {trigger.format(link)}" for link in range(length))


def test_rules_go_twenty_deep_and_no_further():
    start("fast-r", chain(20)).do("gm", who="Ann", then={"heal": 1}, expect={"Ann.seen": 20})
    with pytest.raises(RoundkeeperError, match=r"limit of rules 20 deep: R0 -> R1 -> .* -> R20"):
        start("fast-r", chain(21)).do("gm", who="Ann", then={"heal": 1})


def test_too_many_triggers_stop_the_step_and_change_nothing(monkeypatch):
    monkeypatch.setattr(limits, "TRIGGERS_IN_A_STEP", 300)
    fight = start("fast-r", "\n".join(f"R{n}: {{when: after_healing, then: {{heal: 1}}}}" for n in range(6)))
    with pytest.raises(RoundkeeperError, match="limit of 300 triggers in one step: R"):
        fight.do("gm", who="Ann", then=[{"gain": "seen"}, {"heal": 1}])
    assert counts(fight) == {}


@pytest.mark.parametrize("logged", [True, False])
@pytest.mark.parametrize(
    ("key", "formula", "line"),
    [("if", "1 / self.seen > 0", 6), ("add", "1 / self.seen", 8), ("add", "(self.seen - 1)d6", 8)],
)
def test_a_failing_rule_names_its_file_and_line(write, key, formula, line, logged):
    written = {"if": "round > 0", "add": 1} | {key: formula}
    path = write(
        "rules.yaml",
        f"""
        extends: fast-r
        counters: {{seen: 0}}
        house_rules:
          Risky:
            when: attack_roll
            if: {written["if"]}
            then:
              add: {written["add"]}
        """,
    )
    with pytest.raises(RoundkeeperError, match=rf"rules.yaml:{line}:\d+: error: rule 'Risky' failed"):
        load_setup(encounter("fast-r"), rules=[path]).fight_out(0, logged)


BLESS = {
    "Bless": {
        "if": "target.side == self.side",
        "use_if": "target.role is pc",
        "then": [{"spend": "luck", "amount": 2}, {"gain": "seen", "who": "target"}],
    }
}


@pytest.mark.parametrize("game", GAMES)
def test_an_action_takes_the_turn_and_is_refused_when_it_cannot_be_done(game):
    fight = start(game, actions=BLESS)
    for keys, why in [({"target": "Orc"}, "the target is not on their side"), ({}, "gives no target")]:
        with pytest.raises(Refused, match=why):
            fight.do("bless", by="Ann", force=True, **keys)
    fight.do("bless", by="Ann", target="Bo", force=True, expect={"Bo.seen": 1, "self.luck": 0})
    assert fight["Ann"].actions_taken == 1
    with pytest.raises(Refused, match="has 0 luck"):
        fight.do("bless", by="Ann", target="Bo", force=True)


def test_an_automatic_fight_finds_a_target_for_an_action():
    fight = start("fast-r", actions=BLESS)
    fight.finish()
    assert counts(fight) == {"Ann": 2}


def test_an_action_replaces_a_games_own():
    fight = start("fast-r", actions={"Surge": {"then": {"gain": "seen"}}})
    fight.do("surge", by="Ann", expect={"Ann.seen": 1})


def test_only_the_hooks_in_use_are_implemented():
    rules = {"R": {"when": ["armor", "round_end"], "then": {"note": "here"}}}
    plugin = load_rules({"extends": "fast-r", "house_rules": rules}).hooks.plugins[-1]
    assert implemented(plugin) == ["round_end", "armor"]
    assert [plugin.name for plugin in load_rules("fast-r").hooks.plugins] == ["fast-r"]


def test_an_action_that_would_act_on_nobody_is_refused_and_costs_nothing():
    fight = start(
        "fast-r", actions={"lift": {"then": [{"spend": "luck"}, {"clear": "prone", "who": "ally", "having": "prone"}]}}
    )
    fight.do("lift", by="Ann", expect={"refused": True, "Ann.luck": 2})
    fight.do("gm", who="Bo", then={"give": "prone"})
    fight.do("lift", by="Ann", expect={"Ann.luck": 1})
