"""Initiative, declaring actions, and taking them in passes."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper import Combatant, Fight, Refused, Step, Tally, hookimpl
from roundkeeper_d6.pools import Number, Penalties, dice_and_pips, look_up_skill, penalties, pool_text
from roundkeeper_d6.settings import GAME

# More can be declared with the action itself.
_MOST_ACTIONS_OFFERED = 5


@hookimpl
def initiative(fight: Fight, subject: Combatant, attack: None, tally: Tally) -> None:
    name = fight.ruleset.options["initiative"]
    tally.start(fight.skill(subject, name), name)
    for penalty, reason in penalties(fight, subject, for_actions=False).terms:
        tally.add(penalty, reason)


@hookimpl
def turn_order(fight: Fight, able: Sequence[Combatant]) -> Sequence[Combatant]:
    def rolled(combatant: Combatant) -> tuple[Number, tuple[int, int]]:
        tally = Tally("initiative", combatant)
        return fight.roll(tally), dice_and_pips(tally.base)

    # A reversed sort is still stable, so the last ties keep the listed order.
    return sorted(able, key=rolled, reverse=True)


@hookimpl
def check_turn(fight: Fight, subject: Combatant, action: Step) -> None:
    if subject.actions_left < 1:
        check_action_left(subject)
    if (due := fight.next) and due is not subject:
        raise Refused(f"it is {due.name}'s turn, not {subject.name}'s", about=[due, subject])


def check_action_left(subject: Combatant) -> None:
    if subject.actions_left < 1:
        because = ": a wound cost the rest of this round's" if "actions_lost" in subject.this_round else ""
        raise Refused(f"{subject.name} has no declared action left{because}", about=subject)


def check_declaration(fight: Fight, step: Step) -> None:
    if step.force:
        return
    if fight.actions_taken and fight.actions_taken > _unseen_actions(fight, step.by):
        raise Refused(f"{step.by.name} is too late to declare: someone has already acted this round", about=step.by)
    if "actions_lost" in step.by.this_round:
        raise Refused(f"{step.by.name} has lost this round's actions to a wound", about=step.by)


def _unseen_actions(fight: Fight, declarer: Combatant) -> int:
    """What the hidden have done must not close the declarations, or it would give them away."""
    return sum(each.actions_taken for each in fight.combatants if each is not declarer and fight.is_hidden(each))


@hookimpl
def opening_choices(fight: Fight, subject: Combatant) -> tuple[str, dict[str, tuple[str, Step]]] | None:
    """Offer each number of actions that leaves a die to roll, with the dice of the weapons and of a dodge."""
    if "declared" in subject.this_round or fight.actions_taken > _unseen_actions(fight, subject):
        return None
    penalty, hurt = fight.ruleset.derived[GAME].action_penalty, penalties(fight, subject, for_actions=False).terms
    skills = list(dict.fromkeys(weapon.skill for weapon in subject.sheet.weapons))[:2]
    dodge, given = fight.ruleset.options["defended_by"], subject.this_round.get("extra_actions", 0)
    choices = {}
    for actions in range(1, _MOST_ACTIONS_OFFERED + 1):
        # A dodge counts as one more action.
        lost = dict.fromkeys(skills, max(0, actions + given - 1)) | {dodge: max(1, actions + given)}
        pools = {
            skill: Penalties(*hurt, (penalty * -times, "")).taken_from(fight.skill(subject, skill))
            for skill, times in lost.items()
        }
        if actions == 1 or max(pools.values())[0] > 0:
            words = ", ".join(f"{skill} {pool_text(pool)}" for skill, pool in pools.items())
            choices[str(actions)] = words, Step("declare", subject, actions=actions)
    return "How many actions this round?", choices


def declare_actions(fight: Fight, step: Step) -> None:
    subject, actions = step.by, step.fields["actions"]
    subject.actions_left = max(0, subject.actions_left + actions - subject.this_round.get("declared", 1))
    subject.this_round["declared"] = actions
    fight.note(f"{subject.name} declares {actions} action{'s' * (actions > 1)}.", subject, private=True)


@hookimpl
def actions_changed(subject: Combatant, change: int) -> None:
    subject.this_round["extra_actions"] = subject.this_round.get("extra_actions", 0) + change


@hookimpl
def plan_round(fight: Fight, subject: Combatant) -> list[Step] | None:
    """Offer as many actions as the tactics want, while a die is left to attack with. Then fewer, if a rule refuses."""
    sheet = subject.sheet
    if sheet.tactics["actions"] == 1 or "declared" in subject.this_round:
        return None
    hurt, trained, dice = penalties(fight, subject, for_actions=False), sheet.derived[GAME].trained, 0
    for weapon in sheet.weapons:
        value, _ = trained.get(weapon.skill) or look_up_skill(fight, subject, weapon.skill)
        dice = max(dice, hurt.taken_from(value)[0])
    lost_for_each, _ = dice_and_pips(fight.ruleset.derived[GAME].action_penalty)
    wanted = range(sheet.tactics["actions"], 1, -1)
    return [Step("declare", subject, actions=actions) for actions in wanted if dice > lost_for_each * (actions - 1)]
