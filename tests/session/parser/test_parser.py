import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prompt_toolkit.document import Document

from roundkeeper import RoundkeeperError
from roundkeeper.files.loading import load_setup
from roundkeeper.files.schema.steps import verbs_of
from roundkeeper.session.commands import HANDLERS
from roundkeeper.session.parser.lines import COMMANDS, COMMANDS_IN_FULL, read_line
from roundkeeper.session.parser.words import Words
from roundkeeper.terminal.prompts import TableCompleter
from support.tables import DOCKS, FORD, Table


@pytest.fixture(scope="module")
def engines(tmp_path_factory):
    return {
        name: Table(tmp_path_factory.mktemp(name), text).engine for name, text in (("ford", FORD), ("docks", DOCKS))
    }


def attack(by="Ayla", target="Orc", **keys):
    return {"do": "attack", "by": by, "target": target} | {key.rstrip("_"): value for key, value in keys.items()}


def ruling(who, **then):
    return {"do": "gm", "who": [who], "then": then}


FORD_LINES = {
    "Ayla attacks Orc": attack(),
    "AYLA  ATTACK orc": attack(),
    "ay a g2": attack(target="Goblin 2"),
    "goblin 1 attacks ayla": attack("Goblin 1", "Ayla"),
    "Ayla attacks Goblin 2 with Dagger +2 high ground": attack(
        target="Goblin 2", with_="Dagger", modify={"": "2", "why": "high ground"}
    ),
    "Ayla attacks Orc -1 dark with dag": attack(with_="Dagger", modify={"": "-1", "why": "dark"}),
    'Ayla attacks Orc +2 "going for the kill"': attack(modify={"": "2", "why": "going for the kill"}),
    "Ayla attacks Orc +2 flank +1 blessed, kill": attack(modify={"": "2+1", "why": "flank, blessed"}, kill=True),
    "Ayla attacks Orc defense-2 damage +1d6 fire": attack(modify={"defense": "-2", "damage": "1d6", "why": "fire"}),
    "Ayla attacks Orc attack=15 defense=3 damage=7,8,8,7": attack(
        dice={"attack": 15, "defense": 3, "damage": [7, 8, 8, 7]}
    ),
    "Ayla attacks Orc att = t21n15 dam=7, 3": attack(dice={"attack": {"total": 21, "natural": 15}, "damage": [7, 3]}),
    "Ayla attacks Goblin 2 Goblin 2.defense=5": attack(target="Goblin 2", dice={"Goblin 2.defense": 5}),
    "Ayla attacks Goblin 2 defense=5": attack(target="Goblin 2", dice={"defense": 5}),
    "Orc attacks Ayla defend with parry out of turn": attack("Orc", "Ayla", defend_with="Parry", force=True),
    "Orc attacks Ayla unaware kill": attack("Orc", "Ayla", unaware=["Ayla"], kill=True),
    "Orc attacks Bram use Bram.lucky": attack("Orc", "Bram", use=["Bram.Lucky break"]),
    "Ayla checks Tightrope Walking against 12": {
        "do": "check",
        "by": "Ayla",
        "skill": "Tightrope Walking",
        "against": "12",
    },
    "Ayla checks dodge 12": {"do": "check", "by": "Ayla", "skill": "Dodge", "against": 12},
    "Ayla surges with sheer healing=11": {"do": "surge", "by": "Ayla", "skill": "Sheer Grit", "dice": {"healing": 11}},
    "Ayla moves to the far bank": {"do": "move", "by": "Ayla", "to": "the far bank"},
    "Bram drinks drink=4,2": {"do": "drink", "by": "Bram", "dice": {"drink": [4, 2]}},
    "Bram passes": {"do": "pass", "by": "Bram"},
    "start": {"do": "start_round"},
    "end round": {"do": "end_round"},
    "tend": {"do": "tend"},
    "rest 3 days with care": {"do": "rest", "days": 3, "care": True},
    "Ayla and Bram rest for 2 days": {"do": "rest", "by": ["Ayla", "Bram"], "days": 2},
    "damage Goblin 1 5": ruling("Goblin 1", damage="5"),
    "Orc takes 2d6 + 1 damage": ruling("Orc", damage="2d6 + 1"),
    "heal Bram 4": ruling("Bram", heal="4"),
    "Orc is prone for 2 rounds": ruling("Orc", give="prone", rounds=2),
    "gm Orc give prone": ruling("Orc", give="prone"),
    "Orc is no longer prone": ruling("Orc", clear="prone"),
    "kill Orc": ruling("Orc", status="dead"),
    "Orc is unconscious": ruling("Orc", status="unconscious"),
    "Ayla spends 2 fate points": ruling("Ayla", spend="fate_points", amount=2),
    "reset Ayla pot": ruling("Ayla", reset="potions"),
    "join foes 2 wolf": {"do": "join", "side": "foes", "sheets": {"Wolf": {"like": "Wolf", "count": 2}}},
    'join "wild" Wolf as Old Grey': {"do": "join", "side": "wild", "sheets": {"Old Grey": {"like": "Wolf"}}},
    "Orc leaves": {"do": "leave", "who": ["Orc"]},
    "Ayla hits the orc with her sword": attack(with_="Longsword"),
    "Ayla attacks Orc using Dagger use none": attack(with_="Dagger", use=[]),
    "Ayla attacks Orc, attack=15,defense=3": attack(dice={"attack": 15, "defense": 3}),
    "Ayla attacks Orc +2 to damage rage": attack(modify={"damage": "2", "why": "rage"}),
    "Ayla attacks Orc -2 heavy armor": attack(modify={"": "-2", "why": "heavy armor"}),
    "Ayla checks her grit vs 12": {"do": "check", "by": "Ayla", "skill": "Sheer Grit", "against": "12"},
    "kill a Goblin 1": ruling("Goblin 1", status="dead"),
    "damage party 5": {"do": "gm", "who": ["Ayla", "Bram"], "then": {"damage": "5"}},
    "Bram heals Ayla 4 points": ruling("Ayla", heal="4"),
    "Bram gains a potion": ruling("Bram", gain="potions"),
    "o": "odds",
    "undo 2": "undo",
    "au foes": "auto",
}
DOCKS_LINES = {
    "Dara declares 2 actions": {"do": "declare", "by": "Dara", "actions": 2},
    "Dara shoots t1 at long range +1 D": attack("Dara", "Thug 1", range="long", modify={"": "1D"}),
    "Dara full dodges": {"do": "full_dodge", "by": "Dara"},
    "Dara first aid on Joss": {"do": "first_aid", "by": "Dara", "target": "Joss"},
    "Dara attacks t1, t2 with gren long decline t2": attack(
        "Dara", ["Thug 1", "Thug 2"], with_="Grenade", range="long", decline=["Thug 2"]
    ),
    "Dara attacks Thug 1 range=point-blank spend action": attack(
        "Dara", "Thug 1", range="point-blank", spend_action=["Thug 1"]
    ),
    "Dara attacks Thug 1 +1D aimed": attack("Dara", "Thug 1", modify={"": "1D", "why": "aimed"}),
    "start Dara.init=6,5,4,3 Joss.init=t9": {
        "do": "start_round",
        "dice": {"Dara.initiative": [6, 5, 4, 3], "Joss.initiative": {"total": 9}},
    },
}
LINES = [("ford", *case) for case in FORD_LINES.items()] + [("docks", *case) for case in DOCKS_LINES.items()]


@pytest.mark.parametrize(("name", "line", "meaning"), LINES, ids=[line for _, line, _ in LINES])
def test_a_line_is_read_as(engines, name, line, meaning):
    assert read_line(engines[name], Words.of(line)) == meaning


def test_every_verb_has_a_short_form(engines):
    typed = {meaning["do"] for _, _, meaning in LINES if isinstance(meaning, dict)}
    typed_in_test_rulings = {"set", "rename", "hide", "reveal", "return", "delay", "order", "note"}
    typed |= {"dash", "zone", "place"}  # These need a map, and are typed in test_zones.py.
    assert typed == {verb for engine in engines.values() for verb in verbs_of(engine.rules)} - typed_in_test_rulings


def test_every_command_is_carried_out_and_in_the_help(tmp_path, capsys):
    Table(tmp_path, FORD).type("help")
    shown = capsys.readouterr().out
    assert all(command in HANDLERS and command in shown for command in (*COMMANDS, *COMMANDS_IN_FULL))
    assert "NAME drink" in shown and "NAME surge" in shown


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Alya attacks Orc", "did you mean 'Ayla'?"),
        ("Ayla atacks Orc", "did you mean 'attacks'?"),
        ("Ayla attacks Gobiln 2", "did you mean 'Goblin 2'?"),
        ("Ayla attacks Goblin", "could be Goblin 1 or Goblin 2"),
        ("Ayla attacks Goblin 12", "could be Goblin 1 or Goblin 2"),
        ("Ayla attacks", "say which target"),
        ("Ayla attacks Orc with Daggr", "did you mean 'Dagger'?"),
        ("Ayla attacks Orc with Mace", "Ayla has no Mace"),
        ("Ayla attacks Orc unware", "did you mean 'unaware'?"),
        ("Ayla attacks Orc defence=3", "did you mean 'defense'?"),
        (
            "Ayla attacks Orc attack=21",
            "a d20 cannot show 21; its faces are 1 to 20 (type faces as 3,5,6 and a total as t14)",
        ),
        ("Ayla attacks Orc attack=15 defense=1 damage=8,3", "too few faces"),
        ("Ayla attacks Orc attack=15,3", "left over"),
        ("Ayla attacks Orc attack=lots", "cannot read 'lots' as dice"),
        ("Ayla attacks Orc +2 going for the kill", "put the reason in quotes"),
        ('Ayla attacks "Orc', "never closed"),
        ("Ayla checks Dodeg", "did you mean 'Dodge'?"),
        ("Ayla moves +2", "say which roll"),
        ("Ayla attacks Goblin -2", "could be Goblin 1 or Goblin 2"),
        ("Ayla attacks Orc +1d6 fire damage", "type damage+1d6"),
        ("Ayla attacks Orc +2 hill with Daggr", "did you mean 'Dagger'?"),
        ("Ayla attacks Orc +2 hill defence-2", "did you mean 'defense'?"),
        ("Ayla attacks Orc +2 attack 15", "attack=15"),
        ("Ayla attacks Orc 15", "attack=t15"),
        ("Ayla moves to the door and attacks Orc", "one action"),
        ("Ayla sings", "choose attacks, checks"),
        ("Ayla di", "unknown verb"),
        ("Ayla is d", "in full"),
        ("Orc takes 5 from Ayla", "say how much"),
        ("join foes Wolf 3", "a count goes first"),
        ("attack Orc", "say first who"),
        ("damage Orc", "say how much"),
        ("spend Bram fate points", "Bram has 0 fate points"),
        ("join foes Wlof 2", "did you mean 'Wolf'?"),
        ("rest 9999", "3,650"),
        ("udno", "did you mean 'undo'?"),
        ("undo", "nothing to undo"),
        ("{do: attack, by: Ayla", "not valid YAML"),
        ("x" * 3000, "2,000 characters"),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistyped_line_gets_advice_and_changes_nothing(tmp_path, capsys, line, reply):
    table = Table(tmp_path, FORD)
    before = table.state
    table.type(line)
    assert reply in capsys.readouterr().out
    assert table.state == before and not table.history.done and not table.path.exists()


def test_a_combatant_may_have_the_name_of_a_command():
    sheet = {"role": "pc", "body": 5, "skills": {"Melee": 1}, "weapons": ["Mace"]}
    engine = load_setup({"ruleset": "fast-r", "sides": {"a": {"Log": sheet}, "b": {"Dr. Élan O'Hara": sheet}}}).start(1)
    assert read_line(engine, Words.of("log")) == "log"
    assert read_line(engine, Words.of("log attacks dr. élan")) == attack("Log", "Dr. Élan O'Hara")
    assert read_line(engine, Words.of("elan attacks log")) == attack("Dr. Élan O'Hara", "Log")


def test_names_that_look_like_other_words():
    sheet = {"role": "pc", "body": 5, "skills": {"Force Lore": 9, "Melee": 1}, "weapons": ["Mace"]}
    rules = {"extends": "fast-r", "actions": {"take cover": {"then": {"note": "Down."}}}}
    sides = {"us": {"Thea": sheet}, "them": {"Orc": sheet, "Orc 2": sheet, "The Witch": sheet}}
    engine = load_setup({"ruleset": rules, "sides": sides}).start(1)
    for line, meaning in {
        "damage the orc 5": ruling("Orc", damage="5"),
        "damage the witch 5": ruling("The Witch", damage="5"),
        "Thea attacks Orc -2": attack("Thea", "Orc", modify={"": "-2"}),
        "Thea checks Force Lore": {"do": "check", "by": "Thea", "skill": "Force Lore"},
        "witch takes cover": {"do": "take cover", "by": "The Witch"},
    }.items():
        assert read_line(engine, Words.of(line)) == meaning


WORDS = sorted(
    {word for line in (*FORD_LINES, *DOCKS_LINES) for word in line.split()} | set('=,"+-.{}') | {"t", "=5", "²", "0"}
)


@settings(max_examples=600)
@given(
    st.sampled_from(LINES),
    st.lists(st.tuples(st.integers(0, 9), st.sampled_from(WORDS) | st.text(max_size=3)), max_size=3),
    st.integers(1, 12),
)
def test_no_line_ends_in_a_traceback(engines, case, insertions, length):
    name, line, _ = case
    words = line.split()
    for at, word in insertions:
        words.insert(at, word)
    try:
        meaning = read_line(engines[name], Words.of(" ".join(words[:length])))
    except RoundkeeperError as error:
        assert error.message
    else:
        assert meaning in COMMANDS or meaning["do"] in verbs_of(engines[name].rules)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Ay", ["Ayla"]),
        ("un", ["undo", "unconscious"]),
        ("Ayla d", ["drinks", "delays"]),
        ("Ayla attacks Goblin ", ["Goblin 1", "Goblin 2"]),
        ("Goblin 2 att", ["attacks"]),
        ("Ayla attacks Orc with ", ["Longsword", "Dagger"]),
        ("Ayla surges Sh", ["Sheer Grit"]),
        ("give Orc p", ["prone", "potions"]),
        ("join foes W", ["Wolf"]),
        ("Zed ", []),
    ],
)
def test_tab_offers(tmp_path, typed, offered):
    completions = TableCompleter(Table(tmp_path, FORD).session).get_completions(Document(typed), None)
    assert [completion.text for completion in completions] == offered
