"""Plans, named targets, the best weapon, and a ruleset's tactics."""

import pickle

import pytest

from roundkeeper import Refused, Session, load_encounter, simulate
from roundkeeper.analysis.running.resources import resources_of
from roundkeeper.engine.encounter import setup_of
from roundkeeper.engine.tactics.weighing.harm import harm_table
from support.house_fights import GAMES, encounter, own, session

MEND = {"mend": {"then": [{"spend": "luck"}, {"heal": 5, "who": "target"}]}}
SKILL = {"fast-r": "Melee", "d6": "Blaster"}
PRIEST = """
ruleset: {extends: fast-r, tags: [caster], counters: {spells: 0}, actions: {mend: {then: [{spend: spells}, {heal: 5, who: target}]}}}
max_rounds: 2
sides:
  party:
    Bo: {role: pc, body: 9, max_body: 20}
    Cy: {role: pc, body: 1, max_body: 20}
    Priest:
      body: 20
      spells: 1
      skills: {Melee: 30}
      weapons: [{name: Staff, damage: 3, skill: Melee}]
      tactics:
        plan:
          - {do: mend, target: side, where: each.body < each.max_body / 2, lowest: each.body}
          - {do: attack, target: foes, where: each has caster}
  foes: {Orc: {body: 40}, Mage: {body: 40, tags: [caster]}}
"""  # noqa: E501


def built(game, ann, rules="{}", others=None, rounds=1, **tables):
    """Only Ann is armed. `ann` is YAML for her sheet."""
    sheets = {name: {"weapons": []} | (others or {}).get(name, {}) for name in ("Bo", "Orc", "Imp")}
    return encounter(game, rules, sheets | {"Ann": own(ann)}, **tables) | {"max_rounds": rounds}


def fought(game, ann, seed=0, **more):
    fight = load_encounter(built(game, ann, **more)).start(seed)
    fight.finish()
    return fight


def attacks(fight):
    return [(event.target, event.weapon) for event in fight.events if event.type == "attacked"]


def arms(game, *weapons):
    """Each is a name, its damage, and any more keys."""
    written = (
        f"{{name: {name}, damage: {dice}, skill: {SKILL[game]}, {' '.join(more)}}}" for name, dice, *more in weapons
    )
    return f"weapons: [{', '.join(written)}]"


@pytest.mark.parametrize("seed", range(3))
def test_the_priest_mends_the_worst_hurt_and_then_goes_for_the_caster(seed):
    fight = load_encounter(text=PRIEST).start(seed)
    fight.finish()
    assert {who.name: who.state["body"] for who in fight} == {"Bo": 9, "Cy": 6, "Priest": 20, "Orc": 40, "Mage": 37}
    explained = fight.log(explain=True)
    assert "Priest follows 'mend on someone on its side (only if their Body is less than half of their" in explained
    assert "Priest has 0 spells and needs 1" in explained and "follows" not in fight.log()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "tactics",
    [
        "{target: imp}",
        "{plan: [{do: Attack, TARGET: Imp}]}",
        "{plan: [{do: attack, having: big}]}",
        "{plan: [{do: attack, if: target has big}]}",
        "{plan: [{do: attack, target: chosen, where: each has big}]}",
        "{plan: [{do: attack, highest: each.seen}]}",
        "{plan: [{do: attack, target: Orc, if: round > 1}, {do: attack, target: others, lowest: 0 - each.seen}]}",
    ],
)
def test_each_way_of_choosing_whom(game, tactics):
    others = {"Imp": {"tags": ["big"], "counters": {"seen": 1}}}
    assert {attacks(fought(game, f"tactics: {tactics}", seed, others=others))[0][0] for seed in range(4)} == {"Imp"}


@pytest.mark.parametrize("tactics", ["{target: Imp}", "{plan: [{do: attack, target: Imp}, {do: attack, having: big}]}"])
@pytest.mark.parametrize("imp", [{"hidden": True}, {"status": "unconscious"}])
def test_one_who_is_hidden_or_down_is_passed_over(tactics, imp):
    fight = fought("fast-r", f"tactics: {tactics}", others={"Imp": imp | {"tags": ["big"]}})
    assert attacks(fight) == [("Orc", "Mace")] and "Ann passes over" in fight.log(explain=True)


def test_a_name_stands_for_all_who_share_it_and_the_rulesets_word_picks_among_them():
    written = built("fast-r", "tactics: {target: Imp}", others={"Imp": {"count": 3}}, tactics={"target": "weakest"})
    written["script"] = [{"do": "set", "who": name, "sheet": {"body": 3}} for name in ("Orc", "Imp 2")]
    fight = load_encounter(written).start(0)
    fight.finish()
    assert attacks(fight) == [("Imp 2", "Mace")]


def test_a_combatant_called_like_a_word_is_meant():
    written = built("fast-r", "tactics: {plan: [{do: attack, target: Foe}]}")
    written["sides"]["foes"]["Foe"] = {"body": 5}
    fight = load_encounter(written).start(0)
    fight.finish()
    assert attacks(fight) == [("Foe", "Mace")]


@pytest.mark.parametrize("game", GAMES)
def test_an_area_takes_in_all_who_are_left(game):
    sheet = arms(game, ("Pin", 1), ("Bomb", 1, "area: true"))
    sheet += "\ntactics: {target: first, plan: [{do: attack, with: bomb, if: self.foes_standing >= 2}]}"
    assert attacks(fought(game, sheet)) == [("Orc", "Bomb"), ("Imp", "Bomb")]
    assert attacks(fought(game, sheet, others={"Imp": {"status": "dead"}})) == [("Orc", "Pin")]


def test_a_creatures_own_action_is_aimed_at_as_many_as_it_takes():
    sheet = "actions: {Roar: {area: true, then: {gain: seen, who: targets}}}\ntactics: {plan: [{do: roar}]}"
    assert [who.counters["seen"] for who in fought("fast-r", sheet)] == [0, 0, 1, 1]


@pytest.mark.parametrize("game", GAMES)
def test_a_free_step_is_taken_once_a_round(game):
    fight = fought(game, "tactics: {plan: [{do: move, to: cover}]}", rounds=2)
    assert fight.log().count("Ann moves to cover") == len(attacks(fight)) == 2


def test_a_plugins_verbs_take_their_own_keys():
    plan = "[{do: declare, actions: 3, if: round == 1}, {do: first_aid, target: Bo}, {do: attack, range: Long}]"
    # Whoever wins the initiative, she declares before anybody acts.
    for seed in range(3):
        fight = fought("d6", f"tactics: {{dodge: never, plan: {plan}}}", seed, others={"Bo": {"wounds": "wounded"}})
        assert "Ann declares 3 actions" in fight.log() and "first aid for Bo" in fight.log()
        assert fight.log().count("first aid for") + len(attacks(fight)) == 3
    declined = {name: {"tactics": {"dodge": "never"}} for name in ("Orc", "Imp")}
    assert "long" in fought("d6", f"tactics: {{plan: {plan}}}", others=declined).log()


def test_a_plan_comes_before_the_games_own_and_gives_way_to_it():
    sheet = "{body: 2, max_body: 20, fate_points: 3, tactics: {surge_below: 9, plan: [{do: pass, if: round == 1}]}}"
    first, second = fought("fast-r", sheet, rounds=2).log().split("Round 2")
    assert "Ann passes" in first and "Ann calls on a Healing Surge" in second


def test_a_plan_may_roll_and_its_dice_are_only_in_the_explanation():
    sheet = "tactics: {plan: [{do: pass, if: 1d2 == 1}]}"
    fights = [fought("fast-r", sheet, seed) for seed in range(8)]
    assert {len(attacks(fight)) for fight in fights} == {0, 1}
    assert not any("rolls" in fight.log() for fight in fights)
    assert any("a roll of 1d2 is not 1 (it is 2)" in fight.log(explain=True) for fight in fights)


def test_the_rulesets_tactics_are_defaults_as_far_as_a_sheet_can_use_them():
    usual = {"target": "first", "weapon": "Dagger", "plan": [{"do": "attack", "with": "Longsword", "target": "Imp"}]}
    assert attacks(fought("fast-r", "{}", tactics=usual)) == [("Orc", "Mace")]
    assert attacks(fought("fast-r", "weapons: [Mace, Longsword]", tactics=usual)) == [("Imp", "Longsword")]
    sheet = "{weapons: [Mace, Longsword, Dagger], tactics: {plan: []}}"
    assert attacks(fought("fast-r", sheet, tactics=usual)) == [("Orc", "Dagger")]
    hurt = "{body: 15, max_body: 20, fate_points: 3}"
    assert "Surge" in fought("fast-r", hurt, tactics={"surge_below": 18}).log()


def test_a_sheet_drops_the_steps_of_its_creature_that_it_has_no_weapon_for():
    archer = {"weapons": ["Dagger"], "tactics": {"plan": [{"do": "attack", "with": "Dagger"}]}}
    assert attacks(fought("fast-r", "{like: Archer, tactics: {target: Orc}}", creatures={"Archer": archer})) == [
        ("Orc", "Mace")
    ]


@pytest.mark.parametrize("game", GAMES)
def test_the_best_weapon_follows_the_house_rules(game):
    sheet = arms(game, ("Pin", "1d6"), ("Maul", "5d6")) + "\ntactics: {weapon: Best, target: first}"
    rules = "{Big: {when: damage_taken, if: self has big and weapon.name is Maul, then: {multiply: 0}}}"
    sheet = sheet.replace("1d6", "4d6" if game == "d6" else "1d6")
    assert attacks(fought(game, sheet, rules=rules)) == [("Orc", "Maul")]
    assert attacks(fought(game, sheet, rules=rules, others={"Orc": {"tags": ["big"]}})) == [("Orc", "Pin")]


def test_the_best_weapon_counts_every_target_and_gives_way_when_it_is_forbidden():
    sheet = arms("fast-r", ("Axe", 8), ("Bomb", 6, "area: true")) + "\ntactics: {weapon: best, target: first}"
    assert attacks(fought("fast-r", sheet))[0] == ("Orc", "Bomb")
    assert attacks(fought("fast-r", sheet, others={"Imp": {"status": "dead"}})) == [("Orc", "Axe")]
    rules = "{Fuse: {when: action, if: weapon.name is Bomb and round < 2, then: {forbid: it is not lit}}}"
    assert [weapon for _, weapon in attacks(fought("fast-r", sheet, rules=rules, rounds=2))] == ["Axe", "Bomb", "Bomb"]


def test_finding_the_best_leaves_the_fights_dice_alone():
    sheet = arms("fast-r", ("Pin", 1), ("Maul", "2d6")) + "\ntactics: {weapon: %s}"
    assert fought("fast-r", sheet % "best", rounds=5).log() == fought("fast-r", sheet % "Maul", rounds=5).log()


def test_a_weapon_called_best_is_meant():
    assert (
        attacks(fought("fast-r", arms("fast-r", ("Axe", 9), ("Best", 1)) + "\ntactics: {weapon: best}"))[0][1] == "Best"
    )


def test_the_table_of_harm_is_near_the_exact_figures():
    written = built("fast-r", arms("fast-r", ("Axe", 12)), others={"Orc": {"count": 2}, "Imp": {"body": 10}})
    orcs, imp = harm_table(setup_of(load_encounter(written)))
    exact = sum(attack + 3 > defense + 1 for attack in range(20) for defense in range(20)) / 400
    assert orcs[:3] == (("Ann",), "Axe", ("Orc 1", "Orc 2"))
    assert orcs.harm.hits == pytest.approx(exact, abs=0.05)
    assert (orcs.harm.damage, orcs.harm.fells) == (pytest.approx(orcs.harm.hits * 10), 0)
    assert imp.harm.fells == imp.harm.hits


@pytest.mark.parametrize("game", GAMES)
def test_another_process_would_fight_the_same(game):
    sheet = arms(game, ("Pin", "3d6"), ("Maul", "3d6+1")) + "\ntactics: {weapon: best, plan: [{do: mend, target: Bo}]}"
    loaded = load_encounter(built(game, sheet, rounds=6, actions=MEND))
    figures = [simulate(each, fights=10, seed=1).as_dict() for each in (loaded, pickle.loads(pickle.dumps(loaded)))]
    assert figures[0] == figures[1] and figures[0]["combatants"]["Ann"]["damage_dealt"]["value"] > 0


def test_what_is_used_and_spent_is_counted_and_the_rest_has_its_line():
    sheet = "{weapons: [Mace, Dagger], tactics: {plan: [{do: mend, target: self}]}}"
    rules = "{Drain: {when: round_end, then: [{gain: seen}, {reset: seen}]}}"
    setup = setup_of(load_encounter(built("fast-r", sheet, rules, rounds=3, actions=MEND)))
    engine = setup.fight_out(0, logged=False)
    ann, bo = engine.fight["Ann"], engine.fight["Bo"]
    assert engine.scores[ann].spent == {"luck": 2}
    unused = {
        who.name: [each for each in resources_of(setup.rules, who.sheet) if not each.is_used(engine.scores[who])]
        for who in (ann, bo)
    }
    assert [each[:2] for each in unused["Bo"]] == [("action", "mend"), ("counter", "luck")]
    assert unused["Bo"][0].line == "tactics: {plan: [{do: mend, target: side}]}"
    (dagger,) = unused["Ann"]
    assert attacks(fought("fast-r", f"weapons: [Mace, Dagger]\n{dagger.line}", actions=MEND))[0][1] == "Dagger"


@pytest.mark.parametrize("tactics", ["{target: Imp}", "{plan: [{do: move}, {do: attack, target: imp}]}"])
def test_tactics_last_through_a_renaming_a_change_a_save_and_an_undo(tactics, tmp_path):
    save = tmp_path / "game.yaml"
    with session("fast-r", sheets={"Ann": own(f"tactics: {tactics}")}, keys={"save": save}) as table:
        for line in ("rename Imp Snik", "rename Orc Imp", "set Ann armor 5", "auto Ann", "end"):
            table.line(line)
    with Session.open(save) as table:
        table.auto("Ann")
        assert attacks(table.fight) == [("Snik", "Mace")] * 2
        for _ in range(6):
            table.undo()
        table.auto("Ann")
        assert attacks(table.fight) == [("Imp", "Mace")]


def test_the_gm_is_told_why_and_the_players_are_not():
    table = session("fast-r", sheets={"Orc": own("tactics: {plan: [{do: pass, if: round > 5}, {do: attack}]}")})
    events = table.auto("Orc").events
    assert [event.taken for event in events if event.type == "tactic_considered"] == [False, True]
    assert "Orc passes over 'pass, if the round number is more than 5'" in table.line("why").text
    assert "round number" not in str(table.view("players")) and "follows" not in str(table.view("players"))


def test_a_question_in_the_middle_does_not_tell_the_reasons_twice():
    table = session("fast-r", sheets={"Orc": own("tactics: {target: Ann}")}, keys={"real_dice": ["party"]})
    table.auto("Orc")
    while table.question:
        table.answer("t30!")
    assert [event.type for event in table.fight.events].count("tactic_considered") == 1


def test_a_target_who_is_not_there_is_refused_at_the_table():
    table = session("fast-r")
    with pytest.raises(Refused, match="unknown target 'Impp'; did you mean 'Imp'"):
        table.line("set Ann target Impp")
    table.line("set Ann target Imp")
    table.auto("Ann")
    assert attacks(table.fight) == [("Imp", "Mace")]
