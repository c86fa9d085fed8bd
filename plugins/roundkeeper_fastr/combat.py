"""Attacks, defenses and checks.

A simulation spends its time here, so these hooks take all their arguments, in order, which makes them quickest to call.
"""

from __future__ import annotations

from roundkeeper import Amount, Attack, Combatant, Dice, Fight, Names, Refused, Step, Tally, Weapon, hookimpl
from roundkeeper_fastr.settings import GAME, Number


def skill_roll(fight: Fight, subject: Combatant, used: Weapon | str) -> tuple[Number, str, Dice, str]:
    """Give the arguments of `Tally.start` for this skill or weapon.

    They are kept only for a trained skill, since any plugin may decide an untrained one anew each time.
    """
    skills = subject.sheet.skills
    if isinstance(used, str):
        skill = skills.spelling(used) or used
    else:
        skill = skills.spelling(used.name) or skills.spelling(used.skill) or used.skill
    start = fight.skill(subject, skill), skill, fight.ruleset.derived[GAME].die, skill
    if skill in skills:
        subject.sheet.derived[GAME].roll_starts[used] = start
    return start


@hookimpl
def untrained_skill(fight: Fight, subject: Combatant, skill: str) -> Amount:
    bonus: int = fight.ruleset.options["untrained"]
    return bonus


@hookimpl
def action(fight: Fight, subject: Combatant, action: Step) -> None:
    if action.name == "move":
        # With zones, every game allows one move in a round.
        if fight.zones:
            return
        if "moved" in subject.this_round and not action.force:
            raise Refused(f"{subject.name} has already moved this round", about=subject)
        subject.this_round["moved"] = True
    elif "defend_with" in action.fields:
        for target in action.targets:
            held = target.this_round.get("defense_skill")
            if held and action.fields["defend_with"] not in Names({held: None}):
                raise Refused(
                    f"{target.name} has defended with {held} this round, and must keep to it",
                    about=target,
                    private=True,
                )


@hookimpl
def check(fight: Fight, subject: Combatant, tally: Tally) -> None:
    assert tally.skill is not None
    tally.start(*skill_roll(fight, subject, tally.skill))
    if tally.against is None:
        tally.against = fight.ruleset.options["check_target"]


@hookimpl
def attack_roll(fight: Fight, subject: Combatant, attack: Attack, tally: Tally) -> None:
    weapon = attack.weapon
    bonus, source, die, skill = subject.sheet.derived[GAME].roll_starts.get(weapon) or skill_roll(
        fight, subject, weapon
    )
    tally.start(bonus, source, die, skill)


@hookimpl
def defense(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    if subject.status != "active":
        tally.start(0, subject.status)
        tally.ignore_codes()
        return
    defaults, this_round, named = subject.sheet.derived[GAME], subject.this_round, None
    if attack is not None and attack.fields:
        if attack.unaware:
            tally.start(fight.ruleset.options["unaware_target"], "unaware")
            tally.ignore_codes()
            return
        named = attack.fields.get("defend_with")
        if by_a_rule := attack.defend_with:
            # It holds for this attack alone, so the round's own skill is neither used nor settled.
            this_round = {"defense_skill": by_a_rule}
    skill = this_round.get("defense_skill") or named or defaults.defense_skill
    bonus, source, die, skill = defaults.roll_starts.get(skill) or skill_roll(fight, subject, skill)
    this_round["defense_skill"] = skill
    tally.start(bonus, source, die, skill)
    if (attacked := subject.attacked) and (penalty := fight.ruleset.options["defense_penalty"]):
        tally.add(penalty * attacked, "attacked again")


@hookimpl
def defense_choices(fight: Fight, subject: Combatant, attack: Attack) -> dict[str, tuple[str, dict[str, str]]] | None:
    """The skill is chosen at the round's first defense, from the ruleset's `defense_skills` that the sheet has."""
    is_settled = "defense_skill" in subject.this_round or "defend_with" in attack.fields or attack.defend_with
    if subject.status != "active" or attack.unaware or is_settled:
        return None
    known = filter(None, map(subject.sheet.skills.spelling, fight.ruleset.options["defense_skills"]))
    die = fight.ruleset.derived[GAME].die
    return {
        skill: (f"{die + Dice(fight.skill(subject, skill))}, for the whole round", {"defend_with": skill})
        for skill in (subject.sheet.derived[GAME].defense_skill, *known)
    }


@hookimpl
def attack_hits(fight: Fight, attack: Attack) -> bool:
    defense = attack.defense
    assert defense is not None
    margin = attack.roll.total - defense.total
    if defense.skill is None:
        return attack.target.status != "active" or margin >= 0
    return margin > 0 if margin else fight.ruleset.options["ties"] == "attacker"


@hookimpl
def damage_roll(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    if fight.ruleset.options["exploding_damage"]:
        tally.transform("exploding", modifiers="!")


@hookimpl
def status_columns(fight: Fight, subject: Combatant) -> dict[str, str]:
    skill = subject.this_round.get("defense_skill") or subject.sheet.derived[GAME].defense_skill
    penalty = fight.ruleset.options["defense_penalty"] * subject.attacked
    next_defense = f"{skill} {fight.skill(subject, skill)}" + (f" ({penalty:+})" if penalty else "")
    return {
        "Next defense": next_defense if subject.status == "active" else "",
        "Moved": "yes" if "moved" in subject.this_round or subject.moved else "",
    }
