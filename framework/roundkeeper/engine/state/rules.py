"""The rules in force, as the engine needs them: every layer merged, checked and compiled."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.common.places import Place
from roundkeeper.dice.dice import Amount
from roundkeeper.engine.data.declaration import HIT, MISS, Action, Declaration, Fact
from roundkeeper.engine.data.name_hiding import HiddenNames
from roundkeeper.engine.data.ruleset import Ruleset
from roundkeeper.engine.hooks.manager import TALLY_MOMENTS, Hooks, Plugin
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.layer import UnreadCreature
from roundkeeper.model.sheets import STOCK_TARGETS, Condition, Sheet, SheetFormula, UseLimit, sheet_details

# The roots of facts and the purposes of dice, which no combatant, counter or rule may be called.
RESERVED = Names(dict.fromkeys(("round", "self", "attacker", "target", "weapon", "action", *TALLY_MOMENTS)))


def refuse_reserved(kind: str, name: str, entry: FileValue) -> None:
    if name in RESERVED:
        entry.key().error(f"'{name}' is reserved, since formulas and dice use it; give this {kind} another name")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Definitions:
    """All that the layers and plugins name: enough to read sheets and to compile house rules, but not to fight.

    `given` are the plugins that came from a command or a program, and not from a layer.
    """

    ruleset: Ruleset
    entry: FileValue
    given: Sequence[Plugin]
    declarations: Sequence[Declaration]
    plugin_hooks: Hooks
    plugin_actions: Mapping[str, Action]
    action_fields: Mapping[str, Mapping[str, Any]]
    facts: Names[Fact]
    counters: Names[int]
    # Those among `counters` of which a whole side has one.
    side_counters: set[str] = field(default_factory=set)
    values: Names[Amount] = field(default_factory=Names)
    # None for one that is not a whole sheet by itself.
    creatures: Names[Sheet | None] = field(default_factory=Names)
    # What compiling the house rules finds: the creatures that they summon, and the conditions whose givers matter.
    summoned: Names[None] = field(default_factory=Names)
    with_givers: set[str] = field(default_factory=set)
    # Those of them that a rule takes away by their giver, as when a caster goes down.
    ended_by_givers: set[str] = field(default_factory=set)
    conditions: Names[Condition] = field(default_factory=Names)
    tags: Names[None] = field(default_factory=Names)
    damage_types: Names[None] = field(default_factory=Names)
    armor: Names[Amount | Names[Amount]] = field(default_factory=Names)
    rounding: str
    max_rounds: int
    initiative_by: str
    # More that compiling finds: the folded names of the rules that `fired` reads, and the questions that rules may put.
    counted_rules: set[str] = field(default_factory=set)
    rules_questions: Names[None] = field(default_factory=Names)
    # Those of the `tags` that only the encounter's zones declare.
    zone_tags: Names[None] = field(default_factory=Names)
    # The creatures of a bestiary that is read on demand. One that has been read is in `entry` as well. The functions
    # read those that a piece of a file names under `like` or `summon`; there is one once sheets can be read.
    unread_creatures: Names[UnreadCreature] = field(default_factory=Names)
    creature_readers: list[Callable[[FileValue], None]] = field(default_factory=list)
    # The zones of the encounter that is being read, with those that its script adds.
    zone_names: Names[None] = field(default_factory=Names)
    # The defaults among `values` and `counters` that are formulas. Those tables have 0 for them.
    sheet_formulas: Names[SheetFormula] = field(default_factory=Names)
    # Those among `counters` that a creature declares for itself. Anybody who lacks one has 0 of it.
    own_counters: set[str] = field(default_factory=set)
    # The limits of the ruleset's own actions, and the name of whatever has `uses`, here or on any sheet so far.
    action_limits: Names[UseLimit] = field(default_factory=Names)
    with_uses: Names[None] = field(default_factory=Names)
    # The conditions that make their bearers resistant or vulnerable.
    with_resistances: set[str] = field(default_factory=set)
    # What has a `refresh` test, on the sheets that are in the fight or may come to it.
    with_refresh_tests: set[str] = field(default_factory=set)

    @cached_property
    def defers(self) -> bool:
        """Whether effects wait for the round's end. Read it only after the plugins have read the ruleset."""
        hooks = self.plugin_hooks
        with hooks.blaming():
            return bool(hooks.defers_effects and hooks.defers_effects(self.ruleset))

    def read_creatures_named_in(self, entry: FileValue) -> None:
        for read in self.creature_readers:
            read(entry)

    def game_lacks(self, hook: str, consequence: str) -> RoundkeeperError:
        """The error for a game that leaves something out, where going on would give a wrong result in silence."""
        plugin = self.plugin_hooks.plugins[0].name
        return RoundkeeperError(f"plugin '{plugin}' needs a working `{hook}` hook; without one, {consequence}")

    @property
    def stock_targets(self) -> Sequence[str]:
        """The ways to choose a target. The weakest and the strongest are known only where the game tells health."""
        return [word for word in STOCK_TARGETS if self.plugin_hooks.health or word in ("random", "first")]

    @cached_property
    def option_schemas(self) -> dict[str, Mapping[str, Any]]:
        return {key: schema for each in self.declarations for key, schema in each.options.items()}

    @cached_property
    def declared_counters(self) -> list[str]:
        """The counters that plugins declare. A sheet may give these as keys of their own."""
        return [name for each in self.declarations for name in each.counters]

    @cached_property
    def degrees(self) -> dict[str, bool]:
        """Each result that an attack or a check can have, and whether it is a success. Successes come first."""
        declared = {name: is_success for each in self.declarations for name, is_success in each.degrees.items()}
        successes = {name: True for name, is_success in declared.items() if is_success} or {HIT: True}
        return successes | declared | {MISS: False}

    @cached_property
    def health_counters(self) -> list[str]:
        return [name for each in self.declarations for name in each.health_counters]

    def degree(self, named: str | None, is_success: bool) -> str:
        """The degree that the game named, unless it named none or a rule has since overruled the result."""
        if named is not None and self.degrees.get(named, is_success) == is_success:
            return named
        return next(iter(self.degrees)) if is_success else MISS

    @cached_property
    def hidden_names(self) -> HiddenNames:
        return HiddenNames(self.declarations)

    @cached_property
    def known_skills(self) -> Names[None]:
        """The skills that the rules mention. Read it only after the plugins have read the ruleset."""
        return Names(dict.fromkeys(sorted(self.ruleset.skills)))


@dataclass(frozen=True, eq=False, repr=False)
class Rules(Definitions):
    """The definitions with the house rules compiled in. `purposes` and `optional` are what `dice` and `use` name.

    A sheet that is read later, as for `join`, adds its traits and actions. They change nothing for anybody else.
    """

    hooks: Hooks
    actions: dict[str, Action] = field(default_factory=dict)
    # Those of the actions that everyone has, before any sheet's own were added.
    common_actions: dict[str, Action] = field(default_factory=dict)
    house_rules: Names[Place | None] = field(default_factory=Names)
    purposes: Names[None] = field(default_factory=Names)
    optional: Names[None] = field(default_factory=Names)
    # Puts in force the traits and actions of a creature that may be summoned.
    admit_creature: Callable[[str], None] = field(default=lambda name: None)
    # What tactics have found by trials, and the `Repertoire` of each sheet that has had an automatic turn.
    tried: dict[tuple[Any, ...], Any] = field(default_factory=dict)
    repertoires: dict[Sheet, Any] = field(default_factory=dict)
    # Empty until an automatic step has been refused. It then has that step's verb.
    refused: set[str] = field(default_factory=set)

    def actions_of(self, sheet: Sheet) -> dict[str, Action]:
        """The actions that this sheet can take, each as it is for this sheet, whatever others have under that verb."""
        own = sheet_details(sheet).own_rules
        return self.common_actions | {each.action.name: each.action for each in (own.actions.values() if own else ())}
