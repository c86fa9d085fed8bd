"""Compiling a ruleset's house rules and actions into a plugin, and a GM's ruling into a function."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names
from roundkeeper.common.places import Place
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.hooks.manager import TALLY_MOMENTS, Hooks, Plugin
from roundkeeper.engine.rules import Definitions, Rules, refuse_reserved
from roundkeeper.engine.steps.core_actions import CORE_ACTIONS
from roundkeeper.engine.steps.gm_steps import GM_STEPS
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.effects.blocks import Block
from roundkeeper.houserules.hooks import HouseRules
from roundkeeper.houserules.moments import IN_A_RULING
from roundkeeper.houserules.scene import scene_of
from roundkeeper.houserules.scope import Owner, Scope
from roundkeeper.houserules.triggers import Trigger
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import Member

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

GM = "GM"
_CORE_VERBS = Names(dict.fromkeys((*GM_STEPS, *(action.name for action in CORE_ACTIONS))))


def compile_rules(defined: Definitions, members: Sequence[Member], complete: bool) -> Rules:
    """`members` are the sheets in sight, and are `complete` in an encounter."""
    words, entry, hooks = Vocabulary(defined, members, complete), defined.entry, defined.plugin_hooks
    actions = _actions(words, entry["actions"])
    places: Names[Place | None] = Names()
    optional = [choice for declaration in defined.declarations for choice in declaration.choices]
    triggers: list[Trigger] = []
    for name, rule in entry["house_rules"].items():
        _check_name(name, rule, "rule")
        owner = Owner(name, f"rule '{name}'")
        own = [Trigger(words, owner, trigger, number) for number, trigger in enumerate(rule, 1)]
        places[name] = rule.key_place
        if any(trigger.optional for trigger in own):
            optional.append(name)
        triggers += own
    planned = [action for action in actions if action.use_if]
    if triggers or planned:
        hooks = Hooks([*hooks.plugins, Plugin("roundkeeper/house rules", HouseRules(triggers, planned))])
    house_actions = {each.action.name: each.action for each in actions}
    purposes = [purpose for declaration in defined.declarations for purpose in declaration.purposes]
    return Rules(
        **{field.name: getattr(defined, field.name) for field in fields(Definitions)},
        hooks=hooks,
        actions={**defined.plugin_actions, **house_actions},
        house_rules=places,
        purposes=Names(dict.fromkeys([*TALLY_MOMENTS, *purposes, GM, *house_actions, *places])),
        optional=Names(dict.fromkeys(optional)),
    )


def compile_ruling(rules: Definitions, entry: FileValue) -> Callable[[Fight, Combatant], None]:
    """The `then` of a `gm` step."""
    block = Block(Scope(Vocabulary(rules), Owner(GM, "the GM's ruling"), [IN_A_RULING]), entry)

    def rule(fight: Fight, who: Combatant) -> None:
        scene = scene_of(fight, who)
        if lacking := block.shortfall(scene):
            raise Refused(lacking)
        block.run(scene)

    return rule


def _actions(words: Vocabulary, table: FileValue) -> list[HouseAction]:
    actions, taken = [], Names(words.rules.plugin_actions)
    for name, entry in table.items():
        if name in _CORE_VERBS:
            entry.key().error(f"'{name}' is a step of every game; give this action another name")
            continue
        _check_name(name, entry, "action")
        # A plugin's tactics go on asking for the action that this replaces, by the name that they know.
        action = HouseAction(words, taken.spelling(name) or name, entry)
        actions.append(action)
    return actions


def _check_name(name: str, entry: FileValue, sort: str) -> None:
    refuse_reserved(sort, name, entry)
    if not name.strip():
        entry.key().error(f"give this {sort} a name")
