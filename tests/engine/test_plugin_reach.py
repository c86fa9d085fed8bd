"""What a game of another sort needs, each shown by a small plugin."""

import pytest

from roundkeeper import (
    Action,
    Declaration,
    Fact,
    RoundkeeperError,
    Session,
    Step,
    Tally,
    hookimpl,
    load_encounter,
    simulate,
    testing,
)
from support.house_fights import HIT, encounter


def loaded(plugin, rules="{}"):
    return load_encounter(encounter("fast-r", rules), plugins=[plugin])


def strike(fight, dice=None, **keys):
    return fight.do("attack", by="Ann", target="Orc", dice=HIT["fast-r"] | (dice or {}), **keys)


class Soak:
    def __init__(self, skill):
        self.skill = skill

    @hookimpl
    def declare(self):
        return Declaration(moments={"soak": "A roll to shrug off damage."})

    @hookimpl
    def damage_taken(self, fight, subject, attack, tally):
        soak = Tally("soak", subject)
        soak.start("1d4", "Vigor", skill=self.skill)
        tally.add(-fight.roll(soak, attack), "soak")


@pytest.mark.parametrize(
    ("skill", "rule", "faces", "taken"),
    [
        (None, "when: soak, if: weapon.name is Mace, then: {add: 2}", [1], 2),
        (None, "when: soak, after_roll: true, if: roll.natural == 1, then: {reroll: new}", [1, 4], 1),
        (None, "when: soak, watch: allies, then: {add: 1}", [1], 3),
        (None, "when: skill_roll, if: self.name is Orc, then: {add: 2}", [1], 4),
        ("Vigor", "when: skill_roll, if: self.name is Orc, then: {add: 2}", [1], 2),
    ],
)
def test_house_rules_reach_a_plugins_roll(skill, rule, faces, taken):
    strike(loaded(Soak(skill), f"R: {{{rule}}}").start(1), {"soak": faces}, expect={"Orc.pending": taken})


def test_no_rule_may_take_the_name_of_such_a_roll():
    with pytest.raises(RoundkeeperError, match="one of this game's rolls"):
        loaded(Soak(None), "Soak: {when: soak, then: {add: 1}}")


class Locations:
    PLACES = ("body", "head", "legs")

    @hookimpl
    def declare(self):
        place = Fact("place", lambda fight, attack: attack.state.get("place"), "Where it hit.", "name", self.PLACES)
        return Declaration(attack_facts=[place], choices=["Aim"])

    @hookimpl
    def attack_result(self, fight, subject, attack):
        if attack.hit:
            attack.state["place"] = fight.choose(subject, "Aim", "Where does the blow fall?", self.PLACES, "legs")


HEAD = "Head: {when: after_damage, if: attack.place is head, then: {give: prone}}"


def test_a_question_is_asked_in_its_own_words_and_its_answer_is_a_fact_that_is_saved(tmp_path):
    path = tmp_path / "game.yaml"
    with Session.start(loaded(Locations(), HEAD), seed=1, save=path) as table:
        strike(table)
        assert (table.question.who, table.question.options) == ("Ann", Locations.PLACES)
        assert table.question.text.startswith("Where does the blow fall?")
        table.answer("2")
    with Session.open(path, plugins=[Locations()]) as table:
        table.do("end_round")
        assert list(table.fight["Orc"].conditions) == ["prone"]
        table.undo(), table.undo(), table.redo(), table.redo()
        assert table.question is None
        assert list(table.fight["Orc"].conditions) == ["prone"]


@pytest.mark.parametrize(("use", "place"), [(["Aim=Head"], "head"), (["Ann.Aim = body"], "body"), ([], "legs")])
def test_a_script_answers_or_leaves_it_to_the_advice(use, place):
    strike(loaded(Locations()).start(1), use=use, expect={"attack.place": place})


def test_an_answer_that_is_no_option():
    with pytest.raises(RoundkeeperError, match="unknown answer 'haed'; did you mean 'head'"):
        strike(loaded(Locations()).start(1), use=["Aim=haed"])


def test_a_fact_of_an_attack_is_checked_like_any_other():
    with pytest.raises(RoundkeeperError, match="did you mean 'head'"):
        loaded(Locations(), HEAD.replace("is head", "is haed"))


def test_a_plugin_rerolls():
    class Bennies:
        @hookimpl
        def after_roll(self, fight, attack, tally):
            if tally.purpose == "attack" and tally.natural < 5:
                fight.reroll(tally, "Benny", "higher", attack)

    fight = loaded(Bennies()).start(1)
    strike(fight, {"attack": [2, 15]}, expect={"attack.natural": 15})
    assert "18 (Benny set aside 5)" in fight.log()


def test_a_plugin_hears_of_a_hit_for_no_damage():
    class Shaken:
        @hookimpl
        def after_attack(self, fight, attack):
            if attack.hit and not attack.damage.taken:
                fight.note(f"{attack.target.name} is shaken.")

    fight = loaded(Shaken()).start(1)
    strike(fight, {"damage": [1, 1]})
    assert fight.log().endswith("Orc is shaken.")


class RollUnder:
    @hookimpl(trylast=True)
    def before_roll(self, tally):
        if tally.purpose in ("attack", "check"):
            tally.set("1d100", "Percentile")
            tally.against = 70
        elif tally.purpose == "defense":
            tally.set(0, "none")

    @hookimpl
    def attack_hits(self, attack):
        return attack.total <= 70

    @hookimpl
    def check_passes(self, tally):
        return tally.total <= tally.against

    @hookimpl
    def word_result(self, tally):
        return f"{tally.total} against {tally.against}" if tally.against else None


def test_a_roll_under_game_words_its_results_for_the_gm_and_the_players():
    table = Session.start(
        loaded(RollUnder(), "Save: {when: turn_end, then: {check: Dodge, pass: {gain: seen}}}"), seed=1
    )
    text = table.do("attack", by="Orc", target="Ann", dice={"attack": 43, "damage": [1, 2], "check": 12}).text
    assert "Orc attacks Ann with Mace: 43 against 70, a hit." in text
    assert "Orc rolls Dodge for Save: 12 against 70, passes." in text
    assert table.fight["Orc"].counters["seen"] == 1
    assert "43 against 70" in str(table.view("players")["log"])


class Spells:
    @hookimpl
    def declare(self):
        def zap(fight, step):
            fight.damage(step.target, 3, "Zap")

        def chant(fight, step):
            fight.note(f"{step.by.name} chants.", step.by)
            zap(fight, step)

        return Declaration(
            actions=[Action(each.__name__, each, "A spell.", target="required") for each in (zap, chant)]
        )


@pytest.mark.parametrize(("verb", "opening"), [("zap", "Ann uses an action: zap."), ("chant", "Ann chants.")])
def test_the_log_says_who_took_an_action_unless_the_plugin_does(verb, opening):
    session = Session.start(loaded(Spells()), seed=1)
    session.do("start_round")
    told = session.do(verb, by="Ann", target="Orc").lines
    assert [line.text for line in told] == [opening, "Zap: 3 damage: Orc will take 3."]
    assert opening in session.export("players' log")


def test_a_failed_assertion_shows_what_an_attack_was():
    fight = testing.duel("fast-r", Ann={"body": 9, "weapons": ["Mace"]}, Orc={"body": 9})
    attack = testing.strike(fight, "Ann", "Orc", attack=20, defense=1, damage=[1, 2])
    assert repr((attack, attack.damage)) == "(<Attack by Ann on Orc, a hit>, <Damage to Orc from Mace, 3 taken>)"
    assert "Details" not in repr(fight["Ann"].sheet)


def test_the_damage_of_a_plugins_action_counts_as_its_actors():
    sides = {"party": {"Ann": {"body": 9, "tactics": {"plan": [{"do": "zap", "target": "Orc"}]}}}}
    fight = {"ruleset": "fast-r", "sides": sides | {"foes": {"Orc": {"body": 9}}}, "max_rounds": 1}
    assert simulate(load_encounter(fight, plugins=[Spells()]), 2, seed=1).combatants["Ann"]["damage_dealt"].value == 3


def declaring(**parts):
    class Plugin:
        @hookimpl
        def declare(self):
            return Declaration(**parts)

    return Plugin()


@pytest.mark.parametrize(("use", "told"), [("damage", "7 damage"), ("heal", "will heal 7"), ("report", "rolls Zap: 7")])
def test_a_tally_that_a_plugin_has_not_rolled_is_rolled_for_it(use, told):
    def zap(fight, step):
        tally = Tally("zap", step.by)
        tally.start("2d6", "Zap")
        getattr(fight, use)(*[step.by] * (use != "report"), tally, "Zap")

    fight = loaded(declaring(actions=[Action("zap", zap, "A spell.")], purposes=["zap"])).start(1)
    fight.do("zap", by="Ann", dice={"zap": [3, 4]})
    assert told in fight.log()


@pytest.mark.parametrize(
    ("parts", "fault"),
    [
        (
            {"actions": [Action("zap", lambda fight: None, "")]},
            r"`perform` must be a function that takes \(fight, step",
        ),
        ({"actions": [Action("zap", print, "", is_weighed=False)]}, r"`is_weighed` must be a function"),
        ({"actions": [Action("zap", print, "", check=True)]}, r"`check` must be a function"),
        ({"actions": [Action("zap", print, "", range="far")]}, r"`range` must be a whole number"),
        ({"facts": [Fact("mood", lambda who: 1, "")]}, r"`read` must take the fight"),
        ({"facts": [Fact("mood", lambda fight, who: 1, "", keyed=True)]}, r"`read` must take the fight"),
    ],
)
def test_a_function_that_could_not_be_called_is_refused_as_the_plugin_loads(parts, fault):
    with pytest.raises(RoundkeeperError, match=fault):
        loaded(declaring(**parts))


def test_a_plan_that_gives_one_target_in_place_of_a_list_is_told_so():
    class Planner:
        @hookimpl
        def plan_turn(self, fight, subject):
            yield Step("attack", subject, fight.foes(subject)[0])

    with pytest.raises(RoundkeeperError, match="targets as a list"):
        loaded(Planner()).start(1).finish()


def test_half_a_counter_is_refused_at_the_table_since_no_saved_game_could_hold_it():
    halve = Action("halve", lambda fight, step: fight.gain(step.by, "fate_points", 0.5, "Luck"), "")
    session = Session.start(loaded(declaring(actions=[halve])))
    with pytest.raises(RoundkeeperError, match=r"Ann's fate_points .*\.5; it must be a whole number"):
        session.do("halve", by="Ann")
    assert not session.history
