"""The effects that need no more than a few lines."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.common.names import TRUTHS, fold
from roundkeeper.dice.parser import parse
from roundkeeper.dice.tree import Fact
from roundkeeper.engine import rounds
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.engine.steps import cast
from roundkeeper.houserules.effects.groups import charged, for_each
from roundkeeper.houserules.effects.site import Effect, Site
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.houserules.scene import Scene
from roundkeeper.houserules.scope import complain
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import Group

AFTER_DAMAGE = ("damage_taken", "after_damage", "defeated")
_AFTER_HEALING = ("healing", "after_healing")


def _forbid(site: Site) -> Effect:
    reason = f"{site.entry.value} ({site.source})"

    def refuse(scene: Scene) -> None:
        raise Refused(reason)

    return refuse


def _note(site: Site) -> Effect:
    text, source = site.entry.value, site.source
    site.scope.groups.append(None)
    return lambda scene: scene.fight.note(f"{source} ({scene.me.name}): {text}")


def _status(site: Site) -> Effect:
    group, status, source = site.group(), site.entry.value, site.source

    def decree(scene: Scene) -> None:
        for who in group(scene):
            scene.fight.set_status(who, status, source)

    return decree


def _rolls(site: Site, wakes: Sequence[str]) -> Callable[[Scene], Iterator[tuple[Combatant, Tally, bool]]]:
    """Gives each with its roll, and whether an earlier one had the same. A formula of `each` is rolled for each."""
    group, scope = charged(site.scope, site.group(), wakes), replace(site.scope.with_each(), roots=set())
    roll = site._replace(scope=scope).roll()
    site.scope.roots |= scope.roots
    is_for_each = "each" in scope.roots

    def rolls(scene: Scene) -> Iterator[tuple[Combatant, Tally, bool]]:
        tally = None
        for who in group(scene):
            if is_for_each:
                yield who, for_each(scene, [who], roll)[0], False
            else:
                is_shared, tally = tally is not None, tally or roll(scene)
                yield who, tally, is_shared

    return rolls


def _damage(site: Site) -> Effect:
    rolls, source = _rolls(site, AFTER_DAMAGE), site.source
    if kind := site.mapping.get("type"):
        complain(site.mapping["type"], site.scope.words.complaint("damage type", kind))

    def damage(scene: Scene) -> None:
        for who, tally, _ in rolls(scene):
            tally.kind = kind
            scene.fight.damage(who, tally, source)

    return damage


def _heal(site: Site) -> Effect:
    rolls, source = _rolls(site, _AFTER_HEALING), site.source

    def heal(scene: Scene) -> None:
        for who, tally, is_shared in rolls(scene):
            # The log tells of the dice once.
            scene.fight.heal(who, scene.roll(tally.total, source) if is_shared else tally, source)

    return heal


def _let(site: Site) -> Effect:
    scope, source, formulas = site.scope, site.source, {}
    for name, entry in site.entry.items():
        formula = formulas[fold(name)] = compile_amount(scope, entry)
        scope.owner.rolls |= formula.has_dice
        _check_let_name(name, entry, scope.lets)
        scope.lets |= {fold(name)}

    def let(scene: Scene) -> None:
        scene.lets = getattr(scene, "lets", {})
        for name, formula in formulas.items():
            scene.lets[name] = scene.settled(formula.value(scene), source)

    return let


def _check_let_name(name: str, entry: FileValue, taken: frozenset[str]) -> None:
    try:
        is_a_name = parse(fold(name)) == Fact((fold(name),), ())
    except FormulaError:
        is_a_name = False
    if not is_a_name:
        entry.key().error(f"a formula could not read '{name}' as a name; use a plain word, such as blast")
    elif fold(name) in (*ROOTS, *TRUTHS, "round", *taken):
        entry.key().error(f"'{name}' already means something in this rule's formulas; choose another name")


def _extra_actions(site: Site) -> Effect:
    group, formula, source = site.group(), compile_amount(site.scope, site.entry), site.source
    site.scope.owner.rolls |= formula.has_dice
    if site.scope.moments and all(moment.name in ("round_end", "rest") for moment in site.scope.moments):
        site.entry.key().warn("no turn is left by then, so this does nothing; use round_start or turn_start")

    def change(scene: Scene) -> None:
        if found := group(scene):
            actions = scene.engine.round_off(scene.settled(formula.value(scene), source))
            for who in found:
                rounds.change_actions(scene.engine, who, actions, source)

    return change


def _summon(site: Site) -> Effect:
    words, name = site.scope.words, site.name("creature")
    sheet = words.rules.creatures.get(name)
    if sheet:
        words.summons.append(name)
    elif name in words.rules.creatures:
        site.entry.error(f"{name} is not a whole sheet, so it cannot be summoned; give it what it lacks")
    group, amount, source = site.group(), site.amount(sheet.fields.get("count", 1) if sheet else 1), site.source

    def summon(scene: Scene) -> None:
        if (found := group(scene)) and (copies := scene.whole(amount.value(scene), source)):
            if len(scene.engine.roster.everyone) + copies * len(found) > limits.COMBATANTS:
                raise FormulaError(f"it is past the limit of {limits.COMBATANTS:,} combatants, the fallen included")
            for who in found:
                cast.summon(scene.engine, who.side, Group(name, sheet, copies), source)

    return summon


SIMPLE_EFFECTS: dict[str, Callable[[Site], Effect]] = {
    "forbid": _forbid,
    "note": _note,
    "status": _status,
    "damage": _damage,
    "heal": _heal,
    "let": _let,
    "extra_actions": _extra_actions,
    "summon": _summon,
}
