"""Damage and healing by a rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from roundkeeper.engine.combat.attacks import add_extra_damage
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.tally import Tally
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.effects.definitions import (
    FORMULA,
    NOW,
    ON_SOMEONE,
    TYPE,
    YES_OR_NO,
    Detail,
    Runner,
    effect,
    only_at,
)
from roundkeeper.houserules.effects.selection import charged, keeps_each
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.formulas.whom import read_for_each

AFTER_DAMAGE = ("damage_taken", "after_damage", "defeated", "goes_down")
_AFTER_HEALING = ("healing", "after_healing")


def _rolls(
    written: WrittenEffect, wakes: Sequence[str]
) -> Callable[[Context], Iterator[tuple[Combatant, Tally, bool]]]:
    """Gives each with its roll, and whether an earlier one had the same. A formula of `each` is rolled for each."""
    group, scope = charged(written.scope, written.selector(), wakes), replace(written.scope.with_each(), roots=set())
    roll = written._replace(scope=scope).roll()
    written.scope.roots |= scope.roots
    is_for_each = "each" in scope.roots and not keeps_each(written.scope, written.selection)

    def rolls(context: Context) -> Iterator[tuple[Combatant, Tally, bool]]:
        tally = None
        for who in group(context):
            if is_for_each:
                yield who, read_for_each(context, [who], roll)[0], False
            else:
                is_shared, tally = tally is not None, tally or roll(context)
                yield who, tally, is_shared

    return rolls


_ARMOR = Detail(
    "armor",
    YES_OR_NO,
    "against armor",
    "It meets armor or soak, and their rules, as a hit does.",
    "true",
    ", less armor",
)


def _damage_in_words(said: EffectWording) -> str:
    damage = said.fills("{type} damage") if "type" in said.mapping else "damage"
    return said.fills(
        "{who} [takes|take] <{value} {damage}|{damage} equal to {value}>", " " not in said.said("damage"), damage=damage
    )


@effect(
    "damage",
    FORMULA,
    label="deal damage",
    help="Deals this much damage, a number or dice. It goes past armor, unless it says `armor`.",
    words=_damage_in_words,
    example="1d4",
    details=(TYPE, NOW, _ARMOR, *ON_SOMEONE),
)
def _damage(written: WrittenEffect) -> Runner:
    armor, now = written.mapping.get("armor", False), written.mapping.get("now", False)
    rolls, source = _rolls(written, (*AFTER_DAMAGE, "armor") if armor else AFTER_DAMAGE), written.source
    kind = written.type()

    def damage(context: Context) -> None:
        for who, tally, _ in rolls(context):
            tally.kind = kind
            context.fight.damage(who, tally, source, armor=armor, now=now)

    return damage


@effect(
    "extra_damage",
    FORMULA,
    label="deal extra damage",
    help="Adds a part to a hit's damage, with a roll and a type of its own. By default it has the weapon's type.",
    words=lambda said: said.fills(
        "the hit deals {value} extra {type} damage" if "type" in said.mapping else "the hit deals {value} extra damage"
    ),
    example="1d6",
    details=(TYPE,),
    placement=only_at("damage_roll"),
)
def _extra_damage(written: WrittenEffect) -> Runner:
    amount = compile_amount(written.scope, written.entry, rolled=False).value
    kind, source = written.type(), written.source

    def extra_damage(context: Context) -> None:
        assert context.attack is not None
        add_extra_damage(context.attack, amount(context), kind, source)

    return extra_damage


@effect(
    "heal",
    FORMULA,
    label="heal",
    help="Heals this much, a number or dice.",
    words="{who} [heals|heal] {value}",
    example="1d4",
    details=(NOW, *ON_SOMEONE),
)
def _heal(written: WrittenEffect) -> Runner:
    rolls, source, now = _rolls(written, _AFTER_HEALING), written.source, written.mapping.get("now", False)

    def heal(context: Context) -> None:
        for who, tally, is_shared in rolls(context):
            # The log tells of the dice once.
            context.fight.heal(who, context.roll(tally.total, source) if is_shared else tally, source, now=now)

    return heal
