"""What is wrong in tactics is told before any fight, with its line and a fix."""

import pytest

from roundkeeper import validate

ENCOUNTER = """\
ruleset:
  extends: fast-r
  actions: {mend: {then: {heal: 5, who: target}}, rally: {then: {heal: 1}}}
sides:
  foes: {Orc: {body: 9}}
  party:
    Ann:
      role: pc
      body: 9
      skills: {Melee: 1}
      weapons: [Mace]
      tactics: %s
"""
MISTAKES = {
    "{plan: [{do: attack, with: Mase}]}": "did you mean 'Mace'",
    "{plan: [{do: attack, with: Dagger}]}": "Ann has no Dagger; add it to `weapons`",
    "{weapon: bets}": "did you mean 'best'",
    "{plan: [{do: atack}]}": "unknown verb 'atack'; did you mean 'attack'",
    "{plan: [{do: leave}]}": "a step of the GM's",
    "{plan: [{with: Mace}]}": "`do` is missing",
    "{plan: [attack]}": "such as {do: attack",
    "{plan: [{do: attack, wher: each.body < 5}]}": "did you mean 'where'",
    "{plan: [{do: attack, where: each.bdy < 5}]}": "did you mean 'each.body'",
    "{plan: [{do: attack, if: each.body < 5}]}": "`each` is known only within",
    "{plan: [{do: attack, if: attack.total > 5}]}": "not known in a plan",
    "{plan: [{do: attack, having: castor}]}": "unknown tag or condition 'castor'",
    "{plan: [{do: attack, lowest: each.body, highest: each.body}]}": "keep one",
    "{plan: [{do: attack, target: fose}]}": "did you mean 'foes'",
    "{plan: [{do: attack, target: weakest}]}": "beside `plan`",
    "{plan: [{do: attack, target: attacker}]}": "there is no attacker",
    "{plan: [{do: mend}]}": "say whom to aim mend at",
    "{plan: [{do: mend, target: side, with: Mace}]}": "unknown key for `mend` in a plan: 'with'",
    "{plan: [{do: rally, target: side}]}": "rally has no target",
    "{plan: [{do: surge, if: target.body < 3}]}": "surge has no target to test",
    "{plan: [{do: check}]}": "`skill` is missing",
    "{target: wekest}": "did you mean 'weakest'",
    "{target: [Orc]}": "must be text",
}


@pytest.mark.parametrize("tactics", MISTAKES)
def test_a_mistake_gets_one_finding_on_its_line(tactics):
    (finding,) = validate(text=ENCOUNTER % tactics)
    assert (finding.severity, finding.line) == ("error", 12) and MISTAKES[tactics] in finding.message


@pytest.mark.parametrize(
    ("tactics", "told"),
    [
        ("{plan: [{do: brethe}]}", "did you mean 'breathe'"),
        ("{plan: [{do: breathe, if: self.bdy < 3}]}", "did you mean 'self.body'"),
        ("{weapon: Mase}", "did you mean 'Mace'"),
        ("{wepon: best}", "did you mean 'weapon'"),
    ],
)
def test_a_rulesets_tactics_are_checked_with_no_fight(tactics, told):
    (finding,) = validate(text=f"extends: fast-r/monsters\ntactics: {tactics}\n")
    assert finding.line == 2 and told in finding.message
