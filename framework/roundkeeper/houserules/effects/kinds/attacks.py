"""The effects that make an attack, or change one."""

from __future__ import annotations

from roundkeeper.common.names import fold
from roundkeeper.engine.combat import attacks
from roundkeeper.engine.combat.core_actions import may_attack_freely
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.houserules.context import Context, Stopped
from roundkeeper.houserules.effects.definitions import (
    FORMULA,
    NARROWED,
    ON_SOMEONE,
    WHOM,
    YES_OR_NO,
    Detail,
    Runner,
    effect,
    name_of,
    only_at,
)
from roundkeeper.houserules.effects.kinds.health import AFTER_DAMAGE
from roundkeeper.houserules.effects.selection import ONE_PERSON, Selection, charged, compile_selectors
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.wording import parsed
from roundkeeper.houserules.grammar import spaced
from roundkeeper.houserules.scope import complain
from roundkeeper.model.sheets import DEAD, Weapon, carried, weapon_details

_IN_ATTACK = (
    "targeted", "attack_roll", "defense", "skill_roll", "attack_result", "damage_roll", "armor", "after_attack",
    *AFTER_DAMAGE,
)  # fmt: skip
# In `attack.state`: the rules that have redirected it. Each does so once, however many watch.
_REDIRECTED = "redirected_by"
# A word for `with`, unless a weapon has that name.
_MELEE = "melee weapon"


@effect(
    "hit",
    YES_OR_NO,
    label="count it as a hit",
    help="Overrules the attack, whatever the dice said. No makes it a miss. The last one wins.",
    words=lambda said: said.fills("it counts as a <hit|miss>", said.value),
    example="true",
    placement=only_at("attack_result"),
)
def _hit(written: WrittenEffect) -> Runner:
    hit, source = written.entry.value, written.source

    def overrule(context: Context) -> None:
        assert context.attack is not None
        if context.attack.hit != hit:
            context.attack.hit = hit
            both = context.attack.attacker, context.attack.target
            context.fight.note(f"{source} makes it a {'hit' if hit else 'miss'}.", both)

    return overrule


@effect(
    "degree",
    name_of("degree"),
    label="count it as the degree",
    help="Overrules the attack's degree, and with it whether it hits. The last one wins.",
    words="it counts as {value}",
    example="miss",
    placement=only_at("attack_result"),
)
def _degree(written: WrittenEffect) -> Runner:
    vocabulary, source, degree = written.scope.vocabulary, written.source, written.name("degree")

    def overrule(context: Context) -> None:
        attack = context.attack
        assert attack is not None
        if attacks.degree_of(context.engine, attack) != degree:
            attack.degree, attack.hit = degree, vocabulary.rules.degrees[degree]
            context.fight.note(f"{source} makes it count as {spaced(degree)}.", (attack.attacker, attack.target))

    return overrule


def _hits_in_words(said: EffectWording) -> str:
    return said.fills("a hit lands {times}", times=said.counted(parsed(said.value), "more time"))


@effect(
    "extra_hits",
    FORMULA,
    label="land extra hits",
    help="An attack that has hit lands so many more times. Each has its own damage roll, and meets armor by itself.",
    words=_hits_in_words,
    example="1",
    placement=only_at("after_attack"),
)
def _extra_hits(written: WrittenEffect) -> Runner:
    amount, source = written.own_roll(written.entry).value, written.source

    def extra_hits(context: Context) -> None:
        attack = context.attack
        assert attack is not None
        for _ in range(context.whole(amount(context), source) if attack.hit else 0):
            if attack.target.status == DEAD:
                break
            context.count_toward_the_limit(1)
            attacks.hit_again(context.engine, attack, source)

    return extra_hits


@effect(
    "attack",
    WHOM,
    label="make a free attack on",
    help="`who` attacks them at once, and it costs no action.",
    words="{who} [makes|make] a free attack on {value}",
    example="foe",
    details=(
        Detail(
            "with",
            name_of("weapon"),
            "with the weapon",
            f"The weapon. By default, the first on the sheet; `{_MELEE}` is the first that reaches only its own zone.",
            words=" with the {with}",
        ),
        *ON_SOMEONE,
    ),
)
def _attack(written: WrittenEffect) -> Runner:
    selection, scope, named = written.selection, written.scope, written.mapping.get("with")
    # Where only the attacked are picked from many, it is they whom `having` and its like narrow.
    narrows_whom = selection.word in ONE_PERSON and written.entry.value not in ONE_PERSON
    attackers, may_attack = compile_selectors(scope, Selection(selection.who, {}) if narrows_whom else selection)
    targets, may_be_attacked = compile_selectors(
        scope, Selection(written.entry, selection.narrowings if narrows_whom else {})
    )
    scope.selectors.append(may_be_attacked)
    charged_targets = charged(scope, targets, _IN_ATTACK)
    if selection.word == written.entry.value in ONE_PERSON and not written.mapping["who"].dropped:
        written.entry.error(f"{written.entry.value} would attack itself; say with `who` who makes the attack")
    complaint = scope.vocabulary.complaint("weapon", named) if named else None
    is_melee = bool(complaint) and fold(named) == fold(_MELEE)
    if not is_melee:
        complain(written.mapping["with"], complaint)
    source, in_the_ruleset = written.source, named and scope.vocabulary.rules.ruleset.weapons.get(named)

    def weapon_of(attacker: Combatant) -> Weapon | None:
        if is_melee:
            return next((each for each in attacker.sheet.weapons if not weapon_details(each).range), None)
        return (carried(attacker.sheet, named) or in_the_ruleset) if named else None

    def obstacle(context: Context) -> str | None:
        steps = (
            Step("attack", by, (on,), weapon)
            for by in may_attack(context)
            if (weapon := weapon_of(by)) or not is_melee
            for on in may_be_attacked(context)
        )
        return None if any(may_attack_freely(context.fight, step) for step in steps) else "its attack cannot be made"

    def attack(context: Context) -> None:
        for attacker in attackers(context):
            weapon = weapon_of(attacker)
            if named and not weapon:
                context.fight.note(f"{attacker.name} has no {named} to attack with ({source}).", attacker, private=True)
                continue
            for target in charged_targets(context):
                if target is not attacker:
                    context.fight.attack(attacker, target, weapon)

    if written.is_alone or is_melee:
        scope.obstacles.append(obstacle)
    return attack


@effect(
    "redirect",
    WHOM,
    label="turn the attack on",
    help="That one is the attack's target from here on.",
    words="the attack goes to {value} instead",
    example="ally",
    details=NARROWED,
    placement=only_at("targeted", "attack_result"),
)
def _redirect(written: WrittenEffect) -> Runner:
    source, nobody = written.source, "nobody else can take the attack"

    def may_stand_in(context: Context, who: Combatant) -> bool:
        attack = context.attack
        assert attack is not None
        return who is not attack.target and who.status != DEAD and source not in attack.state.get(_REDIRECTED, ())

    picks, may_pick = compile_selectors(
        written.scope, Selection(written.entry, written.selection.narrowings), may_stand_in
    )
    stand_ins = charged(written.scope, picks, ["targeted"])
    if written.entry.value == "target":
        written.entry.error("the target is the target already; name who takes its place, such as self or ally")

    def redirect(context: Context) -> None:
        if not (context.attack and (found := stand_ins(context))):
            raise Stopped(nobody)
        context.attack.state[_REDIRECTED] = [*context.attack.state.get(_REDIRECTED, ()), source]
        attacks.redirect(context.engine, context.attack, found[0], source)

    written.scope.obstacles.append(lambda context: None if may_pick(context) else nobody)
    return redirect


def _defense_in_words(said: EffectWording) -> str:
    is_unaware = fold(said.value) == "none"
    return said.wording.person("subject").fills(
        "{who} <[is|are] caught unaware|[defends|defend] with {skill}>", is_unaware, skill=said.value
    )


@effect(
    "defend_with",
    name_of("skill"),
    label="have the target defend with",
    help="The game's own defense against this attack, with this skill. The word none catches the target unaware.",
    words=_defense_in_words,
    placement=only_at("targeted"),
)
def _defend_with(written: WrittenEffect) -> Runner:
    source, named = written.source, written.entry.value
    skill = None if fold(named) == "none" else written.name("skill") or named

    def defend_with(context: Context) -> None:
        assert context.attack is not None
        attacks.defend_with(context.engine, context.attack, skill, source)

    return defend_with
