"""What players decide for themselves: the round's opening, their defense and their optional rules."""

import random
from contextlib import suppress

import pytest

from roundkeeper import Refused, Session
from roundkeeper.session import Preferences

D6 = """
ruleset:
  extends: [d6/character-points, d6/fate-points]
sides:
  party:
    Ann: {role: pc, skills: {Blaster: 5D, Dodge: 4D, First Aid: 9D}, weapons: [Blaster Pistol],
      attributes: {Perception: 20D, Strength: 20D}}
    Bo: {role: pc, skills: {Blaster: 3D, Dodge: 3D}, weapons: [Blaster Pistol], wounds: wounded}
  foes:
    Guard: {skills: {Blaster: 4D, Dodge: 3D}, weapons: [Blaster Pistol], tactics: {actions: 2}}
"""
LURKER = "    Lurker: {hidden: true, skills: {Blaster: 4D}, weapons: [Blaster Pistol]}\n"
FAST_R = """
ruleset: {extends: [fast-r/fate-points, fast-r/luck]}
sides:
  party:
    Ayla: {role: pc, body: 10, max_body: 20, skills: {Melee: 3, Dodge: 5, Parry: 2}, weapons: [Mace]}
  foes:
    Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
"""


def seated(local, *names):
    gm = local.gm()
    gm.do("let_players_act", on=True)
    return gm, *map(local.phone, names)


def opened(local, *names):
    gm, *phones = seated(local, *names)
    gm.type("start")
    if gm.state["opening"]:
        gm.do("finish_opening")
    return gm, *phones


def with_points(encounter, name, counters):
    return encounter.replace(f"{name}: {{", f"{name}: {{counters: {counters}, ")


def question(page):
    return page.state["fight"]["question"]


def shoot_ann(gm, **dice):
    gm.do("step", verb="attack", by="Guard", targets=["Ann"], force=True, dice=dice)


def test_nobody_acts_until_everyone_has_answered_the_opening(room):
    gm, ann, bo = seated(room(D6), "Ann", "Bo")
    assert "start the round first" in gm.refusal("line", text="Guard attacks Ann").lower()
    gm.type("start")
    assert ann.state["opening"][0]["answers"][:2] == [["1", "Blaster 5D, Dodge 3D"], ["2", "Blaster 4D, Dodge 2D"]]
    assert [answer for answer, _ in ann.state["opening"][1]["answers"]] == ["1", "2"]
    assert ann.state["opening"][2] == {"name": "Guard", "question": "", "answers": []}
    stale = bo.state["stamp"]
    ann.do("opening", answer="2", round=1)
    assert "until Bo has answered" in ann.refusal("step", verb="attack", targets=["Guard"])
    assert "until Bo has answered" in gm.refusal("auto", names=["foes"])
    bo.do("opening", answer="1", round=1, stamp=stale)
    assert "nothing to answer" in bo.refusal("opening", answer="2", round=1)
    assert "until the GM has answered" in ann.state["acting"]["options"]["attack"]["refused"]
    gm.do("finish_opening")
    assert [gm.card(name)["columns"]["Declared"][0] for name in ("Ann", "Bo", "Guard")] == ["2", "1", "2"]
    ann.do("step", verb="attack", targets=["Guard"])


def test_the_gm_answers_for_a_phone_that_is_asleep(room):
    gm, _, _ = seated(room(D6), "Ann", "Bo")
    gm.do("auto", names=["foes"])
    assert "attacks" not in gm.log
    gm.do("opening", name="Ann", answer="3", round=1)
    gm.do("finish_opening")
    assert gm.card("Ann")["columns"]["Declared"] == "3 (3 left)"
    shoot_ann(gm)
    gm.do("answer", text="decline")
    assert "Guard attacks Ann" in gm.log


def test_a_hidden_foe_makes_no_difference_to_the_opening(room):
    gm, ann = seated(room(D6 + LURKER), "Ann")
    gm.type("start")
    assert "Lurker" in [each["name"] for each in gm.state["opening"]]
    for name in ("Ann", "Bo", "Guard"):
        gm.do("opening", name=name, answer="1", round=1)
    assert ann.state["acting"]["options"]["attack"]["refused"] is None
    gm.do("step", verb="attack", by="Lurker", targets=["Ann"], force=True)
    assert question(ann)["text"].startswith("Someone attacks Ann. How does Ann defend?")
    assert "Lurker" not in ann.received


@pytest.mark.parametrize(
    ("answer", "left", "has_dodged"), [("dodge", 1, True), ("decline", 1, False), ("spend an action", 0, True)]
)
def test_a_player_chooses_their_defense(room, answer, left, has_dodged):
    gm, ann, bo = opened(room(D6), "Ann", "Bo")
    shoot_ann(gm)
    assert question(ann)["options"] == ["dodge", "decline", "spend an action"]
    assert "no question is waiting" in bo.refusal("answer", text=answer).lower()
    ann.do("answer", text=answer)
    columns = ann.card("Ann")["columns"]
    assert (columns["Declared"], bool(columns["Dodges"])) == (f"1 ({left} left)", has_dodged)


@pytest.mark.parametrize(("answer", "left"), [("dodge\nFate Points", 0), ("dodge", 1), ("decline\nFate Points", 1)])
def test_a_rule_that_comes_before_the_dodge_is_asked_with_it(room, answer, left):
    gm, ann = opened(room(with_points(D6, "Ann", {"fate_points": 1})), "Ann")
    gm.do("real_dice", names=["Guard"], on=True)
    shoot_ann(gm)
    assert [rule for rule, _ in question(ann)["rules"]] == ["Fate Points"]
    ann.do("answer", text=answer)
    while question(gm):
        assert question(gm)["who"] == "Guard"
        gm.do("answer")
    assert ann.card("Ann")["counters"]["fate_points"] == left


def test_a_defense_is_kept_by_amending_and_in_an_example(room, tmp_path):
    local = room(D6)
    gm, ann = opened(local, "Ann")
    shoot_ann(gm)
    ann.do("answer", text="spend an action")
    before = gm.card("Ann")
    ann.do("stand_up")
    gm.do("amend", number=1, text="start")
    assert question(gm) is None
    assert gm.card("Ann") == before
    assert "Ann.defends=spend an action" in local.table.session.export("example")


def test_a_script_can_say_how_someone_defends(tmp_path):
    (file := tmp_path / "fight.yaml").write_text(D6)
    session = Session.start(file, seed=1)
    session.do("attack", by="Guard", target="Ann", force=True, use=["Ann.defends=spend an action"])
    assert session.fight["Ann"].actions_left == 0


def test_a_program_meets_no_new_question(tmp_path):
    (file := tmp_path / "fight.yaml").write_text(with_points(D6, "Ann", {"character points": 1}))
    session = Session.start(file, seed=1)
    session.do("attack", by="Guard", target="Ann", force=True, dice={"attack": {"total": 4}, "defense": {"total": 15}})
    assert session.question.options == ("yes", "no")
    assert set(session.view()["question"]) == {"who", "text", "options", "dice"}


def test_a_standing_defense_is_not_asked_and_outlasts_a_restart(room):
    local = room(D6)
    gm, ann = opened(local, "Ann")
    ann.do("standing", choice="defends", answer="decline")
    gm = local.restart().gm()
    shoot_ann(gm)
    assert question(gm) is None
    assert not gm.card("Ann")["columns"]["Dodges"]


def test_in_fast_r_the_skill_is_chosen_once_a_round(room):
    gm, ayla = opened(room(FAST_R), "Ayla")
    gm.do("auto", names=["Orc"])
    assert (question(ayla)["options"], question(ayla)["details"][1]) == (
        ["Dodge", "Parry"],
        "1d20+2, for the whole round",
    )
    ayla.do("answer", text="Parry")
    gm.do("step", verb="attack", by="Orc", targets=["Ayla"], force=True)
    assert question(ayla) is None
    assert ayla.card("Ayla")["columns"]["Next defense"].startswith("Parry")


def test_a_mis_tap_is_taken_back_until_dice_are_thrown(room):
    gm, ann = opened(room(D6), "Ann")
    gm.do("real_dice", names=["Guard", "Ann"], on=True)
    shoot_ann(gm)
    ann.do("answer", text="decline")
    assert "only the gm" in ann.refusal("cancel").lower()
    gm.do("go_back")
    ann.do("answer", text="dodge")
    gm.do("answer", total="12")
    assert question(ann)["dice"]
    assert "taken back" in ann.refusal("go_back")
    gm.do("cancel")
    ann.do("step", verb="attack", targets=["Guard"])
    ann.do("cancel")
    ann.do("step", verb="attack", targets=["Guard"])
    ann.do("answer", total="12")
    assert "only the gm" in ann.refusal("cancel").lower()


def test_the_panel_shows_the_dice_and_the_rules_that_can_be_settled(room):
    gm, ann = seated(room(with_points(D6, "Ann", {"fate_points": 1})), "Ann")
    gm.type("start")
    ann.do("opening", answer="2", round=1)
    gm.do("finish_opening")
    attack = {"verb": "attack", "by": "Ann", "targets": ["Guard"]}
    shown = ann.do("preview", **attack)["preview"]
    assert (shown["dice"], shown["terms"][:2], shown["chances"]) == ("4D", ["Blaster 5D", "- 1D (2 declared)"], [])
    assert [(rule["name"], rule["taken"]) for rule in shown["rules"]] == [("Fate Points", False)]
    assert shown["rules"][0]["words"].startswith("Doubles your skills. Take 1 from your fate points")
    assert ann.do("preview", **attack, chosen={"Fate Points": True})["preview"]["dice"] == "9D"
    ann.do("step", **attack, chosen={"Fate Points": True})
    assert question(ann) is None
    assert ann.card("Ann")["counters"]["fate_points"] == 0


def test_the_gm_sees_the_chance_to_hit(room):
    gm = room(FAST_R).gm()
    # d20+3 beats d20+5 in 153 of 400 throws.
    assert gm.do("preview", verb="attack", by="Orc", targets=["Ayla"])["preview"]["chances"][0]["percent"] in (35, 40)
    assert gm.lines == []


def test_what_remains_for_one_roll_is_asked_together(room):
    gm, ayla = opened(room(with_points(FAST_R, "Ayla", {"fate_points": 2, "luck": 1})), "Ayla")
    ayla.do("step", verb="attack", targets=["Orc"], chosen={"Fate before": False})
    assert [rule for rule, _ in question(ayla)["rules"]] == ["Luck", "Fate after"]
    assert "Choose among" in ayla.refusal("answer", text="Pluck")
    ayla.do("answer", text="Fate after\nLuck")
    assert ayla.card("Ayla")["counters"] == {"fate_points": 1, "luck": 0}
    gm.do("amend", number=1, text="start")
    assert (question(gm), gm.card("Ayla")["counters"]) == (None, {"fate_points": 1, "luck": 0})


def test_a_rule_is_set_to_always_or_never(room):
    _, ayla = opened(room(with_points(FAST_R, "Ayla", {"fate_points": 2, "luck": 1})), "Ayla")
    for rule, answer in {"Fate before": "always", "Fate after": "never", "Luck": "always"}.items():
        ayla.do("standing", choice=rule, answer=answer)
    assert "none of Ayla's" in ayla.refusal("standing", choice="Pluck", answer="never")
    ayla.do("step", verb="attack", targets=["Orc"])
    assert (question(ayla), ayla.card("Ayla")["counters"]) == (None, {"fate_points": 1, "luck": 0})


@pytest.mark.parametrize(("attack", "is_asked"), [(10, False), (12, True), (13, True), (14, False)])
def test_nothing_is_offered_that_cannot_change_the_result(room, attack, is_asked):
    gm = room(with_points(FAST_R, "Ayla", {"fate_points": 1})).gm()
    gm.do("standing", name="Ayla", choice="Fate before", answer="never")
    gm.type(f"Orc attacks Ayla attack=t{attack} defense=t11")
    assert bool(question(gm)) is is_asked


def test_a_rule_that_reads_the_margin_keeps_the_offer_open(room):
    encounter = with_points(FAST_R, "Ayla", {"fate_points": 1}).replace("fast-r/luck", "fast-r/margin-damage")
    gm = room(encounter).gm()
    gm.do("standing", name="Ayla", choice="Fate before", answer="never")
    gm.type("Orc attacks Ayla attack=t20 defense=t11")
    assert question(gm)["rules"][0][0] == "Fate after"


def test_a_player_acts_between_rounds_as_the_game_allows(room):
    _, ann = seated(room(D6), "Ann")
    assert [verb for verb, option in ann.state["acting"]["options"].items() if not option["refused"]] == ["first_aid"]
    assert "has not started the round" in ann.refusal("step", verb="attack", targets=["Guard"])
    assert ann.card("Bo")["health_steps"] == [2, 3]
    ann.do("step", verb="first_aid", targets=["Bo"])
    assert (ann.card("Bo")["health_steps"], ann.state["fight"]["in_round"]) == ([3, 3], False)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("encounter", "hero"), [(D6, "Ann"), (FAST_R, "Ayla")], ids=["d6", "fast-r"])
def test_whatever_is_answered_or_set_meanwhile_an_amendment_plays_the_same(tmp_path, encounter, hero, seed):
    points = {"fate_points": 9} | ({"character points": 20} if hero == "Ann" else {"luck": 9})
    encounter = with_points(encounter, hero, points).replace("d6/character", "d6/more-character")
    (file := tmp_path / "fight.yaml").write_text(encounter)
    lots, standing = random.Random(seed), {}
    session = Session.start(file, seed=seed, real_dice=[["foes"], [hero], []][seed % 3])
    session.preferences = Preferences([hero], {hero: standing})
    session.line("note first")

    def play(line):
        with suppress(Refused):
            session.line(line)
            while asked := session.question:
                rules = [rule for rule, _ in asked.rules if lots.random() < 0.5]
                for rule, _ in asked.rules:
                    standing[rule] = lots.choice(["", "", "always", "never"])
                session.answer("\n".join([*lots.sample(asked.options, bool(asked.options)), *rules]))

    foe = session.fight.combatants[-1].name
    for _ in range(3):
        standing.clear()
        play("start")
        if session.opening():
            session.finish_opening()
        for line in (f"{hero} attacks {foe} force", "auto foes", f"{foe} attacks {hero} force", "end"):
            play(line)
    before = session.view()["combatants"]
    assert session.fight[hero].counters != session.fight[hero].sheet.counters
    session.preferences = Preferences([hero], {})
    session.amend(1, "note amended")
    assert (session.question, session.view()["combatants"]) == (None, before)


PARTY = "Ayla: {role: pc, body: 10, skills: {Dodge: 5}}\n"
OF_THE_PARTY = "ruleset: fast-r/fate-points\nsides: {party: party.yaml, foes: {Orc: {body: 30}}}\n"


def test_a_hero_who_is_renamed_in_the_file_keeps_the_seat_the_dice_and_the_standing_answers(room):
    local = room(OF_THE_PARTY, files={"party.yaml": PARTY, "two.yaml": OF_THE_PARTY})
    gm, phone = seated(local, "Ayla")
    phone.do("real_dice", on=True)
    phone.do("standing", choice="Fate before", answer="never")
    (local.folder / "party.yaml").write_text(PARTY.replace("Ayla", "Grey"))
    gm.type("next two.yaml")
    assert (list(local.table.memory.seats), local.table.real_rollers()) == (["Grey"], ["Grey"])
    assert local.table.session.preferences == Preferences(("Grey",), {"Grey": {"Fate before": "never"}})


def test_keep_tells_the_gms_page_which_files_use_an_old_name(room):
    later = OF_THE_PARTY + "goals: {party: {lose: Ayla.fell}}"
    (gm := room(OF_THE_PARTY, files={"party.yaml": PARTY, "two.yaml": later}).gm()).type("rename Ayla Grey")
    assert "The name Ayla is still used in two.yaml" in str(gm.do("keep"))
