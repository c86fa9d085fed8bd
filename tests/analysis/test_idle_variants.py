"""The warning for a sweep or a variant that changes nothing."""

import pytest

ENCOUNTER = """
    ruleset: [fast-r/bestiary, {creatures: {Chief: {like: Goblin, body: 30}}}]
    sides:
      party:
        Ayla: {role: pc, body: 22, skills: {Melee: 6, Dodge: 3}, weapons: [{name: Longsword, class: Large}]}
      foes:
        Goblin: %s
"""


@pytest.fixture
def warnings(cli, write):
    def compared(*arguments, sheet="{like: Goblin, count: 2}"):
        result = cli("compare", write("fight.yaml", ENCOUNTER % sheet), *arguments, "-n", 40, "--seed", 1)
        assert result.code == 0, result.err
        return [line for line in result.err.splitlines() if "changed none" in line]

    return compared


def test_a_sheet_that_overrides_a_sweep_is_named_in_the_text_and_the_report(warnings, tmp_path):
    words = "so its variants are the same: the sheet of Goblin overrides `creatures.Goblin.count`"
    (warning,) = warnings("--sweep=creatures.Goblin.count=1,12", "--report=r.html")
    assert warning.startswith("warning: ") and warning.endswith(words)
    assert words in (tmp_path / "r.html").read_text("utf-8").replace("<code>", "`").replace("</code>", "`")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--sweep=creatures.Goblin.count=12"], "the sheet of Goblin overrides"),
        (["--sweep=creatures.Goblin.count=1,12", "fast-r/critical-hits"], "the sheet of Goblin overrides"),
        (["--sweep=creatures.Goblin.count=1,12", "--sweep=creatures.Goblin.body=5,50"], "the sheet of Goblin over"),
        (["--sweep=weapons.Longsword.class=Light,Heavy"], "the sheet of Ayla overrides `weapons.Longsword.class`"),
        (["--sweep=creatures.Chief.body=1,12"], "no sheet is `like` the creature Chief"),
        (["--sweep=weapons.Mace.class=Light,Heavy"], "nobody carries the weapon Mace"),
        (["--sweep=max_rounds=80,90"], "`max_rounds` made no difference"),
        (["more.yaml"], "the sheet of Goblin overrides"),
        (["fast-r"], "the rules are the same"),
    ],
)
def test_whatever_changes_nothing_says_why(warnings, write, arguments, words):
    write("more.yaml", "creatures: {Goblin: {count: 12}}")
    (warning,) = warnings(*arguments)
    assert words in warning


def test_a_creature_in_between_overrides_too(warnings):
    (warning,) = warnings("--sweep=creatures.Goblin.body=1,12", sheet="{like: Chief}")
    assert "overrides `creatures.Goblin.body`" in warning


@pytest.mark.parametrize("sweep", ["creatures.Goblin.count=2,12", "options.defense_penalty=-2,-9"])
def test_a_sweep_that_changes_something_has_no_warning(warnings, sweep):
    assert (
        warnings("--sweep", sweep, sheet="{like: Goblin, count: 3}" if "options" in sweep else "{like: Goblin}") == []
    )


def test_the_number_on_our_own_side_can_be_swept(cli, write):
    write("f.yaml", "ruleset: fast-r/bestiary\nsides: {a: {Scout: {like: Goblin, role: pc}}, b: {Orc: {like: Orc}}}")
    result = cli("compare", "f.yaml", "--sweep=creatures.Goblin.count=2,6", "-n", 40, "--report=r.html")
    assert result.code == 0 and "wins for a rise" in result.out
