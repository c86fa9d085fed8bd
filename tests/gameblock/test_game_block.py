"""A game in YAML: its rolls, health and turns, and what it tells whom. More is in the examples of data/games."""

import pytest
import yaml

from roundkeeper import Refused, RoundkeeperError, Session, load_encounter, load_ruleset

D20 = {"roll": "1d20 + skill", "against": 10, "defense": "self.ac", "health": ["hp"]}
UNDER = {"roll": "1d100", "under": True, "against": "skill", "health": ["hp"]}
POOL = {"roll": "(skill + bonus)d6cs>=6", "against": 1, "health": ["hp"]}


def encounter(game, ilse=None, orc=None, skill=3, **rules):
    sheet = {"hp": 10, "skills": {"Melee": skill}, "weapons": ["Sword"]}
    ruleset = {"game": game, "values": {"ac": 12}, "weapons": {"Sword": {"damage": 4, "skill": "Melee"}}} | rules
    sides = {"party": {"Ilse": sheet | {"role": "pc"} | (ilse or {})}, "foes": {"Orc": sheet | (orc or {})}}
    return {"ruleset": ruleset, "sides": sides}


def start(*args, **keys):
    return load_encounter(encounter(*args, **keys)).start(seed=1)


def attack(fight, dice, by="Ilse", modify=None, **expect):
    keys = {"modify": modify | {"why": "GM"}} if modify else {}
    expect = {key.replace("_", ".", 1): value for key, value in expect.items()}
    fight.do("attack", by=by, target="Orc" if by == "Ilse" else "Ilse", dice=dice, expect=expect, force=True, **keys)


def rule(when, then, **keys):
    return {"house_rules": {"Rule": {"when": when, "then": then, **keys}}}


def told(session, viewer):
    return "\n".join(line["text"] for each in session.view(viewer)["log"] for line in each["told"])


def test_where_low_is_good_every_bonus_goes_on_the_number():
    fight = start(UNDER, skill=50)
    attack(fight, {"attack": 40}, modify={"attack": -20}, attack_margin=-10, attack_total=40)
    assert "Ilse attacks Orc with Sword: 40 against 30, a miss (-20 GM)." in fight.log()
    attack(fight, {"attack": 40}, modify={"defense": 20}, attack_hit=False, defense_total=30)
    check = {"by": "Orc", "skill": "Melee", "force": True, "modify": {"check": 10}}
    fight.do("check", **check, dice={"check": 60}, expect={"check.passed": True, "check.margin": 0})
    fight.do("check", **check, against=20, dice={"check": 31}, expect={"check.passed": False, "check.against": 30})


@pytest.mark.parametrize(
    ("game", "hers", "his", "wins"),
    [
        (UNDER, 45, 20, True),
        (UNDER, 55, 20, False),
        (UNDER, 50, 20, False),
        (UNDER, 70, 90, True),
        ({"roll": "1d100", "against": "100 - skill", "health": ["hp"]}, 40, 60, True),
        ({"roll": "1d100 + skill", "against": 10, "health": ["hp"]}, 30, 60, False),
        ({"roll": "1d100 + skill", "against": 10, "health": ["hp"]}, 31, 60, True),
    ],
)
def test_in_an_opposed_check_the_better_margin_wins_and_a_tie_does_not(game, hers, his, wins):
    fight = start(game, skill=60, orc={"skills": {"Melee": 30}})
    dice = {"Ilse.check": hers, "Orc.check": his}
    fight.do("check", by="Ilse", against="Orc", skill="Melee", dice=dice, expect={"check.passed": wins})


@pytest.mark.parametrize(
    ("game", "skill", "add", "dice", "total", "passes"),
    [
        (POOL, 2, 2, [6, 1, 6, 6], 3, True),
        (POOL, 2, -1, [1, 6], 0, False),
        (POOL, 0, 1, [6], 1, True),
        (UNDER, 50, 10, [55], 55, True),
        (UNDER, 50, "1d6", [55, 5], 55, True),
        (D20 | {"roll": "1d20 + skill + bonus"}, 3, 2, [5], 10, True),
    ],
)
def test_a_bonus_after_the_dice_are_seen_goes_to_the_same_place(game, skill, add, dice, total, passes):
    fight = start(game, skill=skill, **rule("check", {"add": add}, after_roll=True))
    given = {"check": dice[:1], "Rule": dice[1:]} if add == "1d6" else {"check": dice}
    fight.do("check", by="Ilse", skill="Melee", dice=given, expect={"check.total": total, "check.passed": passes})


def test_a_called_total_of_a_pool_gains_only_the_further_dice():
    fight = start(POOL, **rule("check", {"add": 1}, after_roll=True))
    fight.do("check", by="Ilse", skill="Melee", dice={"check": [{"total": 2}, 6]}, expect={"check.total": 3})


def test_a_defense_may_be_a_pool_of_its_own():
    fight = start(POOL | {"defense": "(self.skills.Melee + bonus)d6cs>=6"}, skill=2)
    attack(fight, {"attack": [6, 1], "defense": [6, 6, 1]}, modify={"defense": 1}, attack_margin=-1)
    assert "1 against 2 (+1 die GM), a miss" in fight.log()


@pytest.mark.parametrize(("game", "skill", "dice"), [(D20, 3, {"defense": 19}), (UNDER, 50, {"Orc.check": 3})])
def test_defending_with_a_skill_is_the_games_own_roll(game, skill, dice):
    fight = start(game, skill=skill, **rule("targeted", {"defend_with": "Melee"}))
    attack(fight, {"attack": 15} | dice, attack_hit=False, attack_degree="miss")


def test_degrees_that_fail_and_degrees_that_rules_overrule():
    degrees = {"hit": "margin >= 0", "critical": "natural == 20", "fumble": "natural == 1"}
    game = D20 | {"degrees": degrees, "check_degrees": {"success": "margin >= 0"}}
    rules = {
        "Soft": {"when": "attack_result", "if": "attack.natural == 2", "then": {"degree": "critical"}},
        "Lucky": {"when": "attack_result", "if": "attack.natural == 20", "then": {"hit": False}},
    }
    fight = start(game, skill=30, house_rules=rules)
    attack(fight, {"attack": 1}, attack_hit=False, attack_degree="fumble")
    attack(fight, {"attack": 2}, attack_degree="critical")
    attack(fight, {"attack": 20}, attack_degree="miss")
    fight.do("check", by="Orc", skill="Melee", dice={"check": 1}, expect={"check.degree": "success"})
    assert "31 against 12, a miss (fumble)." in fight.log()
    assert "31, passes against 10." in fight.log()


def test_an_attack_with_no_roll_has_no_numbers_in_the_log():
    fight = start({"attacks": "always hit", "health": ["hp"]})
    attack(fight, {}, Orc_hp=6)
    assert "Ilse hits Orc with Sword." in fight.log(explain=True)
    assert "against" not in fight.log(explain=True)


def test_health_drains_in_order_and_heals_from_the_last():
    fight = start(D20 | {"health": ["grit", "hp"]}, ilse={"grit": 3})
    fight.do("gm", who="Ilse", then={"damage": 8}, expect={"Ilse.hp": 5, "damage.lost.grit": 3, "damage.lost.hp": 5})
    fight.do("gm", who="Ilse", then={"heal": 6}, expect={"Ilse.hp": 10, "Ilse.grit": 1})
    assert fight.health(fight["Ilse"]) == (11, "1/3 grit, 10/10 hp")
    fight.do("gm", who="Ilse", then={"damage": 15}, expect={"Ilse.status": "unconscious", "damage.overkill": 4})
    fight.do("gm", who="Ilse", then={"heal": 99}, expect={"Ilse.status": "active", "healing.gained": 13})


def test_health_that_is_spent_has_the_same_end():
    fight = start(D20)
    fight.do("gm", who="Ilse", then={"spend": "hp", "amount": 10}, expect={"Ilse.status": "unconscious"})
    fight.do("gm", who="Ilse", then={"reset": "hp"}, expect={"Ilse.status": "active", "Ilse.hp": 10})
    fight.do("gm", who="Orc", then={"assign": "hp", "to": 0}, expect={"winner": "party"})


def test_the_rulesets_own_max_is_the_full_health():
    data = encounter(D20, values={"ac": 12, "max_hp": "self.ac + 2"})
    del data["sides"]["foes"]["Orc"]["hp"]
    fight = load_encounter(data).start(seed=1)
    assert [fight.health(each)[1] for each in fight] == ["10/14 hp", "14/14 hp"]


def test_several_actions_are_one_turn():
    rules = {each: {"when": each, "then": {"gain": each + "s"}} for each in ("turn_start", "turn_end")}
    counters = {"turn_starts": 0, "turn_ends": 0}
    game = D20 | {"actions": "self.skills.Melee", "initiative": "self.hp"}
    fight = start(game, ilse={"hp": 20}, counters=counters, house_rules=rules)
    for due in ("Ilse", "Ilse", "Orc"):
        fight.do("pass", by="Ilse", expect={"next": due})
    fight.do("pass", by="Orc", expect={"Ilse.turn_starts": 1, "Ilse.turn_ends": 1, "Orc.turn_ends": 0})
    fight.do("end_round", expect={"Orc.turn_starts": 1, "Orc.turn_ends": 1})


def test_initiative_is_kept_for_the_fight_and_kept_to():
    fight = start(D20 | {"initiative": "1d20", "initiative_each": "fight"})
    fight.do("start_round", dice={"Ilse.initiative": 3, "Orc.initiative": 9})
    with pytest.raises(Refused, match="it is Orc's turn"):
        fight.do("pass", by="Ilse")
    for _ in range(4):
        fight.do("end_round")
        fight.do("start_round", expect={"order": ["Orc", "Ilse"]})
    assert fight.log().count("Initiative") == 1


def test_equal_initiative_favours_nobody_and_nobody_dies_together():
    duel = load_encounter(encounter(D20 | {"initiative": "self.ac"}, ilse={"hp": 1}, orc={"hp": 1}, skill=30))
    winners = []
    for seed in range(60):
        fight = duel.start(seed=seed)
        fight.finish()
        winners.append(fight.winner)
    assert 18 <= winners.count("party") == 60 - winners.count("foes") <= 42


def test_a_waiting_blow_keeps_its_degree_and_margin_through_a_saved_game(write):
    game = UNDER | {"simultaneous": True, "degrees": {"hit": "margin >= 0", "special": "total <= 5"}}
    then = {"gain": "marks", "amount": "attack.margin"}
    rules = rule("after_damage", then, **{"if": "attack.degree is special"})
    path = write(
        "fight.yaml", yaml.safe_dump(encounter(game, skill=50, counters={"marks": 0}, **rules), sort_keys=False)
    )
    session = Session.start(path, seed=1, save=path.with_name("save.yaml"))
    session.do("attack", by="Ilse", target="Orc", dice={"attack": 4})
    session.close()
    resumed = Session.open(path.with_name("save.yaml"))
    resumed.do("end_round")
    assert resumed.fight["Orc"].counters == {"hp": 6, "marks": 46}
    assert resumed.fight.ruleset.game == session.fight.ruleset.game


@pytest.mark.parametrize(("game", "key"), [(D20, "ac"), (UNDER, "skills")])
def test_players_learn_no_number_of_a_foes_sheet(game, key):
    orc = {"hp": 87} | ({"ac": 87} if key == "ac" else {"skills": {"Melee": 87}})
    session = Session.start(encounter(game | {"initiative": "self.hp"}, orc=orc, skill=70), seed=1)
    session.do("attack", by="Orc", target="Ilse", dice={"attack": 15})
    session.do("attack", by="Ilse", target="Orc", dice={"attack": 20})
    session.do("check", by="Orc", skill="Melee", dice={"check": 15}, force=True)
    assert "against 87" in told(session, "gm")
    assert "Initiative: Orc, Ilse 10" in told(session, "players")
    assert "87" not in str(session.view("players"))


def test_the_gm_sets_health_and_amends_a_blow():
    session = Session.start(encounter(POOL), seed=1)
    session.line("Ilse attacks Orc attack=6,1,1")
    session.amend(1, "Ilse attacks Orc attack=1,1,1")
    for line in ("set Ilse hp 0", "set Ilse hp 4"):
        session.line(line)
    cards = session.view()["combatants"]
    assert [(each["health"], each["status"], each["counters"]) for each in cards] == [
        ("4/10 hp", "active", {}),
        ("10/10 hp", "active", {}),
    ]


@pytest.mark.parametrize(
    ("game", "line", "message"),
    [
        ("roll: 1d20 + margin", 5, "margin is known only once the dice are thrown.*test it under `degrees`"),
        ("roll: 1d20 + weapon.name", 5, "weapon.name is not known in the game's `roll`.*house rule"),
        ("roll: 1d20 + skil", 5, "did you mean 'skill'"),
        ("against: target.hp", 5, "give attacks their number under `defense`"),
        ("defense: damage.total", 5, "damage.total is not known"),
        ("initiative: 1d6 + skill", 5, "skill belongs to attacks and checks"),
        ("degrees: {great: margin >= 5, hit: margin >= 0}", 5, "'great' can never come up.*after 'hit'"),
        ("degrees: {hit: margin >= 0, great: natural == 21}", 5, "'great' can never come up: no roll"),
        ("degrees: {hit: margin >= 0, great: margin > 3 and margin < 2}", 5, "can never come up"),
        ("degrees: {hit: 7}", 5, "needs a test of the roll"),
        ("degrees: {hit: total >= 1d6}", 5, "rolls none"),
        ("degrees: {fumble: margin < 0}", 5, "none of these degrees is a success"),
        ("misses: [hti]", 5, "did you mean 'hit'"),
        ("health: [armor]", 5, "every sheet has a 'armor' already"),
        ("health: []", 5, "needs its `health`"),
        ("actions: 0", 5, "whole actions"),
        ("attacks: always hits", 5, "always hit"),
        ("rol: 1d6", 5, "did you mean 'roll'"),
    ],
)
def test_a_fault_in_the_block_gets_its_place_and_a_fix(write, game, line, message):
    usual = [each for each in ("roll: 1d20", "against: 9", "health: [hp]") if each.split()[0] != game.split()[0]]
    lines = [*usual, "under: false"][:3]
    with pytest.raises(RoundkeeperError, match=message) as caught:
        load_ruleset(write("game.yaml", "\n  ".join(["game:", *lines, game])))
    assert [finding.place.line for finding in caught.value.findings] == [line]


@pytest.mark.parametrize(("roll", "warnings"), [("(skill)d6kh1", 1), ("3d6kh2", 0), ("(skill)d6cs>=4", 0)])
def test_counting_the_faces_of_a_roll_that_keeps_one_die_is_warned_of(roll, warnings):
    degrees = {"hit": "margin >= 0", "critical": "roll.showing[6] >= 2"}
    found = load_encounter(encounter(POOL | {"roll": roll, "degrees": degrees})).warnings
    assert ["this roll keeps one" in each.message for each in found] == [True] * warnings


def test_a_special_before_a_hit_never_comes_up_where_low_is_good():
    with pytest.raises(RoundkeeperError, match="'special' can never come up"):
        start(UNDER | {"degrees": {"special": "total <= against / 5", "hit": "margin >= 0"}})


def test_a_game_beside_another_is_refused_and_a_layer_over_it_is_not(write):
    own = write("own.yaml", yaml.safe_dump({"game": POOL}))
    other = write("other.yaml", yaml.safe_dump({"game": UNDER}))
    for layers in (["fast-r", own], [own, other]):
        with pytest.raises(RoundkeeperError, match="two games at once") as caught:
            load_ruleset(*layers)
        assert caught.value.findings[0].place.line == 1
    assert load_ruleset(own, write("hard.yaml", "game: {against: 2}")).game == "own"


def test_a_sheet_needs_health():
    data = encounter(D20)
    del data["sides"]["foes"]["Orc"]["hp"]
    with pytest.raises(RoundkeeperError, match="no health; give it its hp, as in `hp: 10`"):
        load_encounter(data)


def test_game_and_degree_as_somebodys_own_names(write):
    write("foes.yaml", "Game: {body: 5}\nGabe: {body: 6}")
    path = write(
        "fight.yaml",
        """
        ruleset:
          extends: fast-r
          counters: {game: 2, degree: 3}
          actions: {degree: {then: {gain: game, amount: self.degree}}}
        sides: {party: {Ayla: {body: 9, game: 4}}, foes: foes.yaml}
        """,
    )
    load_encounter(path).start(seed=1).do("degree", by="Ayla", expect={"Ayla.game": 7, "Game.body": 5, "Gabe.body": 6})


@pytest.mark.parametrize("first", ["6 1 2", "t1"])
def test_real_dice_that_a_pool_gains_are_asked_for_together(first):
    rules = rule("attack_roll", {"add": 2}, after_roll=True)
    session = Session.start(encounter(POOL, **rules), seed=1, real_dice=["party"])
    session.line("Ilse attacks Orc")
    session.answer(first)
    assert session.question.dice == "2d6cs>=6"
    with pytest.raises(RoundkeeperError, match="give the face of each"):
        session.answer("t2")
    session.answer("6 6")
    assert "3 (+2 dice Rule) against 1, a hit" in told(session, "gm")


def test_fudge_dice_are_typed_as_they_lie_and_an_initiative_of_0_is_as_secret_as_any():
    game = D20 | {"roll": "4dF + skill", "initiative": "self.ac"}
    session = Session.start(encounter(game, orc={"ac": 0}), seed=1, real_dice=["party"])
    session.line("Ilse attacks Orc")
    session.answer("+ + 0 -")
    assert "Initiative: Ilse 12, Orc\nIlse attacks Orc with Sword: 4, a hit." in told(session, "players")


def test_a_lost_turn_loses_all_its_actions():
    conditions = {"dazed": {"can_act": False}}
    fight = start(D20 | {"actions": 2}, conditions=conditions)
    fight.do("start_round")
    fight.do("gm", who="Orc", then={"give": "dazed", "until": "turn_end"})
    fight.do("pass", by="Ilse")
    fight.do("pass", by="Ilse", expect={"Orc.conditions": [], "next": "none"})


def test_health_that_is_declared_as_a_value_is_told_where_it_belongs():
    with pytest.raises(RoundkeeperError, match="move it to `counters`"):
        start(D20, values={"ac": 12, "hp": 5})


@pytest.mark.parametrize(
    ("game", "word", "faces", "total"),
    [
        (D20, "advantage", [4, 15], 18),
        (D20 | {"roll": "2d6 + skill"}, "advantage", [3, 5, 4, 1], 12),
        (D20 | {"roll": "2d6 + skill"}, "disadvantage", [3, 5, 4, 1], 7),
        (POOL, "advantage", [6, 1, 6, 2, 3, 4], 2),
        (UNDER, "advantage", [10, 90], 10),
        (UNDER, "disadvantage", [10, 90], 90),
    ],
)
def test_advantage_keeps_the_better_half_of_any_games_dice(game, word, faces, total):
    fight = start(game, **rule("attack_roll", {"dice": word}))
    attack(fight, {"attack": faces}, attack_total=total, attack_advantage=1 if word == "advantage" else -1)
    assert f"({word} from Rule)" in fight.log()


def test_a_game_whose_effects_wait_can_read_what_is_pending():
    game = {"attacks": "always hit", "health": ["hp"], "simultaneous": True}
    sides = {"party": {"Ann": {"hp": 9, "weapons": [{"name": "Axe", "damage": 4}]}}, "foes": {"Orc": {"hp": 9}}}
    fight = load_encounter({"ruleset": {"game": game}, "sides": sides}).start(1)
    fight.do("attack", by="Ann", target="Orc", expect={"Orc.pending": 4, "Orc.hp": 9})
    fight.do("end_round", expect={"Orc.pending": 0, "Orc.hp": 5})
