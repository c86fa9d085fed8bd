"""At a limit all is well, and past it the error names it. benchmarks/limits.py measures how quickly."""

import pytest

from roundkeeper import RoundkeeperError, load_encounter, validate
from roundkeeper.common import limits
from support.written_files import FOES, HERO, RULES, SCRIPT, saved

pytestmark = pytest.mark.usefixtures("cli")


def extending(levels):
    for level in range(1, levels):
        saved(f"extends: {f'{level + 1}.yaml' if level < levels - 1 else 'fast-r'}", f"{level}.yaml")
    return "extends: 1.yaml"


def creatures(levels):
    chain = "".join(f"  C{level}: {{like: C{level + 1}}}\n" for level in range(levels))
    return f"{RULES}creatures:\n{chain}  C{levels}: {{body: 1}}"


def degrees(count):
    tests = ", ".join(f"d{n}: margin > {n}" for n in range(count))
    return f"game: {{roll: 1d20, against: 10, health: [hp], degrees: {{{tests}}}}}"


def formulas(count):
    return RULES + "values:\n  v0: 1\n" + "".join(f"  v{n + 1}: self.v{n} + 1\n" for n in range(count))


@pytest.mark.parametrize(
    ("build", "most", "words"),
    [
        (degrees, 100, "100 degrees"),
        (formulas, 200, "200 values and counters"),
        # On one line, since a line break is two bytes on Windows.
        (lambda size: (RULES.strip() + " #").ljust(size, "."), 5_000_000, "5 MB"),
        (lambda levels: RULES + "anchors: " + "[" * (levels - 1) + "]" * (levels - 1), 50, "50 levels of YAML"),
        (lambda levels: f"{RULES}armor: {{A: {'(' * levels}1{')' * levels}}}", 50, "50 levels"),
        (extending, 50, "50 levels of `extends`"),
        (creatures, 50, "50 levels of `like`"),
        (lambda dice: f"{RULES}damage_classes: {{A: {dice}d6}}", 1000, "1,000 dice"),
        (lambda number: f"{RULES}counters: {{gold: {number}}}", 10**12, "10^12"),
        (lambda number: f"{RULES}armor: {{A: 1d4 - {number}}}", 10**12, "10^12"),
        (lambda count: f"{FOES}    Rat: {{body: 1, count: {count - 1}}}", 1000, "1,000 combatants"),
        (lambda count: FOES + "".join(f"    R{n}: {{body: 1}}\n" for n in range(1, count)), 1000, "1,000 combatants"),
        (lambda days: f"{SCRIPT}- {{do: rest, days: {days}}}", 3650, "3,650"),
        (
            lambda count: (
                f"ruleset: d6\nsides: {{a: {{A: {{role: pc}}}}}}\nscript: [{{do: declare, by: A, actions: {count}}}]"
            ),
            100,
            "limit of 100",
        ),
    ],
)
def test_at_a_limit_and_past_it(build, most, words):
    assert [found.message for found in validate(saved(build(most))) if found.severity == "error"] == []
    (found,) = (found for found in validate(saved(build(most + 1))) if found.severity == "error")
    assert words in found.message and "limit" in found.message


def test_nodes_are_counted_exactly(monkeypatch):
    monkeypatch.setattr(limits, "YAML_NODES", 1000)
    written, aliased = (RULES + "anchors: [&a [1]" + item for item in (", [1]" * 496, ", *a" * 496))
    for text in (written, aliased):
        assert validate(saved(text + ", 1]")) == []
        (found,) = validate(saved(text + ", 1, 1]"))
        assert "1,000 YAML nodes" in found.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("anchors: [" + "1," * 200_000 + "]", "200,000 YAML nodes"),
        ("anchors:\n- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "200,000 YAML nodes"),
        ("anchors: [&a " + "x" * 100_000 + ", *a" * 60 + "]", "5 MB once anchors are expanded"),
        ("anchors:\n- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(60)), "50 levels"),
        ("anchors: " + "[" * 100_000, "50 levels"),
        ("counters: {gold: " + "9" * 100_000 + "}", "10^12"),
    ],
    ids=range(6),
)
def test_far_past_a_limit(text, words):
    (found,) = validate(saved(RULES + text))
    assert words in found.message
    assert len(str(found)) < 600


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"Dice": {"when": "round_start", "then": {"heal": "1000d6"}}}, "100,000 dice"),
        ({f"R{n}": {"when": "round_start", "then": {"note": "x"}} for n in range(101)}, "100,000"),
        (
            {"First": {"when": "round_start", "then": {"damage": 1}}}
            | {f"R{n}": {"when": "after_damage", "then": {"damage": 1}} for n in range(30)},
            "First",
        ),
    ],
)
def test_a_runaway_step_is_stopped_and_undone(rules, words):
    text = FOES + "    Rat: {body: 99, count: 999}"
    fight = load_encounter(saved(text), rules=[{"house_rules": rules}]).start(1)
    with pytest.raises(RoundkeeperError, match=f"(?s)limit.*{words}"):
        fight.do("start_round")
    assert (fight.round, fight.events) == (0, ())


def test_joining_keeps_to_the_limit():
    fight = load_encounter(saved(f"{FOES}    Orc: {HERO}")).start(1)
    with pytest.raises(RoundkeeperError, match="1,000 combatants"):
        fight.do("join", side="foes", sheets={"Rat": {"body": 1, "count": 999}})
    fight.do("join", side="foes", sheets={"Rat": {"body": 1, "count": 998}})
    assert len(fight.combatants) == 1000


def test_hundreds_of_mistakes_are_all_reported():
    steps = "".join(f"- {{do: pass, by: Nobody {number}}}\n" for number in range(500))
    assert [found.line for found in validate(saved(SCRIPT + steps))] == list(range(8, 508))
