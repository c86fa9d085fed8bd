"""The moments, facts and effects of every game, in a GM's words."""

from __future__ import annotations

from typing import NamedTuple


class About(NamedTuple):
    """`label` fits into a sentence."""

    label: str
    help: str = ""


class AboutMoment(NamedTuple):
    label: str
    owner: str
    help: str = ""


MOMENTS = {
    "attack_roll": AboutMoment("on an attack roll", "the attacker", "Once for an attack, however many it aims at."),
    "defense": AboutMoment("on a defense", "the target", "For the number to beat, whether or not it is rolled."),
    "attack_result": AboutMoment("once an attack has hit or missed", "the attacker", "Before any damage is rolled."),
    "damage_roll": AboutMoment("on a damage roll", "the attacker", "For each target that was hit, before armor."),
    "armor": AboutMoment("on armor", "the target", "For flat armor, or for a roll to soak damage."),
    "damage_taken": AboutMoment("on damage that gets through", "the target", "After armor, and for a rule's damage."),
    "after_damage": AboutMoment("after damage lands", "the one who was hurt", "Only for damage above 0."),
    "defeated": AboutMoment("when damage puts someone out", "the one who fell", "A rule here can overrule that."),
    "goes_down": AboutMoment(
        "when someone goes down or leaves", "the one who went down", "For any cause: damage, a ruling or a condition."
    ),
    "targeted": AboutMoment("when attacked", "the target", "Before the attack is rolled."),
    "after_attack": AboutMoment("after an attack", "the attacker", "For each target, hit or missed."),
    "round_start": AboutMoment("as a round starts", "everyone who is not dead, in turn"),
    "round_end": AboutMoment("as a round ends", "everyone who is not dead, in turn"),
    "turn_start": AboutMoment("as a turn starts", "the one who acts"),
    "turn_end": AboutMoment("as a turn ends", "the one who acted"),
    "turn_lost": AboutMoment("on a lost turn", "the one who could not act", "As for the stunned or the surprised."),
    "initiative": AboutMoment("on initiative", "the one who rolls"),
    "action": AboutMoment("before any step", "the one who acts", "A rule here can only refuse the step."),
    "check": AboutMoment("on a skill check", "the one who rolls"),
    "skill_roll": AboutMoment("on any skill roll", "the one who rolls", "Attacks, defenses, checks and healing."),
    "healing": AboutMoment("on healing", "the patient"),
    "after_healing": AboutMoment("after healing lands", "the patient"),
    "rest": AboutMoment("after a rest", "each who rests"),
}

ROOTS = {
    "attack": "the attack",
    "defense": "the defense",
    "damage": "the damage",
    "armor": "the armor",
    "healing": "the healing",
    "check": "the check",
    "initiative": "the initiative",
    "action": "the step",
    "rest": "the rest",
    "self": "self",
    "attacker": "the attacker",
    "target": "the target",
    "subject": "the one watched",
    "each": "each one",
    "weapon": "the weapon",
    "roll": "this roll",
}

# By the root and the fact, or by the fact alone where it means the same for every root.
FACTS = {
    "name": About("name"),
    "side": About("side"),
    "role": About("role", "A player character (pc), a major figure or a minor one."),
    "status": About("status", "Active, unconscious or dead."),
    "standing": About("is standing", "Conscious, and still in the fight."),
    "hidden": About("is hidden", "The GM has hidden it from the players."),
    "skills": About("skill", "Trained or not."),
    "armor": About("armor", "As on the sheet, against the weapon at hand."),
    "attacked": About("times attacked", "Earlier attacks on this one in the round."),
    "actions_taken": About("actions taken", "In this round, with the one under way."),
    "actions_left": About("actions left", "In this round."),
    "allies_standing": About("allies standing", "The others on its side who are still in the fight."),
    "allies_down": About("allies down", "The others on its side who are out of the fight."),
    "foes_standing": About("foes standing", "Those on the other sides who are still in the fight."),
    "class": About("damage class"),
    "skill": About("skill", "The name of the skill that is used."),
    "type": About("damage type"),
    "by": About("actor", "The name of who takes the step."),
    "target": About("target", "The name of its first target."),
    "with": About("weapon", "The name of its weapon."),
    "total": About("total", "What it came to, with every bonus."),
    "natural": About("natural roll", "What the first die itself showed."),
    "wild": About("wild die", "The wild die's first face, or 0 if there is none."),
    "dice": About("dice", "The dice with what is added to them, such as 4D+2."),
    "base": About("base", "The skill's or the weapon's own value."),
    "added": About("additions by the rule", "How often that rule has added to this roll so far."),
    "hit": About("is a hit"),
    "margin": About("margin", "How far it beat the defense. It is below 0 if it fell short."),
    "unaware": About("is on the unaware", "The target was caught unaware."),
    "max": About("highest roll", "The weapon's dice on their top faces."),
    "taken": About("amount taken", "What the target suffered, after armor."),
    "absorbed": About("absorbed part", "What counters, such as temporary Body, took in the target's place."),
    "overkill": About("overkill", "The damage beyond what put the target out."),
    "kind": About("kind", "A rest, a rule, or the game's own way to heal."),
    "gained": About("amount healed"),
    "against": About("target number"),
    "passed": About("has passed"),
    "check.margin": About("margin", "How far it beat the target number. It is below 0 if it fell short."),
    "for": About("cause", "The rule or the action that called for it."),
    "hours": About("hours"),
    "days": About("days", "Whole days only."),
    "care": About("is with care"),
}


class AboutEffect(NamedTuple):
    """`example` is what a menu starts with, where there is no list of `names` to choose from."""

    label: str
    help: str
    example: str = ""
    names: str = ""


EFFECTS = {
    "add": AboutEffect("add", "A number or dice, such as 2 or 1d6. Put a minus before it to take away.", "2"),
    "multiply": AboutEffect("multiply by", "After everything has been added. 0.5 halves it.", "2"),
    "set": AboutEffect("use instead", "In place of the die and the skill, or of the weapon's dice.", "10"),
    "at_least": AboutEffect("make it at least", "Whatever was rolled.", "1"),
    "at_most": AboutEffect("make it at most", "Whatever was rolled.", "10"),
    "dice": AboutEffect("throw the dice as", "ro1 throws each 1 again, min2 counts a 1 as 2, kh1 keeps one.", "ro1"),
    "reroll": AboutEffect("roll again and keep the", "All the dice are thrown a second time.", "higher"),
    "hit": AboutEffect("count it as a hit", "Whatever the dice said. No makes it a miss.", "true"),
    "redirect": AboutEffect("turn the attack on", "That one is the target from here on.", "ally"),
    "absorb": AboutEffect("take it first from", "The counter takes what it can of the damage.", names="counter"),
    "forbid": AboutEffect("refuse it, saying", "The step is not taken.", "not now"),
    "damage": AboutEffect("deal damage", "A number or dice. It goes past armor.", "1d4"),
    "heal": AboutEffect("heal", "A number or dice.", "1d4"),
    "give": AboutEffect("give the condition", "Other rules say what a condition does.", names="condition"),
    "clear": AboutEffect("end the condition", "Nothing happens to one who lacks it.", names="condition"),
    "spend": AboutEffect("spend", "The rule fires only if this can be paid.", names="counter"),
    "gain": AboutEffect("gain", "A counter is a number on the sheet, such as arrows.", names="counter"),
    "reset": AboutEffect("refill", "The counter goes back to its starting value.", names="counter"),
    "status": AboutEffect("make them", "At once, whatever their health.", "unconscious"),
    "attack": AboutEffect("make a free attack on", "At once, and it costs no action.", "foe"),
    "extra_actions": AboutEffect("give extra actions", "For this round. Put a minus before it for fewer.", "1"),
    "check": AboutEffect("make a check of", "The game's own skill check, with what follows from it.", names="skill"),
    "roll": AboutEffect("roll on a table", "Each row of the table has effects of its own.", "1d6"),
    "summon": AboutEffect("summon", "It joins at once, and acts from the next round.", names="creature"),
    "let": AboutEffect("work out once", "The effects that follow can use each name as a number."),
    "note": AboutEffect("write in the log", "It changes nothing.", "Something happens."),
}
# The keys that go beside an effect.
DETAILS = {
    "who": AboutEffect("for", "Whom it acts on.", "self"),
    "rounds": AboutEffect("for this round and so many more", "Without this it lasts until it is ended.", "1"),
    "until": AboutEffect("until", "It ends by itself then.", "turn_end"),
    "from": AboutEffect("given by", "Who counts as its giver.", "self"),
    "amount": AboutEffect("how many", "Without this, one.", "1"),
    "with": AboutEffect("with the weapon", "Without this, the first on the sheet.", names="weapon"),
    "type": AboutEffect("of the type", "Other rules can tell types apart.", names="damage type"),
    "times": AboutEffect("times as many dice", "The bonus is not multiplied.", "2"),
    "against": AboutEffect("against", "A number to reach, or who resists: target or attacker.", "10"),
    "resist": AboutEffect("resisted with", "The skill of whoever resists.", names="skill"),
    "pass": AboutEffect("if it passes", "These act on the one who rolled, unless they say otherwise."),
    "fail": AboutEffect("if it fails", "These act on the one who rolled, unless they say otherwise."),
    "table": AboutEffect("by the total", "A row is a total such as 4, 1-3 or 10+."),
    "having": AboutEffect("only those with", "A tag or a condition.", names="tag or condition"),
    "where": AboutEffect("only those of whom", "A test, tried for each one.", "each.standing"),
    "lowest": AboutEffect("only the one with the lowest", "The word each is the one looked at.", "each.attacked"),
    "highest": AboutEffect("only the one with the highest", "As in each.attacked.", "each.attacked"),
}
CHOICES = {
    "attacker": "the attacker",
    "target": "the target",
    "targets": "all the targets",
    "subject": "the one watched",
    "allies": "all allies",
    "foes": "all foes",
    "others": "all others",
    "ally": "the first ally",
    "foe": "the first foe",
    "chosen": "the foe that tactics pick",
    "side": "self's whole side",
    "new": "new result",
    "higher": "higher result",
    "lower": "lower result",
    "turn_start": "their next turn starts",
    "turn_end": "their next turn ends",
    "giver_turn_start": "the giver's next turn starts",
    "giver_turn_end": "the giver's next turn ends",
}
