"""The number that an attack must reach: a fresh dodge, a standing one, a full dodge, or the range."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from roundkeeper import Attack, Combatant, Fight, Refused, Step, Tally, Weapon, for_rolls, hookimpl
from roundkeeper_d6.pools import (
    Number,
    declared,
    look_up_skill,
    pool_before_house_rules,
    pool_text,
    start_skill_roll,
    under_one_die,
)
from roundkeeper_d6.settings import GAME, Range, Settings, SheetDice
from roundkeeper_d6.turns import check_action_left

# The `kind` of a defense that is rolled against an attack.
REACTIVE = "reactive"
_MEAN_OF_A_D6 = 3.5


def standing_dodges(fight: Fight, subject: Combatant) -> dict[str, int]:
    """Give the totals of the dodges that still stand, by the skill that `dodge_per` names."""
    standing: dict[str, int] = _where_dodges_are_kept(fight, subject).get("standing_dodges", {})
    return standing


def check_dodge_choices(fight: Fight, step: Step) -> None:
    """Refuse an attack whose `decline` or `spend_action` cannot hold, before any dice are asked for."""
    declining, spending = step.fields.get("decline", ()), step.fields.get("spend_action", ())
    for name in (*declining, *spending):
        if fight[name] not in step.targets:
            raise Refused(f"{name} is not a target of this attack, and so has nothing to dodge", about=name)
    for name in spending:
        if name in declining:
            raise Refused(f"{name} cannot both decline to dodge and spend an action on dodging", about=name)
        check_action_left(fight[name])


@hookimpl
def defense_choices(fight: Fight, subject: Combatant, attack: Attack) -> dict[str, tuple[str, dict[str, Any]]] | None:
    """There is a choice only where a fresh dodge would be rolled, and the step has not settled it."""
    settled = (*attack.fields.get("decline", ()), *attack.fields.get("spend_action", ()))
    if subject.status != "active" or attack.unaware or subject.name in settled or "full_dodge" in subject.this_round:
        return None
    (skill, key), cost = _defense_against(fight, attack), fight.ruleset.derived[GAME].action_penalty
    if key in standing_dodges(fight, subject):
        return None
    dodge, paid = (pool_before_house_rules(fight, subject, skill, further) for further in (1, 0))
    ways: dict[str, tuple[str, dict[str, Any]]] = {
        "dodge": (f"{skill} {pool_text(dodge)}, and your later rolls this round lose {cost}", {}),
        "decline": (f"No roll: the attack must reach {_range(fight, attack).number}", {"decline": [subject.name]}),
    }
    if subject.actions_left > 0 and paid[0] > 0:
        words = f"{skill} {pool_text(paid)}, in place of an action (you have {subject.actions_left} left)"
        ways["spend an action"] = words, {"spend_action": [subject.name]}
    return ways if dodge[0] > 0 or len(ways) > 2 else None


@hookimpl
def defense(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    if attack is None:
        return
    (skill, key), fields, this_round = _defense_against(fight, attack), attack.fields, subject.this_round
    if subject.status != "active" or ("unaware" in fields and attack.unaware):
        _use_range(fight, attack, tally, skill)
    elif "full_dodge" in this_round:
        _use_range(fight, attack, tally, skill)
        tally.add(this_round["full_dodge"], "full dodge")
    elif "decline" in fields and subject.name in fields["decline"]:
        _use_range(fight, attack, tally, skill)
    elif key in (standing := _where_dodges_are_kept(fight, subject).get("standing_dodges", ())):
        _use_fixed_number(fight, attack, tally, skill, standing[key], "standing dodge")
        tally.skill = skill
    elif fight.follows_tactics(subject) and not _wants_to_dodge(fight, subject, skill, attack):
        _use_range(fight, attack, tally, skill)
    else:
        tally.kind = REACTIVE
        start_skill_roll(fight, subject, skill, tally, 0 if _spends_action(attack) else 1)


def cancel_dodge_without_dice(fight: Fight, attack: Attack | None, tally: Tally) -> None:
    """Once every rule has had its say, fall back on the range if less than one die is left to dodge with."""
    if (pool := tally.pool) is None:
        # A rule has set a plain number, so nothing is rolled.
        tally.kind = None
        tally.ignore_codes()
    elif under_one_die(pool):
        if attack is None:
            raise Refused(
                f"{tally.subject.name}'s {tally.skill} comes to {pool}, and a dodge needs at least 1D",
                about=tally.subject,
                private=True,
            )
        tally.kind = None
        _use_range(fight, attack, tally, _defense_against(fight, attack)[0])


# This runs last, so that the dodge that stands includes any dice that house rules add after the roll.
@hookimpl(trylast=True)
@for_rolls("defense")
def after_roll(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    if tally.kind != REACTIVE or attack is None:
        return
    _, key = _defense_against(fight, attack)
    _where_dodges_are_kept(fight, subject).setdefault("standing_dodges", {})[key] = tally.pool_total
    if _spends_action(attack):
        subject.actions_left = max(0, subject.actions_left - 1)
    else:
        subject.this_round["dodges"] = subject.this_round.get("dodges", 0) + 1


def check_full_dodge(fight: Fight, step: Step) -> None:
    if declared(step.by) > 1 and not step.force:
        raise Refused(
            f"a full dodge must be the only declared action, and {step.by.name} declared {declared(step.by)}",
            about=step.by,
        )


def full_dodge(fight: Fight, step: Step) -> None:
    tally = Tally("defense", step.by)
    start_skill_roll(fight, step.by, fight.ruleset.options["defended_by"], tally)
    fight.roll(tally)
    cover = step.by.this_round.pop("cover", None)
    step.by.this_round["full_dodge"] = kept = tally.pool_total if cover is None else tally.total - cover
    fight.report(tally, "a full dodge", f"which adds {kept} to every range for the rest of the round")


@hookimpl(specname="defense", trylast=True)
def remember_rule_bonuses(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
    """Remember the plain numbers that rules add to a full dodge, such as 3 for cover.

    Those rules fire again at each attack, so their numbers must be left out of the total that stands. What the GM or a
    Character Point adds later stays in it.
    """
    if attack is None and tally.dice and tally.pool and (beside_the_pool := (tally.dice - tally.pool).code):
        subject.this_round["cover"] = beside_the_pool[1]


def _where_dodges_are_kept(fight: Fight, subject: Combatant) -> dict[str, Any]:
    return subject.state if fight.ruleset.options["dodge_lasts"] == "combat" else subject.this_round


def range_at(fight: Fight, distance: int) -> str:
    """Give the range of an attack across so many zones, for a step that names none."""
    if not fight.zones:
        return str(fight.ruleset.options["default_range"])
    bands: list[str] = fight.ruleset.derived[GAME].range_bands
    return bands[min(distance, len(bands) - 1)]


@lru_cache(maxsize=256)
def _range_called(settings: Settings, name: str) -> Range:
    return settings.ranges[name]


def _range(fight: Fight, attack: Attack) -> Range:
    return _range_called(fight.ruleset.derived[GAME], attack.fields.get("range") or range_at(fight, attack.distance))


def _use_range(fight: Fight, attack: Attack, tally: Tally, skill: str) -> None:
    number, label = _range(fight, attack)
    _use_fixed_number(fight, attack, tally, skill, number, label)


def _use_fixed_number(fight: Fight, attack: Attack, tally: Tally, skill: str, number: Number, source: str) -> None:
    """Make the defense a number that is not rolled.

    Its base stays the skill. A rule that doubles the base then adds a die code, which a fixed number ignores.
    """
    tally.start(number, source)
    target = attack.target
    tally.base, _ = target.sheet.derived[GAME].trained.get(skill) or look_up_skill(fight, target, skill)
    tally.ignore_codes()


def _defense_against(fight: Fight, attack: Attack) -> tuple[str, str]:
    """Give the skill that meets this attack, and the key under which its dodge stands."""
    if skill := attack.defend_with:
        return skill, _spelt(fight, skill)
    own: SheetDice = attack.target.sheet.derived[GAME]
    if (weapon := attack.weapon) not in own.defenses:
        skill = _skill_against(fight, own, weapon)
        by_attack = fight.ruleset.options["dodge_per"] == "attack_skill"
        own.defenses[weapon] = skill, _spelt(fight, weapon.skill if by_attack else skill)
    return own.defenses[weapon]


def _skill_against(fight: Fight, own: SheetDice, weapon: Weapon) -> str:
    options = fight.ruleset.options
    named: str | None = weapon.fields.get("defended_by")
    # Melee Parry meets Melee Combat too.
    parry: str | None = own.parries.get(weapon.skill) or own.parries.get(weapon.skill.partition(" ")[0])
    if parry and (not named or named.casefold() == options["parry_skill"].casefold()):
        return parry
    return named or options["defended_by"]


def _spelt(fight: Fight, skill: str) -> str:
    settings: Settings = fight.ruleset.derived[GAME]
    return settings.skill_names.spelling(skill) or skill


def _spends_action(attack: Attack) -> bool:
    return attack.target.name in attack.fields.get("spend_action", ())


def _wants_to_dodge(fight: Fight, subject: Combatant, skill: str, attack: Attack) -> bool:
    tactic: str = subject.sheet.tactics["dodge"]
    if tactic != "smart":
        return tactic == "always"
    dice, pips = pool_before_house_rules(fight, subject, skill, 1)
    return dice * _MEAN_OF_A_D6 + pips > _range(fight, attack).number
