"""The plugin that a ruleset's `game` block becomes."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import HIT, Declaration
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.hooks.manager import SPECS
from roundkeeper.engine.hooks.marks import hookimpl
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.gameblock.degrees import USUAL_TEST, degrees_declared
from roundkeeper.gameblock.health import Health
from roundkeeper.gameblock.rolls import AGAINST, Rolls
from roundkeeper.gameblock.turns import ACTIONS, Turns
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.entry import Entry
from roundkeeper.model.file_value import FileValue

PLUGIN_NAME = "game in YAML"
# What a block that leaves these out is taken to say.
USUAL_KEYS = {
    "under": False,
    "degrees": {HIT: USUAL_TEST},
    "attacks": "rolled",
    "initiative_each": "round",
    "actions": 1,
    "simultaneous": False,
}


class GameInYaml:
    """A whole game, made from the merged `game` blocks of a ruleset's layers.

    Its hooks are those of its parts, less any that this game has no use for, since each would slow a simulation.
    """

    def __init__(self, name: str, block: FileValue) -> None:
        self.name, self._block = name, block
        self._parts = self._rolls, self._health, self._turns = Rolls(block), Health(block), Turns(block)
        for part in self._parts:
            for hook in SPECS.keys() & vars(type(part)).keys() - set(part.unneeded):
                setattr(self, hook, getattr(part, hook))

    @hookimpl
    def declare(self, layers: Sequence[Entry]) -> Declaration:
        tables = (table for layer in layers for key, table in layer.items() if fold(key) in ("values", "counters"))
        taken = Names(dict.fromkeys(name for table in tables for name, _ in table.items()))
        return Declaration(
            game=self.name,
            degrees=degrees_declared(self._block),
            purposes=[AGAINST, ACTIONS],
            **self._health.declarations(taken),
        )

    def compile(self, rules: Definitions) -> None:
        """Compile the formulas, which can be done only when the ruleset's values and counters are known."""
        block, vocabulary = rules.entry["game"], Vocabulary(rules)
        if not self._health.names:
            # Without health, no sheet can be read.
            self._health.compile(vocabulary, block)
            block.findings.raise_errors()
        rules.ruleset.ranks.update((name, rank.amount()) for name, rank in block["ranks"].items())
        for miss in block["misses"]:
            if miss.value not in Names(rules.degrees):
                miss.report_unknown("degree", miss.value, rules.degrees, "give it a test under `degrees`")
        for part in self._parts:
            part.compile(vocabulary, block)

    @hookimpl
    def status_columns(self, fight: Fight, subject: Combatant) -> dict[str, str]:
        initiative = engine_of(fight).lineup.initiative.get(subject, "") if self._turns.has_initiative else ""
        return {"Defense": self._rolls.defense_in_words(fight, subject), "Initiative": str(initiative)}
