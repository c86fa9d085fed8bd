"""`uses`, `left` and `refresh` on weapons and actions, and `once_per` on an action."""

import pytest
import yaml

from roundkeeper import Refused, Session, load_encounter, simulate, validate
from roundkeeper.files.loading import load_rules
from roundkeeper.files.rules.rulebook import handout
from support.house_fights import GAMES, counts, encounter, findings, hit, own, ruleset, session, start

both_games = pytest.mark.parametrize("game", GAMES)
USUAL = {"fast-r": "Mace", "d6": "Blaster Pistol"}
BREATH = own("breathe: {uses: 1, refresh: 1d6 >= 5, use_if: true, then: {gain: seen}}")


def armed(game, **limit):
    return {"Ann": {"weapons": [{"name": USUAL[game], **limit}, {"name": "Fist", "damage": 1, "skill": "Dodge"}]}}


def left(table, name="Ann"):
    (shown,) = (each for each in table.view()["combatants"] if each["name"] == name)
    return {thing: each["left"] for thing, each in shown["uses"].items()}


@both_games
def test_a_weapon_is_refused_once_it_is_spent_unless_the_gm_forces_it(game):
    rules = "Last: {when: attack_roll, if: weapon.left == 0, then: {gain: seen}}"
    fight = start(game, rules, armed(game, uses=2, left=1))
    hit(fight, expect={f'Ann.left["{USUAL[game]}"]': 0, "Ann.seen": 1, "Ann.weapon.left": 0, "Ann.weapon.uses": 2})
    fight.do("end_round")
    with pytest.raises(Refused, match=f"Ann has no uses of {USUAL[game]} left"):
        fight.do("start_round"), fight.do("order", order=["Ann"]), fight.do("attack", by="Ann", target="Imp")
    hit(fight, target="Imp", expect={"Ann.weapon.left": 0})
    assert fight.log().count(f"Ann's {USUAL[game]}: 0 of 2 left.") == 1


@both_games
@pytest.mark.parametrize("tactics", [{}, {"weapon": "best"}, {"plan": [{"do": "attack"}]}])
def test_tactics_go_on_to_the_next_weapon(game, tactics):
    sheets = {"Ann": armed(game, uses=1)["Ann"] | {"tactics": tactics}, "Orc": {"weapons": []}, "Imp": {"weapons": []}}
    fight = start(game, sheets=sheets | {"Bo": {"weapons": []}}, max_rounds=3)
    fight.finish()
    used = [event.weapon for event in fight.events if event.type == "attacked"]
    assert used == [USUAL[game], "Fist", "Fist"]


def test_a_free_attack_takes_a_use_and_then_another_weapon():
    rules = "Again: {when: turn_end, then: [{attack: foe}, {attack: foe}]}"
    fight = start("fast-r", rules, armed("fast-r", uses=1))
    assert [event.weapon for event in fight.do("pass", by="Ann") if event.type == "attacked"] == ["Mace", "Fist"]


def test_unlimited_lifts_an_inherited_limit():
    weapons = {"Mace": {"uses": 1, "refresh": "rest"}}
    table = session("fast-r", sheets=armed("fast-r", uses="unlimited"), weapons=weapons)
    assert (left(table), left(table, "Bo")) == ({}, {"Mace": 1})


@pytest.mark.parametrize(
    ("refresh", "after_rest", "next_fight"), [("never", 1, 1), ("rest", 2, 1), ("fight", 1, 2), ("round > 9", 1, 1)]
)
def test_when_uses_come_back(tmp_path, refresh, after_rest, next_fight):
    tables = {"actions": {"pray": {"uses": 2, "refresh": refresh, "then": {"gain": "seen"}}}}
    (tmp_path / "next.yaml").write_text(yaml.safe_dump(encounter("fast-r", **tables)))
    table = session("fast-r", **tables)
    table.do("pray", by="Ann"), table.do("end_round"), table.do("rest", hours=1)
    assert left(table) == {"pray": after_rest}
    table.undo()
    assert yaml.safe_load(table.export("party"))["Ann"].get("left", {"pray": 2}) == {"pray": next_fight}
    table.go_on(str(tmp_path / "next.yaml"))
    assert (left(table), left(table, "Bo")) == ({"pray": next_fight}, {"pray": 2})


def test_an_adventure_carries_what_is_left_and_counts_what_was_spent(tmp_path):
    rat = {"body": 1, "skills": {"Dodge": -30}}
    hero = {"role": "pc", "body": 9, "skills": {"Melee": 30}, "weapons": [{"name": "Mace", "uses": 2}]}
    fight = {"ruleset": {"extends": "fast-r", "max_rounds": 2}, "sides": {"party": {"Ann": hero}, "foes": {"Rat": rat}}}
    (tmp_path / "rat.yaml").write_text(yaml.safe_dump(fight))
    (tmp_path / "day.yaml").write_text("adventure: [rat.yaml, rat.yaml, rat.yaml]")
    result = simulate(load_encounter(tmp_path / "day.yaml"), 20, seed=1, jobs=1)
    assert (result.combatants["Ann"]["spent"]["Mace"].value, result.wins["party"].value) == (2, 0)


@both_games
def test_a_refresh_test_is_tried_before_its_owner_chooses_and_once_in_a_round(game):
    fight = start(game, sheets={"Ann": {"actions": BREATH, "left": {"breathe": 0}}})
    fight.do("start_round", dice={"refresh": 4}) if game == "fast-r" else open_with_ann(fight, 4)
    with pytest.raises(Refused, match="no uses of breathe left for now"):
        fight.do("breathe", by="Ann")
    fight.do("pass", by="Ann"), fight.do("end_round")
    fight.do("start_round", dice={"refresh": 5}) if game == "fast-r" else open_with_ann(fight, 5)
    fight.do("breathe", by="Ann", expect={"Ann.left.breathe": 0, "Ann.seen": 1})
    assert "Ann's breathe: 1 of 1 left (refresh)." in fight.log()
    assert "Refresh of breathe (turn_start, Ann) does not fire" in fight.log(explain=True)


def open_with_ann(fight, die):
    rolls = {f"{name}.initiative": {"total": 6 + 3 * (name == "Bo")} for name in ("Ann", "Bo", "Orc", "Imp")}
    fight.do("start_round", dice=rolls)
    fight.do("order", order=["Ann"], dice={"refresh": die})


@both_games
def test_a_breath_that_comes_back_on_5_or_6_is_used_in_a_third_of_the_later_rounds(game):
    sheets = {name: {"weapons": []} for name in ("Ann", "Bo", "Imp")} | {"Orc": {"weapons": [], "actions": BREATH}}
    result = simulate(load_encounter(encounter(game, sheets=sheets, max_rounds=10)), 150, seed=1, jobs=1)
    assert result.combatants["Orc"]["spent"]["breathe"].value == pytest.approx(1 + 9 / 3, abs=0.4)


def test_the_owner_rolls_for_it_and_the_players_learn_nothing_of_a_foes():
    table = session("fast-r", sheets={"Orc": {"actions": BREATH}}, keys={"real_dice": ["Orc"]})
    table.do("breathe", by="Orc"), table.do("end_round"), table.do("start_round")
    assert (table.question.who, table.question.dice) == ("Orc", "1d6")
    table.answer("6")
    assert "Orc rolls refresh for breathe: 6." in table.fight.log()
    assert left(table, "Orc") == {"breathe": 1}
    seen = table.view("players")
    assert [line["text"] for each in seen["log"] for line in each["told"] if "Orc" in line["text"]] == [
        "Orc uses an action: breathe."
    ]
    assert "uses" not in seen["combatants"][2]


@both_games
def test_the_gm_sets_what_is_left_and_it_is_saved_and_undone(game, tmp_path):
    name = USUAL[game]
    table = session(game, sheets=armed(game, uses=3, left=2), keys={"save": tmp_path / "game.yaml"})
    lines = {
        f"spend Ann {name}": 1,
        "set Ann armor 1": 1,
        "give Ann pipe 1d6": 1,
        f"gain Ann {name} 4": 5,
        f"set Ann {name} left 0": 0,
        f"reset Ann {name}": 3,
        "undo": 0,
        f"gain Ann 2 {name}": 2,
    }
    for line, expected in lines.items():
        table.line(line)
        assert (line, left(table)) == (line, {name: expected})
    assert {name: "2 of 3"} in [section["rows"] for section in table.sheet("Ann")]
    table.close()
    with Session.open(tmp_path / "game.yaml") as again:
        assert left(again) == {name: 2}
        again.do("set", who="Ann", sheet={"weapons": [{"name": name, "uses": 3, "left": 1}]})
        assert left(again) == {name: 1}


def test_rules_spend_and_refill_uses():
    rules = "Burst: {when: attack_roll, then: [{spend: weapon, amount: 2}, {gain: seen}]}"
    fight = start("fast-r", rules, armed("fast-r", uses=5), actions=own("reload: {then: {reset: weapon}}"))
    hit(fight, expect={"Ann.left.Mace": 2, "Ann.seen": 1})
    hit(fight, expect={"Ann.left.Mace": 1, "Ann.seen": 1})
    fight.do("reload", by="Ann", force=True, expect={"Ann.left.Mace": 5})
    hit(fight, by="Bo", expect={"Bo.seen": 1})


@pytest.mark.parametrize(("span", "times"), [("round", 2), ("fight", 1)])
def test_once_per_on_an_action(span, times):
    rules = "Fast: {when: round_start, then: {extra_actions: 2}}"
    actions = {"shout": {"once_per": span, "use_if": "self.name is Ann", "then": {"gain": "seen"}}}
    fight = start("fast-r", rules, {name: {"weapons": []} for name in ("Ann", "Bo", "Orc", "Imp")}, actions=actions)
    fight.do("shout", by="Ann")
    with pytest.raises(Refused, match=f"already used shout this {span}"):
        fight.do("shout", by="Ann")
    fight.do("end_round")
    fight.do("shout", by="Ann", expect={"refused": span == "fight"})
    assert counts(fight) == {"Ann": times}


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("refresh: rest", "error: `refresh` says when uses come back, but go has no `uses`; add `uses: 1`"),
        ("left: 1", "error: `left` says how many uses remain, but go has no `uses`"),
        ("uses: 1, refresh: long rest", "did you mean 'rest'?"),
        ("uses: 1, refresh: 5", "or a test such as 1d6 >= 5, not '5'"),
        ("uses: 1, refresh: self.bdy > 1", "did you mean 'self.body'?"),
        ("uses: -1, refresh: rest", "`uses` must be at least 0"),
        ("uses: lots", "unlimited"),
        ("uses: 1, left: 2", "warning: go has only 1 `uses`"),
    ],
)
def test_mistakes(keys, told):
    (of_an_action,) = findings("fast-r", actions=own(f"go: {{{keys}, then: {{heal: 1}}}}"))
    (of_a_weapon,) = findings("fast-r", weapons=own(f"go: {{{keys}, damage: 1}}"))
    assert told in of_an_action and told in of_a_weapon


def test_a_misspelt_name_under_left_has_its_line():
    text = "ruleset: fast-r\nsides:\n  b: {Orc: {body: 1, role: pc}}\n  a:\n    Ann:\n"
    text += "      body: 5\n      skills: {Melee: 1}\n"
    (found,) = validate(text=text + "      weapons: [{name: Mace, uses: 2}]\n      left: {Mase: 1}\n")
    assert (found.place.line, "did you mean 'Mace'?" in found.message) == (9, True)


def test_the_handout_words_the_limit():
    actions = BREATH | own("pray: {uses: 2, refresh: rest, once_per: round, then: {heal: 1}}")
    actions |= own("reload: {then: [{spend: pray}, {reset: weapon}]}")
    words = {each["name"]: each["words"] for each in handout(load_rules(ruleset("fast-r", actions=actions)))}
    assert words["pray"].startswith("As an action, once in a round, twice between rests:")
    assert "take 1 from your uses of pray, then put your weapon's uses back" in words["reload"]
    assert "once (it comes back as your turn starts if " in words["breathe"]


def test_a_roster_has_a_column_for_what_is_left(tmp_path):
    (tmp_path / "party.csv").write_text("Name,Body,Melee,Weapons,Maces left,Might\nAnn,9,2,Mace,1,17\n")
    rules = {"extends": "fast-r", "weapons": {"Mace": {"uses": 3}}, "values": {"might": 10}}
    fight = load_encounter({"ruleset": rules, "sides": {"party": str(tmp_path / "party.csv")}}).start(0)
    fight.do("pass", by="Ann", expect={"Ann.left.Mace": 1, "Ann.might": 17})


@both_games
def test_extra_hits_have_their_own_damage_and_armor_and_take_no_use(game):
    rules = """
    Burst: {when: after_attack, then: {extra_hits: 2}}
    Count: {when: armor, if: weapon.left == 4, then: [{gain: seen}, {at_least: 99}]}
    """
    fight = start(game, rules, armed(game, uses=5))
    fight.do("attack", by="Ann", target="Orc", force=True, modify={"attack": 99}, expect={"Orc.seen": 3})
    fight.do("attack", by="Bo", target="Imp", force=True, modify={"defense": 99})
    assert fight.log().count(" again (Burst).") == 2


def test_extra_hits_that_wait_are_saved_each_with_its_own_damage(tmp_path):
    rules = """
    Burst: {when: after_attack, then: {extra_hits: 1}}
    Sum: {when: after_damage, then: {assign: seen, to: self.seen * 10 + damage.total}}
    """
    with session("fast-r", rules, keys={"save": tmp_path / "game.yaml"}) as table:
        table.do("attack", by="Ann", target="Orc", dice={"attack": 15, "defense": 2, "damage": [1, 2, 3, 4]})
    with Session.open(tmp_path / "game.yaml") as table:
        table.do("end_round", expect={"Orc.body": 14, "Orc.seen": 37})
