"""Building branches, loops and choices with the menus."""

import pytest

from roundkeeper.files.yaml.editing import data_in

pytestmark = pytest.mark.slow

START = "extends: fast-r\ncounters: {pool: 3}\nhouse_rules:\n  Odd: {when: after_attack, then: {heal: 1}}\n"


def test_a_loop_with_a_branch_and_a_choice_is_built_by_menus(server, gm):
    gm.open(server, "odd.yaml", START, fights=1)
    gm.pick("Effect", "for each of")
    gm.pick("Effect", "if")
    gm.pick("Whose", "the rule")
    gm.pick("More about this effect", "otherwise…", nth=1)
    gm.pick("Effect", "set the counter")
    gm.pick("More about this effect", "for…")
    gm.pick("for", "each one")
    gm.pick("Effect", "offer a choice of", nth=2)
    gm.press("+ Add an option")
    loop = data_in((server.folder / "odd.yaml").read_text())["house_rules"]["Odd"]["then"]
    (branch,) = loop["then"]
    assert (loop["for_each"], branch["if"]) == ("foes", 'fired["Odd"] >= 1')
    assert branch["else"] == [{"assign": "pool", "to": "1", "who": "each"}]
    assert list(branch["then"][0]["choose"]) == ["This", "That", "Option"]

    gm.write(START.replace("then:", "if: 'self.weapon.class is Heavy and attack.showing[1] > 0', then:"))
    facts = [each.input_value() for each in gm.tab.get_by_label("Fact", exact=True).all()]
    assert facts == ["weapon.class", "showing"]
    gm.enter("Value", "2")
    assert "self.weapon.class is Heavy and attack.showing[1] > 2" in gm.yaml
