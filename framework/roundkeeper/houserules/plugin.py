"""Compiling house rules, traits and actions into a plugin, and a GM's ruling into a function."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import fields, replace

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, fold
from roundkeeper.engine.combat.core_actions import DASH
from roundkeeper.engine.combat.uses import REFRESH
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import Action
from roundkeeper.engine.data.name_hiding import is_essential
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.hooks.manager import EXTRA_DAMAGE, TALLY_MOMENTS, Plugin
from roundkeeper.engine.state.rules import Definitions, Rules, refuse_reserved
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.effects.lists import EffectList
from roundkeeper.houserules.moments import IN_A_RULING
from roundkeeper.houserules.plans import compile_tactics
from roundkeeper.houserules.restraints import compile_restraints
from roundkeeper.houserules.scope import RuleIdentity, Scope, complain
from roundkeeper.houserules.triggers.hooks import HouseRules
from roundkeeper.houserules.triggers.listeners import OwnRules, Timing, listeners, own_rules_of, timings_of
from roundkeeper.houserules.triggers.trigger import Trigger
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import OWN_RULES, Member, Sheet, sheet_details

GM = "GM"


class HouseRulesCompiler:
    """The compiler of one ruleset's house rules, and of the traits, actions and plans of the sheets under it.

    Rules may name what only a sheet brings, so the sheets' own rules wait until all the sheets have been read.
    """

    _rules: Rules
    _vocabulary: Vocabulary

    def __init__(self, defined: Definitions) -> None:
        self._defined = defined
        self._waiting: list[tuple[Sheet, FileValue]] | None = []
        self._members: Sequence[Member] = ()
        self._triggers: list[Trigger] = []
        self._actions: dict[str, HouseAction] = {}
        self._planned: list[HouseAction] = []
        self._timings_of_traits: dict[Timing, None] = {}
        self._sheets_have_plans = False
        self._shared_verbs: set[str] = set()
        self._free_verbs: Names[bool] = Names()

    def compile(self, members: Sequence[Member], complete: bool) -> Rules:
        """`members` are the sheets in sight, and are `complete` in an encounter."""
        defined, self._members = self._defined, members
        vocabulary = self._vocabulary = Vocabulary(defined, members, complete)
        for guard in (guard for _, condition in defined.entry["conditions"].items() for guard in condition["immune"]):
            complain(guard, vocabulary.complaint("tag or condition", guard.value))
        declared = defined.declarations
        purposes = [
            *TALLY_MOMENTS,
            *(name for each in declared for name in (*each.purposes, *each.moments)),
            GM,
            REFRESH,
        ]
        actions = _actions(vocabulary, defined.entry["actions"], Names(defined.plugin_actions))
        common = {**defined.plugin_actions, **{each.action.name: each.action for each in actions}}
        rules = self._rules = Rules(
            **{field.name: getattr(defined, field.name) for field in fields(Definitions)},
            hooks=copy(defined.plugin_hooks),
            actions=dict(common),
            common_actions=common,
            house_rules=Names(),
            purposes=Names(dict.fromkeys([*purposes, *(each.action.name for each in actions)])),
            optional=Names(dict.fromkeys(choice for each in declared for choice in each.choices)),
            admit_creature=self._admit_creature,
        )
        if EXTRA_DAMAGE not in Names(dict.fromkeys([*rules.purposes, *vocabulary.rule_names()])):
            rules.purposes[EXTRA_DAMAGE] = None
        # Without zones there is no use for our `dash`, so a sheet's own may be of either kind.
        timed = {verb: each for verb, each in rules.actions.items() if each is not DASH or defined.zone_names}
        self._free_verbs.update({verb: action.timing == "free" for verb, action in timed.items()})
        self._actions = {fold(each.action.name): each for each in actions}
        self._planned = [action for action in actions if action.use_if]
        self._triggers = _triggers(vocabulary, defined.entry["house_rules"], "rule")
        for trigger in self._triggers:
            self._name(trigger)
            vocabulary.listening.update(moment.name for moment in trigger.moments)
        summons, waiting = list(vocabulary.summons), self._waiting or []
        for sheet, entry in waiting:
            self._compile_own(vocabulary, sheet, FileValue(entry.value, defined.entry.findings, entry.place))
        # A creature that is not in the fight, and cannot be summoned to it, costs nothing.
        for sheet in dict.fromkeys(member.sheet for member in members if member.side):
            self._admit(sheet)
        for name in summons:
            self._admit_creature(name)
        self._waiting = None
        if self._triggers or self._planned or self._timings_of_traits or self._sheets_have_plans:
            self._bind()
        return rules

    def take_in(self, sheet: Sheet, entry: FileValue) -> None:
        if self._waiting is not None:
            self._waiting.append((sheet, entry))
            return
        vocabulary, errors = (
            Vocabulary(self._defined, [*self._members, Member("", "", sheet)]),
            entry.findings.error_count,
        )
        vocabulary.listening = self._vocabulary.listening
        self._compile_own(vocabulary, sheet, entry)
        if entry.findings.error_count == errors:
            self._admit(sheet)

    def _compile_own(self, vocabulary: Vocabulary, sheet: Sheet, entry: FileValue) -> None:
        traits, actions = (entry.holding(sheet_details(sheet).built_in)[key] for key in OWN_RULES)
        known, by_timing = len(vocabulary.summons), dict[Timing, list[Trigger]]()
        for trigger in _triggers(vocabulary, traits, "trait", self._triggers):
            for timing in timings_of(vocabulary, trigger):
                by_timing.setdefault(timing, []).append(trigger)
        own = {fold(each.action.name): each for each in _actions(vocabulary, actions, Names(self._rules.actions))}
        for name, written in actions.items():
            is_free = bool(written.get("free"))
            if self._free_verbs.setdefault(name, is_free) != is_free:
                written.key().error(f"another action '{name}' differs from this one in `free`; rename this one")
        sheet_details(sheet).own_rules = OwnRules(by_timing, own, vocabulary.summons[known:])
        compile_tactics(vocabulary, sheet, entry, self._actions | own)
        compile_restraints(vocabulary, sheet, entry)

    def _admit_creature(self, name: str) -> None:
        if name not in self._rules.summoned and (sheet := self._rules.creatures[name]):
            self._rules.summoned[name] = None
            self._admit(sheet)

    def _admit(self, sheet: Sheet) -> None:
        self._rules.with_refresh_tests.update(limit.name for limit in sheet_details(sheet).tested_limits)
        own: OwnRules | None = sheet_details(sheet).own_rules
        if own is None:
            return
        before = len(self._timings_of_traits), self._sheets_have_plans
        for timing, triggers in own.traits.items():
            if timing not in self._timings_of_traits:
                self._timings_of_traits[timing] = None
                self._vocabulary.listening[timing.moment] += 1
            for trigger in triggers:
                self._name(trigger)
        for each in own.actions.values():
            each.action = replace(each.action, name=self._add_verb(each.action))
            self._sheets_have_plans |= each.use_if is not None
        verbs = Names(self._rules.actions)
        for step in sheet_details(sheet).plan:
            step.verb = verbs.spelling(step.verb) or step.verb
        if self._waiting is None and before != (len(self._timings_of_traits), self._sheets_have_plans):
            self._bind()
        for name in own.summons:
            self._admit_creature(name)

    def _name(self, trigger: Trigger) -> None:
        rules = self._rules
        rules.house_rules.setdefault(trigger.name, trigger.place)
        rules.purposes[trigger.name] = None
        if trigger.optional:
            rules.optional[trigger.name] = None

    def _add_verb(self, action: Action) -> str:
        """Gives the verb as it is spelt. It goes to the actor's own action, or else to the one that everyone has."""
        rules = self._rules
        verb = Names(rules.actions).spelling(action.name) or action.name
        if verb not in self._shared_verbs:
            self._shared_verbs.add(verb)
            common = rules.actions.get(verb)
            if common is DASH and action.timing != DASH.timing:
                common = None
                del rules.common_actions[verb]
            rules.actions[verb], rules.purposes[verb] = _by_the_actor(common or action, common), None
        return verb

    def _bind(self) -> None:
        listening = listeners(self._vocabulary, self._triggers, self._timings_of_traits)
        plugin = Plugin(
            "roundkeeper/house rules",
            HouseRules(self._vocabulary.moments, listening, self._planned, self._sheets_have_plans),
        )
        self._rules.hooks.bind([*self._defined.plugin_hooks.plugins, plugin])


def compile_ruling(rules: Rules, entry: FileValue) -> Callable[[Fight, Combatant], None]:
    """The `then` of a `gm` step."""
    rules.read_creatures_named_in(entry)
    vocabulary = Vocabulary(rules)
    effects = EffectList(Scope(vocabulary, RuleIdentity(GM, "the GM's ruling"), [IN_A_RULING]), entry)
    for name in vocabulary.summons:
        rules.admit_creature(name)

    def rule(fight: Fight, who: Combatant) -> None:
        context = Context(fight, who)
        if lacking := effects.shortfall(context):
            raise Refused(lacking)
        effects.run(context)

    return rule


def _by_the_actor(model: Action, common: Action | None) -> Action:
    def action_of(step: Step) -> Action:
        own = own_rules_of(step.by)
        if own and fold(step.name) in own.actions:
            return own.actions[fold(step.name)].action
        if common is None:
            raise Refused(f"{step.by.name} has no action '{step.name}'; it is on another's sheet")
        if common.target == "required" and not step.targets:
            raise Refused(f"{step.name} needs a target", about=())
        return common

    def check(fight: Fight, step: Step) -> None:
        if own_check := action_of(step).check:
            own_check(fight, step)

    return replace(
        model, perform=lambda fight, step: action_of(step).perform(fight, step), check=check, target="optional"
    )


def _triggers(vocabulary: Vocabulary, table: FileValue, sort: str, earlier: Sequence[Trigger] = ()) -> list[Trigger]:
    triggers = list(earlier)
    for name, rule in table.items():
        _check_name(vocabulary, name, rule, sort)
        owner = RuleIdentity(name, f"{sort} '{name}'", rule.key_place, is_a_trait=sort == "trait")
        for number, entry in enumerate(rule, 1):
            triggers.append(Trigger(vocabulary, owner, entry, number, sort == "trait", triggers))
    return triggers[len(earlier) :]


def _actions(vocabulary: Vocabulary, table: FileValue, taken: Names[Action]) -> list[HouseAction]:
    actions = []
    for name, entry in table.items():
        if is_essential("action", name):
            entry.key().error(f"'{name}' is a step of every game; give this action another name")
            continue
        _check_name(vocabulary, name, entry, "action")
        # A plugin's tactics go on asking for the action that this replaces, by the name that they know.
        actions.append(HouseAction(vocabulary, taken.spelling(name) or name, entry))
    return actions


def _check_name(vocabulary: Vocabulary, name: str, entry: FileValue, sort: str) -> None:
    refuse_reserved(sort, name, entry)
    if fold(name) in vocabulary.moments and vocabulary.moments[fold(name)].is_a_plugins:
        entry.key().error(f"'{name}' is one of this game's rolls; give this {sort} another name")
    if not name.strip():
        entry.key().error(f"give this {sort} a name")
