"""All that one sheet can do which its tactics leave open, sorted into what may harm and what heals."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common.names import fold
from roundkeeper.engine.combat.core_actions import CORE_ACTIONS
from roundkeeper.engine.combat.timing.several_attacks import after_using
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import WrittenAction
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.rules import Rules
from roundkeeper.engine.tactics.weighing.cures import Remedy, remedy_of
from roundkeeper.engine.tactics.weighing.harm import (
    FEW_TRIALS,
    FEWEST_TRIALS,
    MANY_TRIALS,
    Harm,
    harm_at_close_quarters,
    harm_between,
    harm_of,
)
from roundkeeper.engine.tactics.weighing.means import Means, means_of_action, means_of_weapon
from roundkeeper.engine.tactics.weighing.trials import EXTREMES, stand_in, twin, unhurt
from roundkeeper.model.sheets import ANY_WEAPON, HAZARD, Sheet, sheet_details

# Two means are tried again, more often, if the better does less than this many times the harm of the other.
_A_CLOSE_CHOICE = 1.25
_MOST_TRIED_AGAIN = 50
_MOST_KEPT = 5_000


class Repertoire:
    """What a sheet weighs on its turn, with what has been found out about it so far.

    `attacks` are its weapons and the actions that may harm, and `free_attacks` those that take no action. It has a
    `choice` if there is more to them than one weapon. The weapons that its plan keeps for certain times are `reserved`.
    """

    def __init__(self, engine: Engine, actor: Combatant) -> None:
        sheet, rules, setup, member = actor.sheet, engine.rules, engine.setup, stand_in(engine, actor)
        details = sheet_details(sheet)
        self.weapons = [means_of_weapon(rules, weapon) for weapon in sheet.weapons]
        # None unless it has just the one, and that attacks one foe.
        self.only_weapon = sheet.weapons[0] if [means.most_targets for means in self.weapons] == [1] else None
        planned = {step.weapon for step in details.plan} if "weapon" not in sheet.tactics else set()
        self.reserved = {means for means in self.weapons[1:] if means.weapon in planned}
        self.remedies: list[Remedy] = []
        self.attacks, self.free_attacks = list(self.weapons), list[Means]()
        for means in left_open(rules, sheet):
            remedy = remedy_of(setup, member, means) if engine.hooks.health else None
            if remedy is not None:
                self.remedies.append(remedy._replace(means=means, cures={}))
            if not details.seeks_best or (remedy is not None and means.aims):
                continue
            # Everyone has the game's actions, so trying them on every foe would take long.
            foe = twin(member)._replace(side=f"not {member.side}")
            if (
                isinstance(means.action, WrittenAction)
                or harm_of(setup, member, means, foe, EXTREMES, False).is_hostile
            ):
                (self.free_attacks if means.action.timing == "free" else self.attacks).append(means)
        self.has_a_choice = details.seeks_best and len(self.attacks) > min(1, len(self.weapons))
        self.heals_others = any(remedy.heals_others for remedy in self.remedies)
        # A counter without which it can pay for none of its remedies, if there is one.
        shared = [name for each in self.remedies for name in each.costs if all(name in r.costs for r in self.remedies)]
        self.healing_counter = shared[0] if shared else ""
        self.full_health: float | None = None
        # For each foe's sheet on which nothing that happens in the fight changes the choice: the means, best first.
        self.settled: dict[Sheet, Sequence[Means]] = {}
        self._harms: dict[Sheet, dict[Means, Harm]] = {}
        self._harms_close_by: dict[Sheet, dict[Means, Harm]] = {}
        self._may_shoot = self.has_a_choice and any(means.range for means in self.weapons)
        self._usual: dict[Sheet, Harm | None] = {}

    def harms_to(self, engine: Engine, actor: Combatant, target: Combatant) -> dict[Means, Harm]:
        """The harm of each of its attacks, the free ones too."""
        is_close = self._may_shoot and engine.ground is not None and actor.zone is target.zone
        return self._harms_when(engine, actor, target, is_close)

    def can_harm(self, engine: Engine, actor: Combatant, target: Combatant) -> bool:
        """Whether any of its attacks did anything at all to this foe in the trials."""
        # Compiled code would make a list of a generator expression, and so look at them all.
        for harm in self.harms_to(engine, actor, target).values():  # noqa: SIM110
            if harm.health or harm.damage or harm.marks:
                return True
        return False

    def _harms_when(self, engine: Engine, actor: Combatant, target: Combatant, is_close: bool) -> dict[Means, Harm]:
        known = self._harms_close_by if is_close else self._harms
        harms = known.get(target.sheet)
        if harms is None:
            trials = FEW_TRIALS if len(self.attacks) > 1 else FEWEST_TRIALS
            harms = {
                means: _tried(engine, actor, means, target, trials, is_close)
                for means in self.attacks + self.free_attacks
            }
            figures = sorted([harms[means].health for means in self.attacks], reverse=True)
            if self.has_a_choice and len(figures) > 1 and figures[0] < _A_CLOSE_CHOICE * figures[1]:
                close = [means for means in self.attacks if figures[0] < _A_CLOSE_CHOICE * harms[means].health]
                # Among very many that are about as good, it matters little which is taken.
                if len(close) <= _MOST_TRIED_AGAIN:
                    for means in close:
                        harms[means] = _tried(engine, actor, means, target, MANY_TRIALS, is_close)
            known[target.sheet] = harms
        return harms

    def further_harm(
        self, sets: Sequence[Sequence[str]], first: Means, harms: dict[Means, Harm], zones: int = 0
    ) -> float:
        """That of the attacks which would follow this one in the same action, on a foe so many `zones` away."""
        if first.weapon is None or not sets:
            return 0
        each = {means.name: harms[means].health for means in self.weapons if means.range >= zones}
        each[ANY_WEAPON] = max(
            [each[means.name] for means in self.weapons if means.name in each and not means.is_limited], default=0
        )
        return max([sum([each.get(name, 0) for name in names]) for names in after_using(sets, first.name)], default=0)

    def usual_harm(self, engine: Engine, actor: Combatant, target: Combatant) -> Harm | None:
        """That of the best attack which it can make turn after turn, or else of its best."""
        if target.sheet not in self._usual:
            # It is kept for all fights, so it must not depend on where the two stand now.
            details, harms = sheet_details(actor.sheet), self._harms_when(engine, actor, target, False)
            only = None if details.seeks_best else details.favourite or next(iter(actor.sheet.weapons), None)
            found = [
                harms[means].with_more(self.further_harm(details.attacks, means, harms))
                for means in self.attacks
                if only is None or means.weapon is only
            ]
            self._usual[target.sheet] = max(
                [harm for harm in found if harm.health],
                key=lambda harm: (not harm.is_limited, harm.health),
                default=None,
            )
        return self._usual[target.sheet]


def _tried(engine: Engine, actor: Combatant, means: Means, target: Combatant, trials: int, is_close: bool) -> Harm:
    if is_close and means.weapon is not None:
        harm = harm_at_close_quarters(engine.setup, stand_in(engine, actor), means, stand_in(engine, target), trials)
        # Otherwise a rule has failed for want of the real map.
        if harm.is_hostile:
            return harm
    return harm_between(engine, actor, means, target, trials)


def repertoire_of(engine: Engine, actor: Combatant) -> Repertoire:
    known = engine.rules.repertoires
    found: Repertoire | None = known.get(actor.sheet)
    if found is None:
        if len(known) >= _MOST_KEPT:
            known.clear()
        found = known[actor.sheet] = Repertoire(engine, actor)
    return found


def full_health(engine: Engine, combatant: Combatant) -> float:
    repertoire: Repertoire = engine.rules.repertoires.get(combatant.sheet) or repertoire_of(engine, combatant)
    if repertoire.full_health is None:
        repertoire.full_health = unhurt(engine.setup, stand_in(engine, combatant)).health
    return repertoire.full_health


def actions_to_try(rules: Rules, sheet: Sheet) -> list[Means]:
    """Its actions, and its game's, that need nothing but a target. A game's free steps are for its own tactics."""
    actions = list(rules.actions_of(sheet).values())
    if sheet.role == HAZARD:
        # A trap gives no first aid.
        actions = [action for action in actions if action is not rules.common_actions.get(action.name)]
    return [
        means_of_action(sheet, action)
        for action in actions
        if isinstance(action, WrittenAction)
        or not (action.required or action.timing == "free" or action in CORE_ACTIONS)
    ]


def left_open(rules: Rules, sheet: Sheet) -> list[Means]:
    """Those for which neither its plan, nor a `use_if`, nor the game's own tactics say when."""
    details = sheet_details(sheet)
    if not (details.seeks_best or details.favourite):
        return []
    planned = {fold(step.verb) for step in details.plan}
    return [
        means
        for means in actions_to_try(rules, sheet)
        if fold(means.verb) not in planned and (means.action.is_weighed is None or means.action.is_weighed(sheet))
    ]
