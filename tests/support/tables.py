"""Encounters for the tests of `play`, and a table that is driven without a screen."""

from pathlib import Path
from typing import ClassVar

from roundkeeper.common.locks import lock_on
from roundkeeper.engine.snapshots.snapshot import capture
from roundkeeper.files.loading import load_setup
from roundkeeper.session.opening import new_game, open_game
from roundkeeper.session.output.save_file import SaveFile
from roundkeeper.session.session import Session
from roundkeeper.terminal.repl import Repl

TWO_ATTACKS = """
ruleset: [5e, 5e/heroes, 5e/bestiary]
sides:
  party:
    Hadra: {like: Level 5 Fighter, dex: 60, weapons: [{name: Longsword, plus: {fire: 1d6}}]}
  foes:
    Imp: {hp: 50, ac: 5, dex: 1, immune: [fire], resistant: [slashing], weapons: [Dagger]}
    Rat: {hp: 1, ac: 5, dex: 1, weapons: [Dagger]}
"""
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
    """`answers` are given to its questions in turn; after them it takes the machine's dice and declines every rule.

    With no encounter it takes up the folder's saved game, which an earlier table then lets go of.
    """

    _open: ClassVar[dict] = {}

    def __init__(self, folder, encounter=None, real=()):
        self.path, self.answers, self.questions = Path(folder) / "game.yaml", [], []
        if earlier := self._open.pop(self.path, None):
            earlier.file.close()
        if encounter is None:
            game = open_game(self.path, real_dice=real)
        else:
            (Path(folder) / "encounter.yaml").write_text(encounter, encoding="utf-8")
            game = new_game(
                load_setup(Path(folder) / "encounter.yaml"), seed=1, save=None, real_dice=real, explain=False
            )
            game.file = SaveFile(self.path, lock_on(self.path))
        self.game = self._open[self.path] = game
        self.history, self.engine, self.fight = game.history, game.engine, game.engine.fight
        self.session = Session(game)
        self.repl = Repl(self.session, self._ask)

    def _ask(self, question):
        self.questions.append(question)
        answer = self.answers.pop(0) if self.answers else ""
        if answer is KeyboardInterrupt:
            raise KeyboardInterrupt
        return answer

    def type(self, *lines):
        for line in lines:
            self.repl.answer_line(line)
        return self

    def leave(self):
        """Let go of the saved game, for another process to take up."""
        self._open.pop(self.path).file.close()
        return self

    @property
    def state(self):
        return capture(self.engine).data

    @property
    def replays(self):
        return all(line.details.changes is not None for line in self.history.done)


def trial(name, **keys):
    """A session on one of the encounters in data/trials."""
    return Session.start(Path(__file__).parents[1] / "data" / "trials" / f"{name}.yaml", seed=1, **keys)


def say(session, lines):
    """Lines and answers, parted by semicolons. Gives the last reply."""
    for text in lines.split(";"):
        reply = session.answer(text) if session.question else session.line(text)
    return reply


def body(session, name):
    return session.fight[name].state["body"]
