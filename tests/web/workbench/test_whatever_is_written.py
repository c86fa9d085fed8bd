"""Whatever a form, a copy or a Use button writes passes `validate`, and has the rules that were chosen."""

import random

import pytest

from roundkeeper import RoundkeeperError
from roundkeeper.analysis.comparing.keys import rules_in_force, with_value
from roundkeeper.analysis.comparing.typed_values import read_values
from roundkeeper.engine.data.ruleset import layers_of
from roundkeeper.files import catalog
from roundkeeper.files.loading import load_rules, load_setup
from roundkeeper.files.yaml.editing import as_texts, written
from roundkeeper.model.located import plain
from roundkeeper.web.workbench.tuned_values import offered
from support.workbench import OpenFile, errors, home, make

NAMES = ["Wren", "Old Tom", "Zoë", "K-2SO", "O'Neil"]


def files_of(rules):
    return {file for layer in layers_of(rules.ruleset) for file in layer.files}


def in_force(setup):
    """The rules and the whole sheets of each fight."""
    fights = setup.encounters
    # The party of the first fight goes on to the others.
    members = [*fights[0].members, *(each for fight in fights[1:] for each in fight.members if each.side != "party")]
    sheets = [(each.name, {**each.sheet.fields, **each.sheet.counters, "counters": None}) for each in members]
    return as_texts([[[rules_in_force(fight.rules), plain(fight.entry.get("at", {}))] for fight in fights], sheets])


def use_some_tuned_values(page, choose, number):
    for _ in range(number):
        setup = load_setup(page.path)
        row = choose.choice(offered(setup))
        value = choose.choice(read_values(row["values"]))
        try:
            tuned = with_value(setup, row["key"], value)
        except RoundkeeperError:
            # Tuning refuses such a value too, and so never finds it.
            continue
        assert page.change("use_tuned_value", key=row["key"], value=value)["saved"], row
        assert in_force(load_setup(page.path)) == in_force(tuned), row


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), [("fast-r", 1), ("d6", 2)])
def test_a_campaign_made_by_buttons(folder, game, seed):
    choose = random.Random(seed)
    cookbook = [name for name in catalog.shipped() if name.startswith(f"{game}/")]
    (folder / "ours.yaml").write_text(written({"extends": [game, *choose.sample(cookbook, 3)]}))
    base = make("ruleset", "Mine", "ours.yaml").name
    chosen = load_rules(base)

    party = OpenFile(make("party", "Heroes", base))
    party.data["Second"] = choose.choice(
        [each for each in party.context["samples"].values() if each.get("role") == "pc"]
    )
    assert party.edit(data=party.data)["saved"]
    fight = OpenFile(make("encounter", "Fight", choose.choice([base, game]), party.path.name))
    fight.change("switch_layer", key="ruleset", layer=(switched := choose.choice(cookbook)), on=True)
    for number, sample in enumerate(choose.sample(sorted(fight.context["samples"]), 2)):
        fight.data["sides"]["foes"][f"Foe {'AB'[number]}"] = fight.context["samples"][sample]
        assert fight.change("define", needs=fight.context["needs"][sample])["saved"], sample
    fight.data["sides"]["foes"]["Beast"] = {"like": choose.choice(sorted(fight.context["creatures"]))}
    fight.data["questions"] = {"Stands": "not Hero.fell"}
    assert fight.edit(data=fight.data)["saved"]
    party.rename("Hero", to=choose.choice(NAMES))
    use_some_tuned_values(OpenFile(fight.path), choose, 3)

    adventure = make("adventure", "Day", base)
    use_some_tuned_values(OpenFile(adventure), choose, 1)
    copied = home("copy", reference=choose.choice(cookbook))["added"]
    assert errors(folder) == [] and load_rules(copied).ruleset.game == chosen.ruleset.game
    for setup in (load_setup(fight.path), *load_setup(adventure).encounters):
        assert files_of(setup.rules) >= files_of(chosen) | {str(catalog.find(switched).resolve())}
        assert "Mine" in setup.rules.entry.get("house_rules")


def some_change_to_the_ground(ground, choose):
    """As the menus offer them."""
    zones, who = [zone["name"] for zone in ground["zones"]], choose.choice(ground["combatants"])
    zone, other = choose.sample(zones, 2) if len(zones) > 1 else ("", "")
    name = choose.choice([*NAMES, "Hall", "Great Hall", "d6", "or", "12", "no", "Gate: east"])
    clauses = [
        {"kind": "rounds", "number": "4"},
        {"kind": "falls", "who": who["name"]},
        {"kind": "falls", "who": who["side"], "number": "1"},
        {"kind": "reaches", "who": who["name"], "zone": zone},
        {"kind": "reaches", "who": who["side"], "zone": zone, "number": "1"},
    ]
    test = {"joiner": choose.choice(["and", "or"]), "clauses": choose.sample(clauses, choose.randrange(3))}
    changes = [
        {"do": "add_zones", "names": [name, "Far"]},
        {"do": "rename_zone", "old": zone, "new": name},
        {"do": "remove_zone", "zone": zone},
        {"do": "join_zones", "zone": zone, "other": other, "on": choose.random() < 0.6},
        {"do": "tag_zone", "zone": zone, "tag": choose.choice(["cover", "high ground"]), "on": choose.random() < 0.7},
        {"do": "place", "who": who[choose.choice(["name", "sheet", "side"])], "zone": zone},
        {"do": "set_goal", "side": who["side"], "key": choose.choice(["win", "lose"]), **test},
        {"do": "set_arrival", "side": who["side"], "sheet": who["sheet"], "round": choose.choice(["", "2"]), **test},
    ]
    return choose.choice(changes) if zone else changes[0]


@pytest.mark.parametrize("game", ["fast-r", "d6"])
def test_a_map_with_goals_made_by_buttons(folder, game):
    choose, page, made = random.Random(game), OpenFile(make("encounter", "Fight", game)), 0
    for name in choose.sample(NAMES, 2):
        for _ in range(5):
            change = some_change_to_the_ground(page.result("ground"), choose)
            before = {key: page.answer[key] for key in ("text", "version")}
            # Twice, as when an answer is lost.
            if "refused" in page.send("edit", **before, changes=[change, change]):
                assert change["do"] in ("rename_zone", "remove_zone", "join_zones") and page.text == before["text"]
                page.edit()
            else:
                made += 1
                assert page.edit(changes=[change])["saved"], (change, page.answer["findings"])
        assert page.rename("sides", "foes", next(iter(page.data["sides"]["foes"])), to=name)["saved"]
    assert made > 5 and errors(folder) == []
    use_some_tuned_values(page, choose, 1)
