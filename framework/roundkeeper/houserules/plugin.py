"""Compiling a ruleset's house rules and actions into a plugin, and a GM's ruling into a function."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.ruleset import Ruleset, refuse_reserved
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
from roundkeeper.model.entry import Entry
from roundkeeper.model.sheets import Member

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

GM = "GM"
_CORE_VERBS = Names(dict.fromkeys((*GM_STEPS, *(action.name for action in CORE_ACTIONS))))


def compile_rules(ruleset: Ruleset, entry: Entry, members: Sequence[Member], complete: bool) -> Plugin | None:
    """`members` are the sheets in sight, and are `complete` in an encounter. Gives None where no hook is needed."""
    words = Vocabulary(ruleset, members, complete)
    ruleset._purposes[GM] = None
    planned = [action for action in _actions(words, entry["actions"]) if action.use_if]
    triggers: list[Trigger] = []
    for name, rule in entry["house_rules"].items():
        _check_name(name, rule, "rule")
        owner = Owner(name, f"rule '{name}'")
        own = [Trigger(words, owner, trigger, number) for number, trigger in enumerate(rule, 1)]
        ruleset._house_rules[name], ruleset._purposes[name] = rule._key_place, None
        if any(trigger.optional for trigger in own):
            ruleset._optional[name] = None
        triggers += own
    return Plugin("roundkeeper/house rules", HouseRules(triggers, planned)) if triggers or planned else None


def compile_ruling(ruleset: Ruleset, entry: Entry) -> Callable[[Fight, Combatant], None]:
    """The `then` of a `gm` step."""
    block = Block(Scope(Vocabulary(ruleset), Owner(GM, "the GM's ruling"), [IN_A_RULING]), entry)

    def rule(fight: Fight, who: Combatant) -> None:
        scene = scene_of(fight, who)
        if lacking := block.shortfall(scene):
            raise Refused(lacking)
        block.run(scene)

    return rule


def _actions(words: Vocabulary, table: Entry) -> list[HouseAction]:
    ruleset, actions = words.ruleset, []
    taken = Names(ruleset._actions)
    for name, entry in table.items():
        if name in _CORE_VERBS:
            entry._key().error(f"'{name}' is a step of every game; give this action another name")
            continue
        _check_name(name, entry, "action")
        # A plugin's tactics go on asking for the action that this replaces, by the name that they know.
        action = HouseAction(words, taken.spelling(name) or name, entry)
        ruleset._actions[action.action.name], ruleset._purposes[action.action.name] = action.action, None
        actions.append(action)
    return actions


def _check_name(name: str, entry: Entry, sort: str) -> None:
    refuse_reserved(sort, name, entry)
    if not name.strip():
        entry._key().error(f"give this {sort} a name")
