"""Attacks, checks and soaking; and for every roll, the wild die and the rules for less than one die."""

from __future__ import annotations

from roundkeeper import Amount, Attack, Combatant, Dice, Fight, Refused, Step, Tally, for_rolls, hookimpl
from roundkeeper_d6.dodging import REACTIVE, cancel_dodge_without_dice, check_dodge_choices, range_at
from roundkeeper_d6.pools import (
    Number,
    attribute,
    attribute_behind,
    pool_before_house_rules,
    start_skill_roll,
    under_one_die,
)
from roundkeeper_d6.settings import GAME, SheetDice


@hookimpl
def action(fight: Fight, subject: Combatant, action: Step) -> None:
    if action.name != "attack" or action.weapon is None:
        return
    fields = action.fields
    if fields:
        check_dodge_choices(fight, action)
    if "range" not in fields:
        fields["range"] = (
            range_at(fight, subject.zone.distance_to(action.targets[0].zone))
            if fight.zones
            else fight.ruleset.options["default_range"]
        )
    # Refusing now lets tactics try another weapon. A refusal at the roll would cost the whole attack.
    if fight.automatic and pool_before_house_rules(fight, subject, action.weapon.skill)[0] < 1:
        raise Refused(f"{subject.name} has less than 1D of {action.weapon.skill} left", about=subject, private=True)


@hookimpl
def untrained_skill(fight: Fight, subject: Combatant, skill: str) -> Amount:
    own: SheetDice = subject.sheet.derived[GAME]
    if skill not in own.untrained:
        own.untrained[skill] = attribute(fight, subject, attribute_behind(fight, own, skill))
    return own.untrained[skill]


@hookimpl
def attack_roll(fight: Fight, subject: Combatant, attack: Attack, tally: Tally) -> None:
    start_skill_roll(fight, subject, attack.weapon.skill, tally)


@hookimpl
def check(fight: Fight, subject: Combatant, tally: Tally) -> None:
    assert tally.skill is not None
    start_skill_roll(fight, subject, tally.skill, tally)
    if tally.against is None:
        tally.against = fight.ruleset.options["check_target"]


@hookimpl
def armor(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    soaks, worn = subject.sheet.derived[GAME].soaks, tally.base
    if worn not in soaks:
        name = fight.ruleset.options["soak_attribute"]
        soaks[worn] = _soak(name, attribute(fight, subject, name), worn)
    soak, source = soaks[worn]
    tally.start(soak, source)


def _soak(name: str, strength: Dice, armor: Number) -> tuple[Dice, str]:
    """Add Strength and armor into one base, so that a rule's `set` replaces the whole soak."""
    return (strength + Dice(armor), f"Soak ({name} {strength}, armor {armor})") if armor else (strength, name)


@hookimpl
@for_rolls(other_than="damage_taken")
def before_roll(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    purpose = tally.purpose
    if purpose == "defense":
        if attack is None or tally.kind == REACTIVE:
            cancel_dodge_without_dice(fight, attack, tally)
    elif purpose == "attack" and (pool := tally.pool) is not None:
        if under_one_die(pool):
            raise Refused(
                f"{subject.name}'s {tally.skill} comes to {pool}, and an attack needs at least 1D",
                about=subject,
                private=True,
            )
    elif (tally.skill or purpose == "initiative") and tally.pool is None and not tally.rolled:
        # A rule has set a plain number, which has no dice for a penalty to remove.
        tally.ignore_codes()
    if purpose in fight.ruleset.derived[GAME].wild_rolls and tally.pool:
        tally.transform("wild die", modifiers=fight.ruleset.derived[GAME].wild_modifiers)
