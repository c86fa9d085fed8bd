"""The facts that every game has: their roots, and what can be read from each."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from roundkeeper.common.code import Code
from roundkeeper.common.names import Names
from roundkeeper.dice.dice import Amount, dice_details
from roundkeeper.engine.combat.attacks import degree_of, last_weapon
from roundkeeper.engine.combat.checks import degree_of_check, has_passed
from roundkeeper.engine.combat.damage_types import amount_of_type
from roundkeeper.engine.combat.reach import distance, foes_in_reach
from roundkeeper.engine.combat.uses import UNLIMITED, limit_of, uses_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.pools import advantage_in
from roundkeeper.engine.data.records import Damage, Step
from roundkeeper.engine.data.tally import Tally, transforms_of, with_the_dice
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.lineup import Lineup
from roundkeeper.engine.steps.rest import HOURS_IN_A_DAY
from roundkeeper.houserules.context import Absent, Context, Reader, subject_of
from roundkeeper.houserules.formulas import faces
from roundkeeper.houserules.formulas.definitions import COUNTED, FactDefinition
from roundkeeper.model.sheets import (
    HAZARD,
    ROLES,
    STATUSES,
    Weapon,
    armor_against,
    carried,
    sheet_details,
    weapon_details,
)


class Root(NamedTuple):
    """What a fact begins with, such as `target`. `find` raises `Absent` where there is no such thing."""

    label: str
    find: Reader
    facts: dict[str, FactDefinition]


def _attacker(context: Context) -> Combatant:
    if context.attack is not None:
        return context.attack.attacker
    if context.step is not None and context.step.weapon is not None:
        return context.step.by
    raise Absent("attacker")


def _target(context: Context) -> Combatant:
    record = context.attack or context.step or context.damage or context.healing
    if record is not None and record.target is not None:
        return record.target
    if context.tally is not None and context.tally.purpose in ("defense", "armor", "damage_taken", "healing"):
        return context.tally.subject
    raise Absent("target")


def _weapon(context: Context) -> Weapon:
    record = context.attack or context.step
    if record is None or record.weapon is None:
        raise Absent("weapon")
    return record.weapon


def _step(context: Context) -> Step:
    if context.step is None:
        raise Absent("action")
    return context.step


def _blow(context: Context) -> Damage | None:
    if context.attack is not None:
        return context.attack.damage
    return context.tally.damage if context.tally is not None else context.damage


def _attack_roll(context: Context) -> Tally:
    if context.attack is None:
        raise Absent("attack")
    return context.attack.roll


def _roll(purpose: str, earlier: Callable[[Context], Tally | None] = lambda context: None) -> Reader:
    """Finds the tally at hand if it has this purpose, and otherwise the `earlier` one."""

    def find(context: Context) -> Tally:
        tally = context.tally
        if (tally is None or tally.purpose != purpose) and (tally := earlier(context)) is None:
            raise Absent(f"{purpose} roll")
        return tally

    return find


def _allies_standing(lineup: Lineup, who: Combatant) -> int:
    """No count takes in the hidden, since a rule that went by it would give them away."""
    count = lineup.side_standing[who.side] - who.standing
    return count - sum(each.standing for each in _hidden_allies(lineup, who)) if lineup.hidden else count


def _allies_down(lineup: Lineup, who: Combatant) -> int:
    is_down = not who.standing and who not in lineup.absent and who.sheet.role != HAZARD
    count = lineup.side_size[who.side] - lineup.side_standing[who.side] - is_down
    return count - sum(not each.standing for each in _hidden_allies(lineup, who)) if lineup.hidden else count


def _hidden_allies(lineup: Lineup, who: Combatant) -> list[Combatant]:
    return [
        each
        for each in lineup.hidden - lineup.absent
        if each.side == who.side and each is not who and each.sheet.role != HAZARD
    ]


def _foes_standing(lineup: Lineup, who: Combatant) -> int:
    if lineup.hidden:
        return len(lineup.targets(who.side)) + len(lineup.spared(who.side))
    return lineup.total_standing - lineup.side_standing[who.side]


def _engaged(engine: Engine, who: Combatant) -> int:
    spared = sum(each.zone is who.zone for each in engine.lineup.spared(who.side)) if engine.lineup.wards else 0
    return len(foes_in_reach(engine, who, 0)) + spared


def _armor(context: Context, who: Combatant) -> Amount:
    if context.attack is not None:
        return who.sheet.armor(context.attack.weapon)
    return armor_against(who.sheet, blow.roll.kind if (blow := _blow(context)) else None)


def _left(context: Context, who: Combatant, name: str) -> int:
    if limit := limit_of(who, name):
        return uses_left(who, limit)
    has_it = carried(who.sheet, name) or name in Names(context.engine.rules.actions_of(who.sheet))
    return UNLIMITED if has_it else 0


def left_of_weapon(who: Combatant, weapon: Weapon) -> int:
    return uses_left(who, limit) if (limit := weapon_details(weapon).limit) else UNLIMITED


def _taken(context: Context, _: Tally) -> int:
    """Before it has landed."""
    if context.tally is not None and context.tally.purpose == "damage_taken":
        return context.tally.total
    return blow.taken if (blow := _blow(context)) else 0


def _lost(context: Context, _: Tally, counter: str) -> int:
    blow = context.damage or _blow(context)
    return Names(blow.lost).get(counter, 0) if blow and blow.lost else 0


def _of_type(context: Context, _: Tally, kind: str) -> int:
    return amount_of_type(blow, kind) if (blow := context.damage or _blow(context)) else 0


def _dice_max(_: Context, tally: Tally) -> int:
    dice = with_the_dice(tally).dice
    return int(dice.maximum - dice_details(dice).flat) if dice else 0


def _absorbed(context: Context, _: Tally) -> int:
    """At `damage_taken` the counters have not been spent yet, so this is what they are about to take."""
    tally = context.tally
    if tally is not None and tally.purpose == "damage_taken":
        counters = {(holder, counter) for holder, counter, _ in context.engine.step.absorbing.get(tally, ())}
        return min(tally.total, sum(holder.counters.get(counter, 0) for holder, counter in counters))
    return blow.absorbed if (blow := _blow(context)) else 0


# fmt: off
def _of_roll(root: str) -> dict[str, FactDefinition]:
    rolled = f"{root} rolled"
    return {
        "total": FactDefinition("total", "total", "What it came to, with every bonus.", stage=rolled),
        "natural": FactDefinition("natural", "natural roll", "What the first die itself showed.", stage=rolled),
        "wild": FactDefinition("wild", "wild die", "The wild die's first face, or 0 if there is none.", stage=rolled),
        "dice": FactDefinition(lambda _, tally: with_the_dice(tally).dice or 0, "dice",
                               "The dice with what is added to them, such as 4D+2.", "dice", words="{whose} dice roll",
                               says="{who} is <|not >rolled with dice"),
        "base": FactDefinition("base", "base", "The skill's or the weapon's own value.", "dice",
                               words="{whose} base value"),
        "showing": FactDefinition(faces.SHOWING, "dice that show", "How many of its dice show that face.",
                                  choices="face", stage=rolled, keyed=True,
                                  words="the number of {key}s on {whose} dice",
                                  says="{whose} dice show <a|no> {key}"),
        "highest_die": FactDefinition(faces.HIGHEST, "highest die", "The highest face among its dice.", stage=rolled),
        "lowest_die": FactDefinition(faces.LOWEST, "lowest die", "The lowest face among its dice.", stage=rolled),
        "dice_thrown": FactDefinition(faces.THROWN, "number of dice", "How many dice count toward it.", stage=rolled),
        "advantage": FactDefinition(lambda _, tally: advantage_in(transforms_of(tally)), "advantage",
                                    "1 if it was thrown with advantage, -1 with disadvantage, and otherwise 0.",
                                    stage=rolled),
        "dice_max": FactDefinition(_dice_max, "dice on their top faces",
                                   "The most that its dice can show, with nothing added.",
                                   words="the most that {whose} dice can show"),
        "matching_dice": FactDefinition(faces.MATCHING, "number of matching dice",
                                        "The most that show one face: 2 for doubles.", stage=rolled),
    }


_SKILL = {"skill": FactDefinition("skill", "skill", "The name of the skill that is used.", "name", "skill")}
_COMBATANT = {
    "name": FactDefinition("name", "name", kind="name", choices="combatant"),
    "side": FactDefinition("side", "side", kind="name", choices="side"),
    "role": FactDefinition("sheet.role", "role", "A player character (pc), major, minor or a hazard.", "name",
                           ROLES, states={"pc": "a player character", "major": "a major figure",
                                          "minor": "a minor figure", "hazard": "a hazard"}),
    "status": FactDefinition("status", "status", "Active, unconscious or dead.", "name", STATUSES,
                             states={status: status for status in STATUSES}),
    "standing": FactDefinition("standing", "is standing", "Conscious, and still in the fight.", "flag"),
    "can_act": FactDefinition("can_act", "is able to act", "Standing, and with no condition that stops it acting.",
                              "flag"),
    "hidden": FactDefinition(lambda context, who: who in context.engine.lineup.hidden, "is hidden",
                             "The GM has hidden it from the players.", "flag"),
    "conditions": FactDefinition(lambda _, who: list(who.conditions), "conditions", kind="conditions"),
    "skills": FactDefinition(lambda context, who, skill: context.fight.skill(who, skill), "skill", "Trained or not.",
                             "dice", "skill", keyed=True, words="{whose} {key} skill"),
    "armor": FactDefinition(_armor, "armor", "As on the sheet, against the weapon at hand.", "dice"),
    "weapon": FactDefinition(lambda context, who: (weapon := last_weapon(context.engine, who)) and weapon.name,
                             "weapon", "The weapon that it last attacked with, or else its first.", "name", "weapon"),
    "left": FactDefinition(_left, "uses left of", "What remains of a weapon or an action that has `uses`.",
                           choices="weapon or action", keyed=True, words="the number of {whose} uses left of {key}",
                           says="{who} [has|have] <some|no> uses of {key} left"),
    "attacked": FactDefinition(Code("(attack.earlier if attack is not None and attack.target is it else it.attacked)"),
                               "times attacked", "Earlier attacks on this one in the round.",
                               words="the number of earlier attacks on {whom} this round",
                               says="{who} [has|have] <already|not yet> been attacked this round"),
    "actions_taken": FactDefinition("actions_taken", "actions taken", "In this round, with the one under way.",
                                    words="the number of actions that {who} [has|have] taken", says=COUNTED),
    "actions_left": FactDefinition("actions_left", "actions left", "In this round.",
                                   words="the number of actions that {who} [has|have] left", says=COUNTED),
    "acted_last": FactDefinition(lambda context, who: who is context.engine.lineup.acted_last, "acted last",
                                 "It has taken the latest action, in this round or an earlier one.", "flag",
                                 says="{who} [was|were] <|not >the last to act"),
    "allies_standing": FactDefinition(Code("{}(engine.lineup, it)", _allies_standing), "allies standing",
                                      "The others on its side who are still in the fight.",
                                      words="the number of {whose} standing allies", says=COUNTED),
    "allies_down": FactDefinition(Code("{}(engine.lineup, it)", _allies_down), "allies down",
                                  "The others on its side who are out of the fight.",
                                  words="the number of {whose} fallen allies", says=COUNTED),
    "foes_standing": FactDefinition(Code("{}(engine.lineup, it)", _foes_standing), "foes standing",
                                    "Those on the other sides who are still in the fight.",
                                    words="the number of {whose} standing foes", says=COUNTED),
    "zone": FactDefinition("zone.name", "zone", "The name of the zone where it is.", "name", "zone"),
    "distance": FactDefinition(Code("{}(me, it)", distance), "distance", "How many zones it is from self.",
                               words="{whose} distance in zones", says="{who} [is|are] in <another|the same> zone"),
    "speed": FactDefinition(Code("{}(it.sheet).speed", sheet_details), "speed", "The zones that it goes in one move."),
    "engaged": FactDefinition(Code("{}(engine, it)", _engaged), "foes in its zone",
                              "How many foes are standing in its zone.", words="the number of foes in {whose} zone",
                              says="<a|no> foe stands in {whose} zone"),
    "exits": FactDefinition(lambda _, who: len(who.zone.joins), "ways out of its zone",
                            "How many zones join its own. It is 0 in a fight without zones.",
                            words="the number of ways out of {whose} zone",
                            says="{whose} zone joins <another|no other>"),
    "moved": FactDefinition("moved", "zones crossed", "By its own moves and dashes, in this round.",
                            words="the number of zones that {who} [has|have] crossed this round",
                            says="{who} [has|have] <|not >moved this round"),
}
_WEAPON = {
    "name": FactDefinition("name", "name", kind="name", choices="weapon", words="{who}"),
    "class": FactDefinition("damage_class", "damage class", kind="name", choices="damage class"),
    "skill": _SKILL["skill"]._replace(choices="weapon skill"),
    "type": FactDefinition("type", "damage type", kind="name", choices="damage type"),
    "left": FactDefinition(lambda context, weapon: left_of_weapon(_attacker(context), weapon), "uses left",
                           "An attack takes its own as it is rolled.", words="the number of {whose} uses left",
                           says="{who} has <some|no> uses left"),
    "uses": FactDefinition(lambda _, weapon: limit.uses if (limit := weapon_details(weapon).limit) else UNLIMITED,
                           "uses", "How many it has when none is spent.", words="{whose} full number of uses"),
}
_ATTACK = _of_roll("attack") | _SKILL | {
    "hit": FactDefinition(Code("attack.hit"), "is a hit", kind="flag", stage="hit", says="the attack <hits|misses>"),
    "margin": FactDefinition(Code("attack.margin"), "margin",
                             "How far it beat the defense. It is below 0 if it fell short.", stage="defense rolled"),
    "distance": FactDefinition(Code("attack.distance"), "distance", "How many zones the target is from the attacker.",
                               words="the attack's distance in zones",
                               says="the attack comes from <another|the same> zone"),
    "degree": FactDefinition(lambda context, _: degree_of(context.engine, context.attack), "degree",
                             "The game's name for how well it went, or miss.", "name", "degree", stage="hit"),
    "unaware": FactDefinition(Code("attack.unaware"), "is on the unaware", "The target was caught unaware.", "flag",
                              says="the target is <|not >caught unaware"),
}
_ATTACK |= {name: _ATTACK[name]._replace(stage="attack begun") for name in ("dice", "base", "skill")}
_ACTION = {
    "name": FactDefinition("name", "name", kind="name", choices="action", words="{who}"),
    "by": FactDefinition("by.name", "actor", "The name of who takes the step.", "name", "combatant"),
    "target": FactDefinition(lambda context, _: _target(context).name, "target", "The name of its first target.",
                             "name", "combatant"),
    "with": FactDefinition(lambda context, _: _weapon(context).name, "weapon", "The name of its weapon.", "name",
                           "weapon"),
}
_DAMAGE = _of_roll("damage") | {
    "total": _of_roll("damage")["total"]._replace(words="the damage rolled"),
    "max": FactDefinition("maximum", "highest roll", "The weapon's dice on their top faces.",
                          words="the highest damage that could be rolled"),
    "type": FactDefinition(lambda context, roll: context.attack.weapon.type if context.attack else roll.kind,
                           "damage type", kind="name", choices="damage type", words="the damage type"),
    "taken": FactDefinition(Code("(damage.taken if damage is not None else {}(context, it))", _taken), "amount taken",
                            "What the target suffered, after armor.", stage="damage_taken rolled",
                            words="the damage taken", says="<any|no> damage gets through"),
    "absorbed": FactDefinition(_absorbed, "absorbed part",
                               "What counters, such as temporary Body, took in the target's place.",
                               stage="damage_taken rolled", words="the damage absorbed"),
    "lost": FactDefinition(_lost, "share lost from", "What the blow took from that part of the game's health.",
                           choices="health counter", stage="landed", keyed=True, words="the {key} lost",
                           says="<any|no> {key} is lost"),
    "of": FactDefinition(_of_type, "share of the type", "How much of that type came through any resistance.",
                         choices="damage type", stage="landed", keyed=True, words="the {key} damage",
                         says="<any|no> {key} damage is taken"),
    "overkill": FactDefinition(lambda context, _: blow.overkill if (blow := _blow(context)) else 0, "overkill",
                               "The damage beyond what put the target out.", stage="landed", words="the overkill"),
}
_HEALING = _of_roll("healing") | _SKILL | {
    "natural": _of_roll("healing")["natural"]._replace(read=lambda _, tally: with_the_dice(tally).natural),
    "kind": FactDefinition("kind", "kind", "A rest, a rule, or the game's own way to heal.", "name", "kind of healing"),
    "gained": FactDefinition(lambda context, _: context.healing.gained if context.healing else 0, "amount healed",
                             stage="healed", words="the amount healed"),
}
_CHECK = _of_roll("check") | _SKILL | {
    "against": FactDefinition(lambda _, tally: tally.against or 0, "target number"),
    "for": FactDefinition(lambda context, _: context.engine.step.checking_for, "cause",
                          "The rule or the action that called for it.", "name", "rule or action"),
    "type": FactDefinition(lambda context, _: context.engine.step.check_type, "type",
                           "What it is against, such as poison, if the rule that called for it says.", "name",
                           "damage type"),
    "margin": FactDefinition("margin", "margin",
                             "How far it beat the target number. It is below 0 if it fell short.",
                             stage="check rolled"),
    "degree": FactDefinition(lambda context, tally: degree_of_check(context.fight, tally), "degree",
                             "The game's name for how well it went, or miss.", "name", "degree", stage="check rolled"),
    "passed": FactDefinition(lambda context, tally: has_passed(context.fight, tally), "has passed", kind="flag",
                             stage="check rolled", says="the check <passes|fails>"),
}
_MOVE = {
    "to": FactDefinition(lambda _, step: step.fields["to"], "next zone", "The zone that it is about to step into.",
                         "name", "zone", words="the zone ahead"),
}
_CONDITION = {
    "name": FactDefinition(lambda _, step: step.fields["condition"], "name", kind="name", choices="condition",
                           words="{who}"),
}
_REST = {
    "hours": FactDefinition(lambda _, step: step.fields["hours"], "hours", words="the number of hours rested"),
    "days": FactDefinition(lambda _, step: step.fields["hours"] // HOURS_IN_A_DAY, "days", "Whole days only.",
                           words="the number of days rested"),
    "care": FactDefinition(lambda _, step: step.fields["care"], "is with care", kind="flag"),
}
# fmt: on

COMBATANT_ROOTS = ("self", "attacker", "target", "subject", "each")
# Any other root is known from the stage of its own name.
ALWAYS_KNOWN = ("self", "subject", "fired")
# In the order of the menus.
ROOTS = {
    "attack": Root("the attack", _attack_roll, _ATTACK),
    "defense": Root(
        "the defense", _roll("defense", lambda c: c.attack.defense if c.attack else None), _of_roll("defense") | _SKILL
    ),
    "damage": Root("the damage", _roll("damage", lambda c: blow.roll if (blow := _blow(c)) else None), _DAMAGE),
    "armor": Root("the armor", _roll("armor", lambda c: blow.armor if (blow := _blow(c)) else None), _of_roll("armor")),
    "healing": Root("the healing", _roll("healing", lambda c: c.healing.roll if c.healing else None), _HEALING),
    "check": Root("the check", _roll("check"), _CHECK),
    "initiative": Root("the initiative", _roll("initiative"), _of_roll("initiative")),
    "action": Root("the action", _step, _ACTION),
    "move": Root("the move", _step, _MOVE),
    "condition": Root("that condition", _step, _CONDITION),
    "rest": Root("the rest", _step, _REST),
    "self": Root("self", attrgetter("me"), _COMBATANT),
    "attacker": Root("the attacker", _attacker, _COMBATANT),
    "target": Root("the target", _target, _COMBATANT),
    "subject": Root("the one watched", subject_of, _COMBATANT),
    "each": Root("each one", attrgetter("each"), _COMBATANT),
    "weapon": Root("the weapon", _weapon, _WEAPON),
    "roll": Root("this roll", lambda context: context.tally, _of_roll("roll") | _SKILL),
    # Its facts are the ruleset's rules.
    "fired": Root("the rule", attrgetter("engine.step.fired"), {}),
}
