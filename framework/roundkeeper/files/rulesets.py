"""From a stack of layers to a ruleset with its options and tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from roundkeeper.common.errors import InvalidFile, RoundkeeperError
from roundkeeper.common.names import fold
from roundkeeper.common.places import Place
from roundkeeper.engine.declaration import Declaration
from roundkeeper.engine.hooks.manager import Hooks, Plugin
from roundkeeper.engine.ruleset import Ruleset, refuse_reserved
from roundkeeper.engine.steps.core_actions import CORE_ACTIONS
from roundkeeper.files.equipment import read_armor, read_weapon
from roundkeeper.files.layers import Stack, merged_layers, names_under
from roundkeeper.files.plugins.importer import forgotten_hooks
from roundkeeper.files.plugins.selection import chosen_plugins
from roundkeeper.files.schema.compose import (
    composed_definitions,
    own_fields,
    reading_shapes,
    shipped_definitions,
    verbs_of,
)
from roundkeeper.files.schema.validate import Shapes
from roundkeeper.files.scripts import read_given_step
from roundkeeper.files.sheets import SheetReader
from roundkeeper.houserules.plugin import compile_rules
from roundkeeper.model.entry import Entry, Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import ANY_KEY, Map, plain
from roundkeeper.model.sheets import Condition, Member


class RulesetReader:
    """Reads in two stages, because house rules may name what only the sheets bring, such as a weapon."""

    def __init__(self, stack: Stack, given: Sequence[Plugin], findings: Findings, with_examples: bool = False) -> None:
        written = [Entry(layer.content, findings, layer.place) for layer in stack.layers]
        written = [
            layer if with_examples and about.asked_for else _without_examples(layer)
            for layer, about in zip(written, stack.layers, strict=True)
        ]
        place = stack.place or (written[-1]._place if written else None)
        plugins = _plugins(stack, written, given, place, findings)
        findings.extend(found for plugin, _ in plugins for found in forgotten_hooks(plugin))
        declarations = [declaration for _, declaration in plugins]
        self.shapes = shapes = reading_shapes(composed_definitions(declarations))
        self.layers = [shapes.read(layer, "ruleset.ruleset") for layer in written]
        rules = merged_layers(self.layers)
        rules.put("name", _name(self.layers, stack.layers))
        if "description" in self.layers[-1].value:
            rules.take(self.layers[-1].value, "description")
        self._entry = entry = Entry(rules, findings, place)
        options = _options(entry, plugins, shapes)
        self.ruleset = ruleset = Ruleset(
            entry, Hooks([plugin for plugin, _ in plugins]), declarations[0].game or "", options
        )
        ruleset._layers, ruleset._given, ruleset._declarations = stack.layers, given, declarations
        _take_declarations(ruleset, declarations)
        _read_tables(ruleset, entry)
        hooks = ruleset._hooks
        with hooks.blaming():
            if hooks.read_ruleset:
                hooks.read_ruleset(ruleset, entry)
            ruleset._defers = bool(hooks.defers_effects and hooks.defers_effects(ruleset))
        self.sheets = SheetReader(ruleset, shapes)
        self._creatures = self.sheets.creatures()
        ruleset._read_command = partial(read_given_step, self.sheets)

    def compile(self, members: Sequence[Member], complete: bool) -> None:
        """`complete` says that these members are all who will take part."""
        ruleset = self.ruleset
        if house_rules := compile_rules(ruleset, self._entry, [*self._creatures, *members], complete):
            ruleset._hooks = Hooks([*ruleset._hooks.plugins, house_rules])


def _plugins(
    stack: Stack, layers: Sequence[Entry], given: Sequence[Plugin], place: Place | None, findings: Findings
) -> list[tuple[Plugin, Declaration]]:
    """Without every layer and plugin no name can be judged, so reading ends with what the shipped schemas can tell."""
    errors = findings.error_count
    names = [name for layer in layers for name in names_under(layer, "plugins")]
    if stack.whole and errors == findings.error_count and not any("plugins" in each.value.dropped for each in layers):
        try:
            return chosen_plugins(names, given, place)
        except RoundkeeperError as error:
            findings.extend(error.findings)
    for layer in layers:
        reading_shapes(shipped_definitions()).read(layer, "ruleset.ruleset")
    raise InvalidFile(findings.in_order())


def _name(layers: Sequence[Entry], about: Sequence[Layer]) -> str:
    """The names of the layers that were asked for. One written in place without a name goes by what it extends."""
    names, changed = [], False
    for layer, each in zip(layers, about, strict=True):
        if each.asked_for and (layer["name"] or each.files):
            names.append(layer.get("name", each.name))
        elif each.asked_for:
            names += [base.value for base in layer["extends"]]
            changed = changed or bool(layer.value.keys() - {"extends", "examples"})
    return " + ".join(names) + ", with changes" * changed if names else about[-1].name


def _without_examples(layer: Entry) -> Entry:
    return layer._with(layer.value.without(*(key for key in layer.value if fold(key) == "examples")))


def _options(entry: Entry, plugins: Sequence[tuple[Plugin, Declaration]], shapes: Shapes) -> dict[str, Any]:
    """Plugins count on their options, so nothing goes on without them."""
    given = entry["options"] if entry["options"] else entry._with(Map())
    errors = entry._findings.error_count
    schemas: dict[str, Mapping[str, Any]] = {}
    for plugin, declaration in plugins:
        schemas |= declaration.options
        for key, schema in declaration.options.items():
            if key not in given.value and "default" not in schema:
                if not given[key]._dropped:
                    entry.error(
                        f"plugin '{plugin.name}' needs the option '{key}'; "
                        "extend the plugin's own ruleset, or set it under `options`"
                    )
                entry._findings.raise_errors()
    given = shapes.read(given, {"properties": schemas})
    if entry._findings.error_count > errors:
        entry._findings.raise_errors()
    return {key: plain(given.get(key, schema.get("default"))) for key, schema in schemas.items()}


def _take_declarations(ruleset: Ruleset, declarations: Sequence[Declaration]) -> None:
    ruleset._actions = {action.name: action for action in CORE_ACTIONS}
    for declaration in declarations:
        ruleset._actions |= {action.name: action for action in declaration.actions}
        ruleset._facts.update({fact.name: fact for fact in declaration.facts})
        ruleset._counters.update(dict.fromkeys(declaration.counters, 0))
        ruleset._purposes.update(dict.fromkeys(declaration.purposes))
        ruleset._optional.update(dict.fromkeys(declaration.choices))
    for verb in verbs_of(ruleset):
        fields = own_fields(verb, ruleset._actions.get(verb), declarations)
        ruleset._action_fields[verb] = {key: _with_choices(schema, ruleset) for key, schema in fields.items()}


def _with_choices(schema: Mapping[str, Any], ruleset: Ruleset) -> Mapping[str, Any]:
    """The format `option:ranges` stands for one of that option's keys."""
    kind, _, option = schema.get("format", "").partition(":")
    return {**schema, "enum": list(ruleset.options.get(option, ()))} if kind == "option" else schema


def _read_tables(ruleset: Ruleset, entry: Entry) -> None:
    """A counter or condition whose value was refused counts as known, so that its uses are not reported too."""
    ruleset._tags.update(dict.fromkeys(entry.get("tags", ())))
    for name, start in entry["counters"].items():
        refuse_reserved("counter", name, start)
        if name in ruleset._facts:
            start._key().warn(f"this counter hides the game's own fact '{name}'; rename it")
        ruleset._counters[name] = start.value
    for name, condition in entry["conditions"].items():
        ruleset._conditions[name] = Condition(name, condition.get("can_act", True), condition.get("out", False))
    for name, dice in entry["damage_classes"].items():
        ruleset.damage_classes[name] = dice.amount()
    for name in entry.get("counters", Map()).dropped - {ANY_KEY}:
        ruleset._counters.setdefault(name, 0)
    for name in entry.get("conditions", Map()).dropped - {ANY_KEY}:
        ruleset._conditions.setdefault(name, Condition(name))
    for name, weapon in entry["weapons"].items():
        ruleset.weapons[name] = read = read_weapon(ruleset, name, weapon)
        ruleset.skills.add(read.skill)
        ruleset._tags.update(dict.fromkeys([*weapon.get("tags", ()), *filter(None, [read.type])]))
        if read.type:
            ruleset._damage_types[read.type] = None
    for name, armor in entry["armor"].items():
        ruleset._armor[name] = read_armor(ruleset, armor)
