"""Encounters for the tests of `play`, and a table that is driven without a screen."""

from pathlib import Path

from roundkeeper import load_encounter
from roundkeeper.engine.snapshot import capture
from roundkeeper.files.loading import load_game
from roundkeeper.session.history import Game
from roundkeeper.session.save_file import SaveFile
from roundkeeper.table.repl import Sitting

FORD = """
name: The ford
ruleset:
  extends: fast-r
  creatures: {Wolf: {body: 9, skills: {Melee: 3}, weapons: [Dagger]}}
  counters: {potions: 1}
  conditions: {prone: {}, bleeding: {}}
  actions:
    drink: {then: [{spend: potions}, {heal: 2d4}]}
  house_rules:
    Bleeding:
      - {when: after_damage, if: damage.taken >= 8, then: {give: bleeding, rounds: 2}}
      - {when: round_end, if: self has bleeding, then: {damage: 1d4}}
    Lucky break: {when: skill_roll, optional: true, after_roll: true,
                  if: self.name is Bram, then: [{spend: fate_points}, {add: 2}]}
sides:
  party:
    Ayla: {role: pc, body: 22, armor: 2, fate_points: 4,
           skills: {Melee: 6, Dodge: 3, Parry: 1, Sheer Grit: 3}, weapons: [Longsword, Dagger]}
    Bram: {role: pc, body: 12, max_body: 20, skills: {Melee: 6, Dodge: 3}, weapons: [Mace]}
  foes:
    Orc: {body: 26, armor: 1, skills: {Melee: 4, Dodge: 3}, weapons: [Mace]}
    Goblin: {count: 2, body: 6, skills: {Melee: 2}, weapons: [Dagger]}
"""

DOCKS = """
name: The docks
ruleset:
  extends: d6-classic
  conditions: {prone: {}}
  creatures: {Thug: {skills: {Blaster: 4D, Dodge: 4D}, weapons: [Blaster Pistol]}}
sides:
  crew:
    Dara: {role: pc, attributes: {Perception: 4D},
           skills: {Blaster: 5D+2, Grenade: 4D, Dodge: 4D+1, First Aid: 4D}, weapons: [Blaster Pistol, Grenade]}
    Joss: {role: pc, wounds: wounded, skills: {Firearms: 5D, Dodge: 5D}, weapons: [Revolver]}
  thugs:
    Thug: {like: Thug, count: 2, tactics: {actions: 2}}
"""


class Table:
    """`answers` are given to its questions in turn; after them it takes the machine's dice and declines every rule."""

    def __init__(self, folder, encounter=None, real=()):
        self.path, self.answers, self.questions = Path(folder) / "game.yaml", [], []
        if encounter is None:
            game, file = (
                Game.resumed(load_game(self.path, rules=(), plugins=())),
                SaveFile(self.path, self.path.read_bytes()),
            )
        else:
            (Path(folder) / "encounter.yaml").write_text(encounter, encoding="utf-8")
            game, file = Game.begun(load_encounter(Path(folder) / "encounter.yaml"), 1), SaveFile.new(self.path)
        self.game, self.sitting = game, Sitting(game, file, self._ask, real)

    def _ask(self, question):
        self.questions.append(question)
        answer = self.answers.pop(0) if self.answers else ""
        if answer is KeyboardInterrupt:
            raise KeyboardInterrupt
        return answer

    def type(self, *lines):
        for line in lines:
            self.sitting.answer_line(line)
        return self

    @property
    def fight(self):
        return self.game.fight

    @property
    def state(self):
        return capture(self.fight)
