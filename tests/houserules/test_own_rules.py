"""A sheet's traits, actions and values; a side's counters; extra actions; and summoning."""

import pytest

from roundkeeper import Refused, RoundkeeperError, Session, load_encounter, simulate
from support.house_fights import GAMES, counts, encounter, hit, own, session, start

RAT = {"fast-r": {"body": 4, "skills": {"Melee": 0}, "weapons": ["Mace"]}, "d6": {}}
PIPE = own("pipe: {use_if: round == 1, then: {summon: Rat, amount: 1d3}}")
EAGER = own("traits: {Eager: {when: turn_start, then: {gain: seen}}}")


@pytest.mark.parametrize("game", GAMES)
def test_a_trait_fires_only_for_its_owner(game):
    fight = start(game, sheets={"Bo": EAGER})
    for name in ("Ann", "Bo", "Orc"):
        fight.do("pass", by=name, force=True)
    assert counts(fight) == {"Bo": 1}


def test_a_trait_at_skill_roll_is_the_rollers():
    handy = own("traits: {Handy: {when: skill_roll, then: {gain: seen}}}")
    fight = start("d6", sheets={"Ann": handy, "Bo": handy | {"wounds": "wounded"}})
    fight.do("first_aid", by="Ann", target="Bo")
    assert counts(fight) == {"Ann": 1}


def test_a_sheets_trait_replaces_its_creatures_whole():
    creatures = {
        "Rat": own(
            "traits: {Eager: {when: turn_start, then: {gain: luck}}, Other: {when: turn_end, then: {gain: seen}}}"
        )
    }
    fight = start("d6", sheets={"Bo": EAGER | {"like": "Rat"}}, creatures=creatures)
    fight.do("pass", by="Bo", force=True, expect={"Bo.seen": 2, "Bo.luck": 2})


def test_off_removes_a_trait_from_any_depth_of_like_and_stays_off_in_a_saved_game(tmp_path):
    creatures = {"Rat": EAGER, "Big Rat": {"like": "Rat"}, "Lazy Rat": {"like": "Rat", "traits": {"eager": "off"}}}
    sheets = {
        "Ann": {"like": "Big Rat", "traits": {"Eager": "off"}},
        "Bo": {"like": "Lazy Rat"},
        "Orc": {"like": "Big Rat"},
        "Imp": {"like": "Rat"},
    }
    with session("d6", sheets=sheets, keys={"save": tmp_path / "game.yaml"}, creatures=creatures) as table:
        table.do("set", who="Imp", sheet={"traits": {"Eager": "off"}})
    with Session.open(tmp_path / "game.yaml") as table:
        for name in sheets:
            table.do("pass", by=name, force=True)
        assert counts(table.fight) == {"Orc": 1}


def test_a_newcomer_brings_rules_that_the_fight_has_never_seen(tmp_path):
    sheet = EAGER | {"body": 5} | own("actions: {howl: {then: {damage: 1d4, who: foes}}}")
    with session("fast-r", keys={"save": tmp_path / "game.yaml"}) as table:
        table.do("join", side="foes", sheets={"Wolf": sheet})
        table.do("set", who="Ann", sheet=own("traits: {Tough: {when: damage_taken, then: {add: -1}}}"))
        assert "howl" in table.options("Wolf")
        assert "howl" not in table.options("Ann")
    with Session.open(tmp_path / "game.yaml") as table:
        table.line("Wolf howls howl=3")
        assert [table.fight[name].pending for name in ("Ann", "Bo")] == [2, 3]
        assert counts(table.fight) == {"Wolf": 1}
        for _ in range(3):
            table.undo()
        assert "Wolf" not in table.fight


def test_a_creatures_own_action_takes_the_place_of_everyones():
    fight = start(
        "fast-r",
        sheets={"Bo": own("actions: {Shout: {then: {gain: seen, amount: 5}}}")},
        actions=own("shout: {then: {gain: seen}}"),
    )
    for name in ("Ann", "Bo"):
        fight.do("shout", by=name)
    assert counts(fight) == {"Ann": 1, "Bo": 5}


@pytest.mark.parametrize(("area", "targets"), [(True, "Orc and Imp"), (1, "Orc")])
def test_tactics_aim_an_area_action_at_as_many_foes_as_it_takes(area, targets):
    action = own("{use_if: round == 1, then: {gain: seen, who: targets}}") | {"area": area}
    fight = start("fast-r", sheets={"Ann": {"actions": {"roar": action}}})
    fight.finish()
    assert f"Ann uses an action on {targets}: roar." in fight.log()


def test_an_action_without_area_refuses_several_targets():
    fight = start("fast-r", actions=own("roar: {then: {gain: seen, who: targets}}"))
    with pytest.raises(Refused, match="takes 1 target, not 2"):
        fight.do("roar", by="Ann", target=["Orc", "Imp"])


def test_values_have_defaults():
    sheets = {"Ann": {"values": {"Might": 2}, "weapons": [{"name": "Mace", "values": {"might": 10}}]}}
    fight = start(
        "fast-r", "R: {when: damage_roll, then: {add: self.might + weapon.might}}", sheets, values={"might": 1}
    )
    hit(fight, expect={"damage.total": 19})
    hit(fight, by="Bo", expect={"damage.total": 9})


class TestSideCounters:
    def start(self, **keys):
        return start("fast-r", side_counters={"pool": 1}, **keys)

    def test_a_side_gains_once_however_many_are_named(self):
        fight = self.start()
        fight.do("gm", who="Ann", then={"gain": "pool", "who": "everyone", "amount": 2})
        assert set(counts(fight, "pool").values()) == {3}

    def test_two_costs_see_each_other(self):
        with pytest.raises(Refused, match="Bo has 0 pool"):
            self.start().do("gm", who="Ann", then=[{"spend": "pool"}, {"spend": "pool", "who": "ally"}])

    def test_a_sheet_starts_it_and_newcomers_and_set_and_reset_keep_it_shared(self):
        fight = self.start(sheets={"Bo": {"pool": 4}})
        fight.do("gm", who="Ann", then={"spend": "pool"})
        fight.do("join", side="party", sheets={"Cy": {"body": 5}}, expect={"Cy.pool": 3, "Orc.pool": 1})
        fight.do("set", who="Cy", sheet={"pool": 0}, expect={"Ann.pool": 0})
        fight.do("gm", who="Ann", then={"reset": "pool"}, expect={"Cy.pool": 4})

    def test_the_games_own_counter_can_be_shared(self):
        fight = start("fast-r", side_counters={"fate_points": 3})
        fight.do("surge", by="Ann", expect={"Bo.fate_points": 0, "Orc.fate_points": 3})


def test_in_d6_an_extra_action_counts_as_declared():
    fight = start("d6", "Haste: {when: round_start, if: self.name is Ann, then: {extra_actions: 1}}")
    fight.do("start_round", expect={"Ann.declared": 2})
    fight.do("declare", by="Ann", actions=2, expect={"Ann.declared": 3, "Ann.actions_left": 3})
    fight.do("check", by="Ann", skill="Dodge", force=True, expect={"check.dice": "1D"})


def test_endless_actions_meet_a_limit():
    fight = start("fast-r", "More: {when: turn_end, then: {extra_actions: 1}}")
    with pytest.raises(RoundkeeperError, match=r"rule 'More' failed: Ann is past the limit of 200 actions"):
        fight.finish()


@pytest.mark.parametrize("game", GAMES)
def test_the_summoned_act_from_the_next_round_with_their_traits(game, tmp_path):
    keys = {"save": tmp_path / "game.yaml"}
    with session(game, keys=keys, creatures={"Rat": RAT[game] | EAGER}, actions=PIPE) as table:
        assert "Rat 1 and Rat 2 join party (pipe)." in table.do("pipe", by="Ann", force=True, dice={"pipe": 2}).text
        assert table.options("Rat 1")["pass"]["refused"].endswith("acts from the next round")
        table.do("end_round")
    with Session.open(keys["save"]) as table:
        table.do("start_round")
        assert table.fight["Rat 2"] in table.fight.order
        table.do("pass", by="Rat 2", force=True)
        assert counts(table.fight) == {"Rat 2": 1}
        for _ in range(4):
            table.undo()
        assert len(table.fight.combatants) == 4


def test_the_gm_can_summon():
    fight = start("fast-r", creatures={"Rat": RAT["fast-r"] | EAGER})
    fight.do("gm", who="Orc", then={"summon": "rat"}, expect={"Rat 1.side": "foes"})
    fight.do("pass", by="Rat 1", expect={"Rat 1.seen": 1})


def test_a_simulation_counts_the_summoned_in_one_row_and_they_help():
    plain = encounter("fast-r", creatures={"Rat": RAT["fast-r"] | {"body": 30}})
    piped = encounter("fast-r", sheets={"Ann": {"actions": PIPE}}, creatures=plain["ruleset"]["creatures"])
    without, with_rats = (simulate(load_encounter(each), 100, seed=1) for each in (plain, piped))
    assert list(with_rats.combatants) == ["Ann", "Bo", "Orc", "Imp", "Rat (summoned by party)"]
    assert with_rats.wins["party"].low > without.wins["party"].high


def test_summons_that_summon_meet_the_limit():
    rat = {"body": 10**6} | own("traits: {Breed: {when: round_start, then: {summon: Rat}}}")
    fight = start(
        "fast-r",
        sheets={"Ann": {"like": "Rat", "body": 10**6, "weapons": []}, "Bo": {"weapons": []}},
        creatures={"Rat": rat},
    )
    with pytest.raises(RoundkeeperError, match="'Breed' failed: it is past the limit of 1,000 combatants"):
        fight.finish()


def test_a_creature_that_is_not_in_the_fight_costs_nothing():
    setup = load_encounter(encounter("fast-r", creatures={"Rat": RAT["fast-r"] | EAGER}))
    assert simulate(setup, 2, seed=1).rules == {}
