"""`choose`, `ask`, `repeat`, `up_to`, and the facts of a roll's faces."""

import pytest

from roundkeeper import Refused, RoundkeeperError, Session
from roundkeeper.files.loading import load_rules
from roundkeeper.files.rules.rulebook import handout
from support.house_fights import GAMES, counts, findings, hit, own, ruleset, session, start

both_games = pytest.mark.parametrize("game", GAMES)
OPTIONS = "{Dear: {spend: luck, amount: 9}, Big: [{spend: luck}, {gain: seen, amount: 5}], Small: {gain: seen}}"


def act(game, effects, sheets=None, **keys):
    fight = start(game, sheets=sheets, actions=own(f"go: {{then: {effects}}}"))
    fight.do("go", by="Ann", force=True, **keys)
    return fight


@both_games
def test_each_chooser_is_asked_among_what_it_can_pay_for(game, tmp_path):
    actions = own(f"go: {{then: {{choose: {OPTIONS}, who: side}}}}")
    with session(game, sheets={"Bo": {"luck": 0}}, keys={"save": tmp_path / "game.yaml"}, actions=actions) as table:
        table.do("go", by="Bo", force=True)
        assert (table.question.who, table.question.options) == ("Ann", ("Big", "Small"))
        table.answer("big")
        table.undo()
        table.redo()
    with Session.open(tmp_path / "game.yaml") as table:
        assert counts(table.fight) == {"Ann": 5, "Bo": 1} and "Ann chooses Big (go)." in table.fight.log()


@both_games
def test_without_an_answer_it_is_the_first_that_can_be_paid_for(game):
    assert counts(act(game, f"{{choose: {OPTIONS}}}")) == {"Ann": 5}
    assert counts(act(game, f"{{choose: {OPTIONS}}}", use=["go=Small"])) == {"Ann": 1}
    with pytest.raises(Refused, match="needs 9"):
        act(game, "[{gain: seen}, {choose: {A: {spend: luck, amount: 9}, B: {spend: luck, amount: 8}}}]")


@both_games
def test_a_foes_choice_is_not_put_to_the_players(game):
    table = session(game, actions=own(f"go: {{then: {{choose: {OPTIONS}}}}}"))
    table.do("go", by="Orc", force=True)
    assert "Small" not in str(table.view("players"))
    table.answer("Small")
    assert "Small" not in str(table.view("players"))


@both_games
def test_a_number_is_asked_for_and_an_automatic_fight_takes_the_usual_one(game):
    effects = "[{ask: points, up_to: self.luck + 2, usually: 3}, {gain: seen, amount: points}]"
    assert counts(act(game, effects)) == {"Ann": 3}
    table = session(game, actions=own(f"go: {{then: {effects}}}"))
    table.do("go", by="Ann", force=True)
    assert table.question.text == "go: how many points for Ann? (0 to 4)"
    with pytest.raises(Refused):
        table.answer("5")
    table.answer("1")
    assert counts(table.fight) == {"Ann": 1}


@both_games
def test_a_repeat_ends_when_it_cannot_be_paid_for_or_at_the_limit(game):
    assert counts(act(game, "{repeat: 5, then: [{spend: luck}, {gain: seen}]}")) == {"Ann": 2}
    with pytest.raises(RoundkeeperError, match="past the limit of 100,000 triggers"):
        act(game, "{repeat: 1000000000, then: {gain: seen}}")


@both_games
@pytest.mark.parametrize(
    ("effect", "chosen"),
    [
        ("{gain: seen, who: others, up_to: 2}", ["Bo", "Orc"]),
        ("{gain: seen, who: others, highest: each.luck, up_to: self.luck}", ["Bo", "Imp"]),
        ("{for_each: others, highest: each.luck, up_to: 1, then: {gain: seen, who: each}}", ["Imp"]),
    ],
)
def test_up_to_takes_the_first_few(game, effect, chosen):
    assert list(counts(act(game, effect, {"Imp": {"luck": 7}}))) == chosen


@pytest.mark.parametrize(
    ("fact", "value"), [("highest_die", 4), ("lowest_die", 3), ("dice_thrown", 4), ("matching_dice", 2)]
)
def test_the_faces_of_a_roll_are_read_or_else_asked_for(fact, value):
    fight = start("d6", f"R: {{when: after_attack, then: {{gain: seen, amount: attack.{fact}}}}}")
    hit(fight)
    hit(fight, by="Bo", target="Imp", dice={"attack": {"total": 16}}, use=[f"{fact}=1"])
    assert counts(fight) == {"Ann": value, "Bo": 1}


@pytest.mark.parametrize(
    ("effects", "said"),
    [
        ("{if: self has prone, then: {add: 1}, else: {add: 2}}", "if you are prone, add 1; otherwise, add 2"),
        ("{for_each: foes, lowest: each.body, then: {give: prone, who: each, now: true}}",
         "for each foe in order of their Body, lowest first: they are now prone (at once)"),
        ("{add: 'count(allies, each has big)'}", "add the number of your allies who have the tag big"),
        ("{repeat: 2, then: {damage: 1d4, armor: true}}", "do this 2 times: you take 1d4 damage, less armor"),
        ("{choose: {Up: {add: 1}, Down: {add: -1}}}", "you choose one (Up: add 1; or Down: subtract 1)"),
        ("[{ask: points, up_to: 5}, {assign: luck, to: points}]",
         "choose the points, from 0 to 5, then set your luck to the points"),
        ("{next: allies}", "choose an ally who has an action left to act next"),
    ],
)  # fmt: skip
def test_they_are_worded(effects, said):
    (rule, *_) = handout(load_rules(ruleset("fast-r", f"R: {{when: damage_roll, then: {effects}}}")))
    assert rule["words"] == f"On your damage roll: {said}."


@pytest.mark.parametrize(
    ("effects", "message"),
    [
        ("{ask: points}", "`ask` needs `up_to`"),
        ("{ask: round, up_to: 2}", "already means something"),
        ("{repeat: 2}", "`repeat` needs `then`"),
        ("{repeat: -2, then: {add: 1}}", "cannot be negative"),
        ("{choose: {A: {gain: lukc}}}", "did you mean 'luck'?"),
    ],
)
def test_a_mistake_gets_one_finding_with_a_fix(effects, message):
    (found,) = findings("fast-r", f"R: {{when: attack_roll, then: {effects}}}")
    assert message in found
