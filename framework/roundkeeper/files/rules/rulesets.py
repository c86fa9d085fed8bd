"""From a stack of layers to a ruleset with its options and tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from roundkeeper.common.errors import InvalidFile
from roundkeeper.common.names import Names, fold
from roundkeeper.common.places import Place
from roundkeeper.engine.combat.core_actions import CORE_ACTIONS
from roundkeeper.engine.data.declaration import Declaration
from roundkeeper.engine.data.name_hiding import is_essential
from roundkeeper.engine.data.ruleset import Ruleset
from roundkeeper.engine.hooks.manager import Hooks, Plugin
from roundkeeper.engine.state.rules import Definitions, Rules, refuse_reserved
from roundkeeper.engine.steps.gm_steps import GM_STEPS
from roundkeeper.files.combatants.equipment import read_armor, read_count, read_weapon
from roundkeeper.files.combatants.own_names import declare_own_names, read_condition
from roundkeeper.files.combatants.sheets import SheetReader
from roundkeeper.files.plugins.importer import forgotten_hooks
from roundkeeper.files.plugins.selection import chosen_plugins
from roundkeeper.files.rules.game_block import game_in_yaml
from roundkeeper.files.rules.layers import Stack, merged_layers, names_under, short_name, warn_of_name_clashes
from roundkeeper.files.rules.unread_creatures import declarations_of, with_creatures_to_merge
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.schema.compose import (
    composed_definitions,
    reading_shapes,
    shipped_definitions,
    with_loose_keys,
)
from roundkeeper.files.schema.steps import own_fields
from roundkeeper.files.schema.validate import Shapes
from roundkeeper.gameblock.plugin import GameInYaml
from roundkeeper.houserules.actions import crediting_its_actor
from roundkeeper.houserules.formulas.of_sheets import read_default_formulas, reads_facts
from roundkeeper.houserules.plugin import HouseRulesCompiler
from roundkeeper.houserules.uses import read_limit
from roundkeeper.model.entry import Entry
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import ANY_KEY, Map, plain
from roundkeeper.model.sheets import Condition, Member, weapon_details

_CHANGED = ", with changes"
_COUNTERS = ("counters", "side_counters")


class RulesetReader:
    """The reader that turns a stack of layers into rules.

    It works in two stages, because house rules may name what only the sheets bring, such as a weapon.
    """

    def __init__(self, stack: Stack, given: Sequence[Plugin], findings: Findings, with_examples: bool = False) -> None:
        contents, unread = with_creatures_to_merge(stack.layers, findings)
        written = [FileValue(each, findings, layer.place) for each, layer in zip(contents, stack.layers, strict=True)]
        written = [
            layer if with_examples and about.asked_for else _without_examples(layer)
            for layer, about in zip(written, stack.layers, strict=True)
        ]
        place = stack.place or (written[-1].place if written else None)
        plugins = _plugins(stack, written, given, place, findings)
        findings.extend(found for plugin, _ in plugins for found in forgotten_hooks(plugin))
        declarations = [declaration for _, declaration in plugins]
        creatures = [sheet for layer in written for _, sheet in under_key(layer, "creatures").items()]
        creatures += (of_the_unread := declarations_of(unread))
        counters = [*_names_under(written, *_COUNTERS), *_names_under(creatures, "counters")]
        self.shapes = shapes = reading_shapes(
            with_loose_keys(composed_definitions(declarations), counters, _names_under(written, "values"), declarations)
        )
        self.layers = [shapes.read(layer, "ruleset.ruleset") for layer in written]
        warn_of_name_clashes(self.layers, stack.layers)
        rules = merged_layers(self.layers)
        rules.put("name", _name(self.layers, stack.layers))
        if "description" in self.layers[-1].value:
            rules.take(self.layers[-1].value, "description")
        entry = FileValue(rules, findings, place)
        game = declarations[0].game or ""
        ruleset = Ruleset(entry.get("name", game), game, _options(entry, plugins, shapes), stack.layers)
        hooks = Hooks([plugin for plugin, _ in plugins], add_ons=[plugin for plugin, _ in plugins[1:]])
        self._defined = _definitions(ruleset, entry, given, declarations, hooks)
        self._defined.unread_creatures.update(unread)
        _read_tables(self._defined, entry, self.layers, [shapes.read(each, "sheet.sheet") for each in of_the_unread])
        if isinstance(own_game := plugins[0][0].implementation, GameInYaml):
            own_game.compile(self._defined)
        if hooks.read_ruleset:
            with hooks.blaming():
                hooks.read_ruleset(ruleset, Entry(entry))
        self._house_rules = HouseRulesCompiler(self._defined)
        self.sheets = SheetReader(self._defined, shapes, self._house_rules.take_in)
        self.sheets.read_creatures()

    def compile(self, members: Sequence[Member], complete: bool) -> Rules:
        """`complete` says that these members are all who will take part."""
        return self._house_rules.compile([*self.sheets.creatures, *members], complete)


def _names_under(entries: Sequence[FileValue], *keys: str) -> list[str]:
    return [name for entry in entries for key in keys for name, _ in under_key(entry, key).items()]


def _plugins(
    stack: Stack, layers: Sequence[FileValue], given: Sequence[Plugin], place: Place | None, findings: Findings
) -> list[tuple[Plugin, Declaration]]:
    """Without every layer and plugin no name can be judged, so reading ends with what the shipped schemas can tell."""
    errors = findings.error_count
    names = [name for layer in layers for name in names_under(layer, "plugins")]
    if stack.whole and errors == findings.error_count and not any("plugins" in each.value.dropped for each in layers):
        with findings.gathering():
            return chosen_plugins(names, given, place, [*map(Entry, layers)], game_in_yaml(layers, stack.layers))
    for layer in layers:
        reading_shapes(shipped_definitions()).read(layer, "ruleset.ruleset")
    raise InvalidFile(findings.in_order())


def _name(layers: Sequence[FileValue], about: Sequence[Layer]) -> str:
    """The names of the layers that were asked for. One written in place without a name goes by what it extends."""
    names, changed = [], False
    for layer, each in zip(layers, about, strict=True):
        if each.asked_for and (layer["name"] or each.files):
            # A saved game's rules have the name that was made here.
            name = layer.get("name", short_name(each.name))
            names.append(name.removesuffix(_CHANGED))
            changed = changed or name.endswith(_CHANGED)
        elif each.asked_for:
            names += [short_name(base.value) for base in layer["extends"] if isinstance(base.value, str)]
            changed = changed or bool(layer.value.keys() - {"extends", "examples"})
    return " + ".join(names) + _CHANGED * changed if names else about[-1].name


def _without_examples(layer: FileValue) -> FileValue:
    return layer.holding(layer.value.without(*(key for key in layer.value if fold(key) == "examples")))


def _options(entry: FileValue, plugins: Sequence[tuple[Plugin, Declaration]], shapes: Shapes) -> dict[str, Any]:
    """Plugins count on their options, so nothing goes on without them."""
    given = entry["options"] if entry["options"] else entry.holding(Map())
    errors = entry.findings.error_count
    schemas: dict[str, Mapping[str, Any]] = {}
    for plugin, declaration in plugins:
        schemas |= declaration.options
        for key, schema in declaration.options.items():
            if key not in given.value and "default" not in schema:
                if not given[key].dropped:
                    entry.error(
                        f"plugin '{plugin.name}' needs the option '{key}'; "
                        "extend the plugin's own ruleset, or set it under `options`"
                    )
                entry.findings.raise_errors()
    given = shapes.read(given, {"properties": schemas})
    if entry.findings.error_count > errors:
        entry.findings.raise_errors()
    return {key: plain(given.get(key, schema.get("default"))) for key, schema in schemas.items()}


def _definitions(
    ruleset: Ruleset, entry: FileValue, given: Sequence[Plugin], declarations: Sequence[Declaration], hooks: Hooks
) -> Definitions:
    """With what the plugins declare. The tables of what the layers do are still empty."""
    declared = [action for declaration in declarations for action in declaration.actions]
    declared = [replace(action, perform=crediting_its_actor(action.perform)) for action in declared]
    actions = {action.name: action for action in (*CORE_ACTIONS, *declared)}
    fields = {
        verb: own_fields(verb, actions.get(verb), declarations)
        for verb in (*actions, *filter(partial(is_essential, "action"), GM_STEPS))
    }
    return Definitions(
        ruleset=ruleset,
        entry=entry,
        given=given,
        declarations=declarations,
        plugin_hooks=hooks,
        plugin_actions=actions,
        action_fields={
            verb: {key: _with_choices(schema, ruleset) for key, schema in own.items()} for verb, own in fields.items()
        },
        facts=Names((fact.name, fact) for declaration in declarations for fact in declaration.facts),
        counters=Names((name, 0) for declaration in declarations for name in declaration.counters),
        rounding=entry.get("rounding", "down"),
        max_rounds=entry.get("max_rounds", 100),
        initiative_by=entry.get("initiative_by", "combatant"),
    )


def _with_choices(schema: Mapping[str, Any], ruleset: Ruleset) -> Mapping[str, Any]:
    """The format `option:ranges` stands for one of that option's keys."""
    kind, _, option = schema.get("format", "").partition(":")
    return {**schema, "enum": list(ruleset.options.get(option, ()))} if kind == "option" else schema


def _read_side_counters_and_values(rules: Definitions, entry: FileValue) -> None:
    """A side may share one of the game's own counters, such as its Fate Points."""
    for name, start in entry["side_counters"].items():
        refuse_reserved("counter", name, start)
        if name in Names(entry.get("counters", {})):
            start.key().error(f"'{name}' is under `counters` too; keep one, or write `{name}: off` there")
        elif name in rules.facts:
            start.key().error(f"'{name}' is one of the game's own facts; give this counter another name")
        rules.counters[name] = start.value
        rules.side_counters.add(rules.counters.spelling(name) or name)
    for name, usual in entry["values"].items():
        if rules.counters.spelling(name) in rules.health_counters:
            usual.key().error(f"'{name}' is health, which changes, and a value never does; move it to `counters`")
        elif name in rules.counters or name in rules.facts or is_essential("fact", name):
            kind = "counter" if name in rules.counters else "fact"
            usual.key().error(f"there is already a {kind} '{name}'; give this value another name")
        else:
            rules.values[name] = 0 if reads_facts(usual) else usual.amount()
    for name in entry.get("values", Map()).dropped - {ANY_KEY}:
        rules.values.setdefault(name, 0)


def _read_tables(
    rules: Definitions, entry: FileValue, layers: Sequence[FileValue], of_the_unread: Sequence[FileValue]
) -> None:
    """A counter or condition whose value was refused counts as known, so that its uses are not reported too."""
    ruleset = rules.ruleset
    rules.tags.update(dict.fromkeys(entry.get("tags", ())))
    for name, start in entry["counters"].items():
        refuse_reserved("counter", name, start)
        if name in rules.facts:
            start.key().warn(f"this counter hides the game's own fact '{name}'; rename it")
        rules.counters[name] = read_count(start)
    _read_side_counters_and_values(rules, entry)
    # A condition may resist the types of the weapons, which are read later.
    rules.tags.update({weapon.get("type"): None for _, weapon in entry["weapons"].items() if weapon["type"]})
    for name, condition in entry["conditions"].items():
        rules.conditions[name] = read_condition(rules, name, condition)
    for name, dice in entry["damage_classes"].items():
        ruleset.damage_classes[name] = dice.amount()
    for name in {name for key in _COUNTERS for name in entry.get(key, Map()).dropped} - {ANY_KEY}:
        rules.counters.setdefault(name, 0)
    for name in entry.get("conditions", Map()).dropped - {ANY_KEY}:
        rules.conditions.setdefault(name, Condition(name))
    for creature in (*dict(entry["creatures"].items()).values(), *of_the_unread):
        declare_own_names(rules, creature, is_a_creature=True)
    # A later layer may turn a creature off, or list what it starts with, and still use the names that it declared.
    for _, creature in (pair for layer in reversed(layers) for pair in layer["creatures"].items()):
        declare_own_names(rules, FileValue(creature.value, Findings(), None), is_a_creature=True)
    defaults = [*entry["counters"].items(), *(pair for pair in entry["values"].items() if pair[0] in rules.values)]
    read_default_formulas(rules, {name: usual for name, usual in defaults if reads_facts(usual)})
    for name, action in entry["actions"].items():
        if limit := read_limit(rules, name, action):
            rules.action_limits[name] = limit
    for name, weapon in entry["weapons"].items():
        ruleset.weapons[name] = read = read_weapon(rules, name, weapon)
        ruleset.skills.add(read.skill)
        rules.tags.update(dict.fromkeys([*weapon.get("tags", ()), *filter(None, [read.type])]))
        if read.type:
            rules.damage_types[read.type] = None
        for kind, _ in weapon_details(read).plus:
            rules.tags[kind] = rules.damage_types[kind] = None
    for name, armor in entry["armor"].items():
        rules.armor[name] = read_armor(rules, armor)
