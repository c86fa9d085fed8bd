"""What the phones and the television are sent, with no browser."""

import json
import random
from contextlib import suppress

import pytest
import yaml

from roundkeeper import Refused, RoundkeeperError
from roundkeeper.files import catalog
from roundkeeper.web.access.invitations import Invitations
from roundkeeper.web.launch import Launch
from roundkeeper.web.memory import ServerMemory
from roundkeeper.web.messages import answer_with
from roundkeeper.web.table.odds import Odds
from roundkeeper.web.table.player_messages import PlayerMessages
from roundkeeper.web.table.states import States
from roundkeeper.web.table.table import Table
from roundkeeper.web.visitor import Message, Visitor

SLAYER = {"name": "Dragon Slayer", "skill": "Melee", "damage": "2d6"}
GUNNER = {"attributes": {"Strength": "3D", "Perception": "1D"}, "skills": {"Blaster": "4D", "Dodge": "3D"}}
SHEETS = {
    "fast-r": {"body": 14, "fate_points": 2, "skills": {"Melee": 5, "Dodge": 1}, "weapons": [SLAYER, "Mace"]},
    "d6": GUNNER | {"fate_points": 2, "weapons": ["Blaster Pistol", "Grenade"]},
}
# Keys of a state, words of the title, of a weapon, of a hero and of the log, and one of a numbered group.
NAMES = ["Log", "Body", "Wolf", "Den", "Dragon", "Blaster", "Ash", "Hit", "Healthy", "Name", "Orc 3", "Someone", "7"]
HEROES, FOES = ["Ash Grey", "K-2SO"], ["Orc 1", "Orc 2"]
LINES = [
    *["start", "end", "end", "auto party", "auto party", 'auto "Orc 1", "Orc 2"', "undo", "rest 1"],
    *["start surprised foes", "note A Wolf howls in the Den", 'kill "Orc 1"', 'kill "Orc 2"', 'damage "Orc 2" 3'],
    *['"Orc 1" attacks K-2SO', '"Orc 2" passes', 'unconscious "Ash Grey"', "K-2SO delays", 'leave "Orc 1"'],
]


class Evening:
    """A table with a phone for each hero, and a television."""

    def __init__(self, folder, encounter, seed=1, real_dice=()):
        folder.mkdir(exist_ok=True)
        file = folder / "fight.yaml"
        file.write_text(yaml.safe_dump(encounter, sort_keys=False), encoding="utf-8")
        memory = ServerMemory(players_act=True, seats={name: name for name in HEROES})
        launch = Launch(folder, file, seed=seed, save=folder / "game.yaml", real_dice=real_dice)
        self.table = Table(launch, memory, Odds())
        self.table.begin()
        self.states = States(self.table, Invitations(0, is_lan=False))
        self.pages = {name: Visitor("play", name, memory.players_key) for name in (*HEROES, "television")}

    def state(self, name):
        return json.loads(json.dumps(self.states.of(self.pages[name])))

    def sent(self):
        return [self.table.session.view("players"), *map(self.state, self.pages)]

    def type(self, line):
        with suppress(RoundkeeperError):
            self.table.act("line", line)
        self.answer_for_the_others()

    def tap(self, name, kind, **keys):
        """Gives the refusal, if there is one."""
        message = Message({"stamp": self.state(name)["stamp"], "kind": kind, **keys})
        try:
            answer_with(PlayerMessages(self.table, self.pages[name], message))
        except RoundkeeperError as error:
            return error.message
        self.answer_for_the_others()
        return None

    def answer_for_the_others(self):
        while (question := self.table.session.question) and question.who not in HEROES:
            # The step may be refused once its dice are known.
            with suppress(Refused):
                self.table.answer("")


@pytest.fixture
def evening(tmp_path):
    opened = []

    def begin(*arguments, **keys):
        opened.append(Evening(tmp_path / str(len(opened)), *arguments, **keys))
        return opened[-1]

    yield begin
    for each in opened:
        each.table.close()


def encounter(game, rules=(), hero=None):
    sheet = SHEETS[game]
    party = {name: sheet | {"role": "pc"} | (hero or {}) for name in HEROES}
    foes = {name: dict(sheet) for name in FOES}
    return {"name": "The Wolf Den", "ruleset": {"extends": [game, *rules]}, "sides": {"party": party, "foes": foes}}


def with_a_hidden_foe(plain, game, lots):
    """It has a verb and a trait of its own, and is listed first or last, among the foes or on a side by itself."""
    own = {
        "hidden": True,
        "role": lots.choice(["minor", "major", "pc"]),
        "actions": {"lurk": {"description": "Stay in the rafters", "then": {"note": "It lurks"}}},
        "traits": {"Patience": {"when": "round_start", "then": {"note": "It waits"}}},
    }
    hidden, sides = {lots.choice(NAMES): SHEETS[game] | own}, plain["sides"]
    foes = sides["foes"]
    choices = [sides | {"foes": hidden | foes}, sides | {"foes": foes | hidden}, {"lurkers": hidden} | sides]
    return plain | {"sides": lots.choice(choices)}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", SHEETS)
def test_a_hidden_foe_who_does_nothing_makes_no_difference_to_what_players_are_sent(evening, game, seed):
    lots = random.Random(f"{game} {seed}")
    cookbook = sorted(name for name in catalog.shipped() if name.startswith(f"{game}/"))
    plain = encounter(game, lots.sample(cookbook, 4))
    real_dice = lots.choice([[], ["party"], ["all"]])
    tables = [evening(each, seed, real_dice) for each in (plain, with_a_hidden_foe(plain, game, lots))]
    for _ in range(25):
        without, hiding = (table.sent() for table in tables)
        assert hiding == without
        hero = lots.choice(HEROES)
        if question := without[0]["question"]:
            tap = question["who"], "answer", {"text": lots.choice(question["options"] or [""])}
        elif tables[0].state(hero)["opening"] and lots.random() < 0.7:
            for table in tables:
                table.table.act("finish_opening")
            continue
        elif (acting := tables[0].state(hero)["acting"]) and lots.random() < 0.6:
            verb = lots.choice([*acting["options"], "attack", "attack"])
            values = {"skill": "Dodge", "against": "9", "actions": "2"}
            targets = [lots.choice(FOES)] if verb == "attack" else []
            tap = hero, "step", {"verb": verb, "targets": targets, "values": values}
        else:
            line = lots.choice(LINES)
            for table in tables:
                table.type(line)
            continue
        assert tables[1].tap(*tap[:2], **tap[2]) == tables[0].tap(*tap[:2], **tap[2])
    assert tables[1].table.session.export("players' log") == tables[0].table.session.export("players' log")


def test_a_hidden_foes_action_of_the_same_name_does_not_show_through_a_heros(evening):
    fight = encounter("fast-r", hero={"actions": {"howl": {"description": "Cheer us up", "then": {"heal": 1}}}})
    wolf = {"body": 9, "hidden": True, "actions": {"howl": {"description": "Call the pack", "then": {"heal": 9}}}}
    table = evening(fight | {"sides": {"wolves": {"Wolf": wolf}} | fight["sides"]})
    assert table.state("K-2SO")["forms"]["howl"]["help"] == "Cheer us up"


def test_no_phone_gets_anybodys_notes(evening):
    table = evening(encounter("fast-r", hero={"notes": "is a changeling"}))
    assert "changeling" not in json.dumps([table.state(name) for name in table.pages])


def test_a_target_who_is_then_hidden_is_no_longer_offered(evening):
    table = evening(encounter("fast-r"))
    table.type("start")
    table.type('hide "Orc 1"')
    assert "Orc 1" not in json.dumps(table.state("K-2SO"))
    assert table.tap("K-2SO", "step", verb="attack", targets=["Orc 1"]) == "there is nobody of that name"


def test_a_phone_is_told_the_real_reason(evening):
    table = evening(encounter("d6", hero={"weapons": []}))
    table.type('start "Ash Grey".init=t6 K-2SO.init=t5 "Orc 1".init=t4 "Orc 2".init=t3')
    table.table.act("finish_opening")
    assert "at least 1" in table.tap("K-2SO", "step", verb="declare", values={"actions": "0"})
    assert table.tap("K-2SO", "step", verb="pass") == "it is Ash Grey's turn, not K-2SO's"
    assert table.state("Ash Grey")["acting"]["options"]["attack"]["refused"] == "Ash Grey has no weapon"
    table.type("damage K-2SO 5")
    assert "a wound cost the rest" in table.state("K-2SO")["acting"]["options"]["pass"]["refused"]


def test_a_phone_is_told_what_is_wrong_with_its_dice(evening):
    table = evening(encounter("fast-r"), real_dice=["party"])
    table.type('K-2SO attacks "Orc 1"')
    assert "d20" in table.tap("K-2SO", "answer", faces="27")
