"""`if`, `for_each`, `count`, `sum` and `assign`, in both games."""

import pytest

from roundkeeper import Refused, RoundkeeperError, load_encounter
from roundkeeper.engine.encounter import setup_of
from roundkeeper.engine.snapshots.snapshot import capture
from roundkeeper.engine.tactics.turns import fight_to_the_end
from support.house_fights import GAMES, counts, encounter, findings, hit, own, reasons, session, start

both_games = pytest.mark.parametrize("game", GAMES)
RANKS = {"Bo": {"seen": 3}, "Orc": {"seen": 5, "tags": ["big"]}, "Imp": {"seen": 2}}


def after_a_hit(game, effects, sheets=None, dice=None, **keys):
    fight = start(game, f"R: {{when: after_attack, then: {effects}}}", sheets, **keys)
    hit(fight, dice=dice)
    return fight


def act(game, effects, sheets=None, **keys):
    fight = start(game, sheets=sheets, actions=own(f"go: {{then: {effects}}}"))
    fight.do("go", by="Ann", force=True, **keys)
    return fight


@both_games
@pytest.mark.parametrize(("test", "seen"), [("attack.margin >= 10", 1), ("attack.margin > 10", 2)])
def test_one_branch_is_taken(game, test, seen):
    fight = after_a_hit(game, f"{{if: {test}, then: {{gain: seen}}, else: {{gain: seen, amount: 2}}}}")
    assert counts(fight) == {"Ann": seen}
    assert ("R (then, Ann) does not fire: the attack's margin is at most 10" in fight.log(explain=True)) == (seen == 2)


@both_games
def test_a_cost_counts_only_in_the_branch_that_is_taken(game):
    effects = "[{gain: seen}, {if: TEST, then: {spend: luck, amount: 9}, else: {spend: luck}}]"
    paid = after_a_hit(game, effects.replace("TEST", "round > 5"))
    assert (counts(paid), paid["Ann"].counters["luck"]) == ({"Ann": 1}, 1)
    unpaid = after_a_hit(game, effects.replace("TEST", "round < 5"))
    assert (counts(unpaid), reasons(unpaid)) == ({}, ["Ann has 2 luck and needs 9"])
    with pytest.raises(Refused, match="needs 9"):
        act(game, effects.replace("TEST", "round < 5"))


@both_games
def test_a_cost_behind_a_roll_stops_the_rest_of_the_rule(game):
    fight = after_a_hit(game, "[{if: 1d6 > 3, then: {spend: luck, amount: 9}}, {gain: seen}]", dice={"R": [4]})
    assert not counts(fight) and "R goes no further" in fight.log()


@both_games
def test_a_cost_is_known_beforehand_though_its_branch_reads_a_let(game):
    with pytest.raises(Refused, match="needs 9"):
        act(game, "[{let: {x: 1d6}}, {if: round > 0, then: [{spend: luck, amount: 9}, {gain: seen, amount: x}]}]")


@both_games
@pytest.mark.parametrize(
    "first",
    ["{assign: seen, to: 1d1 + 3}", "{assign: seen, to: 4}", "{for_each: foes, then: {gain: seen, amount: 2}}",
     "{if: 1d1 == 1, then: {gain: seen, amount: 4}}"],
)  # fmt: skip
def test_what_an_earlier_effect_gives_can_be_spent(game, first):
    assert counts(act(game, f"[{first}, {{spend: seen, amount: 3}}]")) == {"Ann": 1}


@both_games
def test_what_only_one_branch_reads_need_not_be_there_for_the_other(game):
    branch = "{if: damage.taken > 0, then: {gain: luck, amount: damage.taken}, else: {gain: seen}}"
    fight = start(game, f"R: {{when: after_attack, then: {branch}}}")
    fight.do("attack", by="Ann", target="Orc", force=True, dice={"attack": {"total": 5}, "defense": {"total": 12}})
    assert counts(fight) == {"Ann": 1}


@both_games
def test_a_branch_can_refuse_a_step(game):
    fight = start(game, "R: {when: action, then: {if: self.luck > 5, then: {forbid: lucky}, else: {forbid: unlucky}}}")
    with pytest.raises(Refused, match="unlucky"):
        hit(fight)


@both_games
def test_a_branch_in_a_check_acts_on_the_roller(game):
    fight = act(game, "{check: Dodge, who: foes, against: 999, fail: {if: each has big, then: {gain: luck}}}", RANKS)
    assert counts(fight, "luck") == {"Ann": 2, "Bo": 2, "Orc": 3, "Imp": 2}


@both_games
@pytest.mark.parametrize(
    ("keys", "order"),
    [("lowest: each.seen", 235), ("highest: each.seen", 532), ("having: big", 5), ("where: each.seen < 5", 32)],
)
def test_a_loop_is_narrowed_and_ordered(game, keys, order):
    fight = act(game, f"{{for_each: others, {keys}, then: {{assign: seen, to: self.seen * 10 + each.seen}}}}", RANKS)
    assert fight["Ann"].counters["seen"] == order


@both_games
def test_a_turn_of_a_loop_that_cannot_be_paid_for_is_passed_over(game):
    fight = act(game, "{for_each: others, then: [{spend: luck}, {gain: seen, who: each}]}")
    assert counts(fight) == {"Bo": 1, "Orc": 1}


@both_games
def test_each_stays_the_loops_own_where_an_effect_acts_on_one(game):
    check = "{check: Dodge, against: 0, pass: {gain: luck, who: each}}"
    inner = f"[{{gain: seen, where: each.seen > 2}}, {check}, {{damage: each.seen}}]"
    fight = act(game, f"{{for_each: foes, then: {inner}}}", RANKS)
    assert fight["Ann"].counters == fight["Ann"].counters | {"seen": 1, "luck": 2}
    assert [event.damage.total for event in fight.events if event.type == "damaged"] == [5, 2]
    assert fight["Imp"].counters["luck"] == 3


@both_games
@pytest.mark.parametrize(
    ("formula", "value"),
    [("count(allies)", 1), ("count(everyone)", 4), ("count(foe)", 1), ("count(target)", 1),
     ("count(others, each has big)", 1), ("count(others, each.seen)", 3), ("sum(foes, each.seen * 2)", 14),
     ("count(others, each.seen > target.seen - 3 and each.standing)", 2),
     ("sum(foes, count(others, each.seen > 2))", 4),
     ("sum(foes, 1d1) + count(foes, 1d1 == 1)", 4)],
)  # fmt: skip
def test_count_and_sum(game, formula, value):
    assert after_a_hit(game, f"{{assign: luck, to: '{formula}'}}", RANKS)["Ann"].counters["luck"] == value


def test_a_sum_of_die_codes_joins_the_pool():
    fight = start("d6", "R: {when: attack_roll, then: {add: 'sum(others, 1D)'}}")
    fight.do("attack", by="Ann", target="Orc", force=True, expect={"attack.dice": "7D+2"})


@both_games
def test_the_hidden_are_not_counted_and_a_loop_does_not_tell_of_them(game):
    rule = "[{assign: seen, to: count(foes)}, {for_each: foes, then: {note: Boo}}]"
    table = session(game, sheets={"Imp": {"hidden": True}}, actions=own(f"go: {{then: {rule}}}"))
    table.line("Ann go force")
    assert table.fight["Ann"].counters["seen"] == 1
    assert (str(table.view()["log"]).count("Boo"), str(table.view("players")["log"]).count("Boo")) == (2, 1)


@both_games
def test_a_counter_is_assigned_for_others_and_never_below_0(game):
    assert counts(act(game, "{assign: luck, to: 1 - 5 * round, who: foes}"), "luck") == {"Ann": 2, "Bo": 2}


@both_games
@pytest.mark.parametrize(
    "inner", ["{for_each: everyone, then: {let: {x: 1}}}", "{gain: seen, amount: 'count(everyone)'}"]
)
def test_loops_count_toward_the_limit_on_triggers(game, inner):
    loops = f"{{for_each: everyone, then: {{for_each: everyone, then: {inner}}}}}"
    with pytest.raises(RoundkeeperError, match="action 'go' failed: it is past the limit of 100,000 triggers"):
        act(game, loops, {"Imp": {"count": 60}})


@both_games
def test_an_automatic_fight_is_the_same_with_a_log_and_without(game):
    rules = """
    A: {when: attack_roll, then: {if: 'count(allies) > 0 and 1d6 > 2', then: {add: 2}, else: {gain: seen}}}
    B: {when: round_end, then: {for_each: foes, lowest: 1d6, then: {if: self.luck > 0, then: [{spend: luck}, {damage: 1, who: each}]}}}
    """  # noqa: E501
    setup = setup_of(load_encounter(encounter(game, rules)))
    for seed in range(6):
        told, silent = (setup.open(seed, logged=logged) for logged in (True, False))
        for engine in (told, silent):
            fight_to_the_end(engine, lambda: pytest.fail("no step is refused halfway"))
        assert capture(told).data["combatants"] == capture(silent).data["combatants"]
        assert told.fired == silent.fired and set(told.fired) == {"A", "B"}


@pytest.mark.parametrize(
    ("effects", "message"),
    [
        ("{else: {add: 1}}", "`else` goes with if, in the same effect, as in"),
        ("[{if: round > 1, then: {add: 1}}, {else: {add: 1}}]", "`else` goes with if"),
        ("{if: round > 1}", "`if` needs `then` beside it"),
        ("{if: round > 1, add: 2}", "put `add` under `then`"),
        ("{for_each: foes, damage: 2}", "put `damage` under `then`"),
        ("{for_each: foes, if: round > 1, then: {add: 1}}", "write `where` here"),
        ("{give: prone, who: each}", "put this in a `for_each`"),
        ("{add: each.luck}", "put this in a `for_each`"),
        ("{add: count(alies)}", "unknown group 'alies'; did you mean 'allies'?"),
        ("{add: sum(foes)}", "as in sum(foes, each.attacked)"),
        ("{add: 'count(foes, each has prne)'}", "did you mean 'prone'?"),
        ("{assign: luck}", "`assign` needs `to`"),
        ("{assign: lukc, to: 1}", "did you mean 'luck'?"),
        ("{gain: luck, to: 1}", "`to` goes with assign"),
        ("{if: round > 1, then: {hit: true}}", "`hit` cannot be used at attack_roll"),
    ],
)
def test_a_mistake_gets_one_finding_with_a_fix(effects, message):
    (found,) = findings("fast-r", f"R: {{when: attack_roll, then: {effects}}}")
    assert message in found


def test_an_else_beside_a_triggers_own_if_is_shown_its_place():
    (found,) = findings("fast-r", "R: {when: attack_roll, if: round > 1, then: {add: 1}, else: {add: 2}}")
    assert "as in `then: {if: TEST, then: ..., else: ...}`" in found


@both_games
def test_a_name_that_is_let_again_keeps_its_new_value_through_and_after_a_loop(game):
    loop = "{for_each: foes, then: [{let: {pool: pool - each.seen}}, {assign: luck, to: pool, who: each}]}"
    fight = act(game, f"[{{let: {{pool: 10}}}}, {loop}, {{assign: luck, to: pool}}]", RANKS)
    assert counts(fight, "luck") == {"Ann": 3, "Bo": 2, "Orc": 5, "Imp": 3}


def test_a_cost_is_not_judged_by_the_value_that_a_name_had_before():
    inner = "[{let: {cost: 1}}, {spend: luck, amount: cost}]"
    fight = act("fast-r", f"[{{let: {{cost: 9}}}}, {{repeat: 1, then: {inner}}}]")
    assert fight["Ann"].counters["luck"] == 1
