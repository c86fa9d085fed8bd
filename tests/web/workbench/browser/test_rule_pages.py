"""A rule by menus and as YAML, each following the other."""

import random

import pytest
from playwright.sync_api import expect

from roundkeeper.dice.parser import parse
from roundkeeper.files import catalog
from roundkeeper.files.loading import load_rules
from roundkeeper.files.yaml.editing import data_in, written
from roundkeeper.houserules.formulas.clauses import clauses_of
from roundkeeper.houserules.menus import menus_of
from support.workbench import MIGHTY

pytestmark = pytest.mark.slow

# Every control gives back what it shows, as if the GM had chosen or typed that anew.
TOUCH_EVERYTHING = """async (buttons) => {
  const found = [];
  const controls = () => [...document.querySelectorAll(".rule :is(select, input), .rule-name input")];
  for (const button of buttons) {
    button.click();
    await Vue.nextTick();
    for (let at = 0; at < controls().length; at++) {
      for (const type of ["input", "change"]) controls()[at].dispatchEvent(new Event(type));
      await Vue.nextTick();
    }
    found.push([controls().length, document.querySelectorAll(".rule .kept").length]);
  }
  return found;
}"""
ROUND_TRIP = """async ([tests, roots]) => {
  const { joined, offered } = await import("/assets/workbench/rules/clauses.js");
  return tests.map(({ joiner, clauses }) => {
    const shown = clauses.map((clause) => offered(clause, roots));
    return [joined({ joiner, clauses: shown }), shown.map((each) => each.root)];
  });
}"""


def test_menus_and_yaml_follow_each_other_and_comments_stay(server, gm):
    file = server.folder / "mighty.yaml"
    gm.open(server, "mighty.yaml", MIGHTY.replace("\n", "\r\n"), fights=1)
    gm.pick("How", "is more than")
    gm.enter("add", "max(1d6, 2)")
    changed = MIGHTY.replace(">=", ">").replace("1d6}", '"max(1d6, 2)"}')
    assert gm.yaml == changed and file.read_bytes() == changed.replace("\n", "\r\n").encode()

    gm.write(MIGHTY.replace("damage_roll", "Attack Roll").replace("attack.margin >= 10", "round * 2 > 5 or 1d6 == 6"))
    expect(gm.tab.get_by_label("When", exact=True)).to_have_value("attack_roll")
    expect(gm.tab.get_by_label("Formula")).to_have_value("round * 2 > 5")
    whose = gm.tab.get_by_label("Whose", exact=True).last.locator("option").all_inner_texts()
    assert "the attack" in whose and "the damage" not in whose

    gm.pick("When", "after damage lands")
    gm.shows("there is none at after_damage", ".effect")
    gm.pick("Effect", "give the condition")
    gm.enter("Name of the new condition", "dazed")
    gm.press("Add it")
    # Changes within half a second are undone as one.
    gm.tab.wait_for_timeout(600)
    gm.pick("More about this effect", "for this round and so many more…")
    assert "dazed" in data_in(file.read_text())["conditions"]
    assert "then: {give: dazed, rounds: 1}   # not 2d6" in gm.yaml and "round * 2 > 5 or 1d6 == 6" in gm.yaml
    gm.press("Undo")
    assert "rounds" not in file.read_text()


def test_every_cookbook_rule_goes_through_the_menus_and_back_unchanged(server, gm):
    for game in ("fast-r", "d6"):
        # One file with every rule is as good a trial of the menus as a file for each, whatever is wrong with it.
        book = {"extends": game, "house_rules": {}, "actions": {}}
        for name, path in catalog.shipped().items():
            data = data_in(path.read_text(encoding="utf-8")) if name.startswith(f"{game}/") else {}
            for holder in (data, *data.get("creatures", {}).values()):
                for table, key in (("house_rules", "house_rules"), ("house_rules", "traits"), ("actions", "actions")):
                    book[table] |= {rule: parts for rule, parts in holder.get(key, {}).items() if parts != "off"}
        gm.open(server, f"all-{game}.yaml", text := written(book), fights=1)
        buttons = gm.tab.get_by_role("group", name="The rules in this file").get_by_role("button")
        assert buttons.count() == len(book["house_rules"]) + len(book["actions"]) > 10
        for controls, left_to_the_yaml in buttons.evaluate_all(TOUCH_EVERYTHING):
            assert controls > 3 and not left_to_the_yaml
        assert gm.checked().yaml == text


def test_any_test_is_taken_into_clauses_and_put_together_to_mean_the_same(server, gm):
    gm.go(server.address)
    roots = menus_of(load_rules("fast-r"))["roots"]
    plain = [
        "attack.natural == 20",
        "not attack.hit",
        'weapon.name is "Laser Pistol"',
        "not self has prone",
        "1d6 >= 5",
    ]
    plain += ['self.skills["First Aid"] > 2', "round < 3", "target.role is not pc", "self.body < 0.5 * self.max_body"]
    odd = [
        "(a or b)",
        'self has "x and y"',
        "attack.margn > 1",
        "self.body<3",
        "max(1, 2 and 3)",
        "self has a from self",
    ]
    choose = random.Random(1)
    tests = [
        "".join(choose.choice(plain + odd) + choose.choice([" and ", " or ", "  and "]) for _ in range(at % 4)) + last
        for at in range(20)
        for last in plain + odd
    ]
    found = gm.tab.evaluate(ROUND_TRIP, [list(map(clauses_of, [*plain, *tests])), roots])
    assert [text for text, _ in found[: len(plain)]] == plain
    assert [parse(text) for text, _ in found] == list(map(parse, [*plain, *tests]))
    assert all("text" not in kinds for _, kinds in found[: len(plain)])


def test_a_mistake_is_underlined_and_keeps_the_last_figures_as_stale_through_a_reload(server, gm):
    gm.open(server, "mighty.yaml", MIGHTY, fights=5).figures()
    gm.tab.get_by_text("Fights and seed").click()
    gm.enter("Fights", "lots")
    gm.shows("Out of date", ".results")
    gm.enter("Fights", "5")
    before = gm.figures()
    gm.write(slip := MIGHTY.replace("margin", "margn"))
    assert gm.tab.locator(".underlined").all_inner_texts() == ["margn"]
    gm.shows("did you mean 'attack.margin'", ".rule")
    gm.write(slip + "  [broken")
    gm.shows("Out of date", ".results")
    gm.shows("the forms wait", ".forms")
    assert gm.state["measure"]["result"]["figures"] == before
    gm.reload()
    assert gm.checked().yaml == slip + "  [broken"
    assert (server.folder / "mighty.yaml").read_text() == MIGHTY


def test_somebody_elses_change_is_followed_and_never_overwritten(server, gm):
    file, theirs = server.folder / "mighty.yaml", MIGHTY.replace("1d6}", "1d8}")
    gm.open(server, "mighty.yaml", MIGHTY, fights=1)
    file.write_text(theirs)
    expect(gm.tab.get_by_label("add", exact=True)).to_have_value("1d8")
    gm.enter("Value", "")
    file.write_text(theirs + "# And one more thing.\n")
    gm.enter("Value", "7")
    gm.shows("+# And one more thing.", ".notices")
    assert file.read_text().endswith("one more thing.\n")
    with gm.tab.expect_navigation():
        gm.button("Keep both", exact=False).click()
    assert (server.folder / "mighty-mine.yaml").read_text() == theirs.replace(">= 10", ">= 7")


def test_each_tab_keeps_its_own_draft_and_undo_spares_the_others_change(server, gm):
    gm.open(server, "mighty.yaml", MIGHTY, fights=1).write(slip := MIGHTY.replace("margin", "margn"))
    other = type(gm)(gm.context, server.address).open(server, "mighty.yaml", fights=1)
    assert other.yaml == slip
    # Servers of other folders come to the same address, and must not find it.
    assert other.tab.evaluate("Object.keys(localStorage)") == [f"roundkeeper draft {gm.state['folder']} mighty.yaml"]
    other.write(theirs := MIGHTY.replace("1d6}", "1d8}"))
    gm.reload()
    assert gm.checked().yaml == slip
    gm.press("Take theirs", "Undo")
    assert gm.yaml == (server.folder / "mighty.yaml").read_text() == theirs
