"""Whom an effect acts on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.tactics.targets import chosen_by_a_rule
from roundkeeper.houserules.formulas.compiler import compile_amount, compile_test
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.houserules.formulas.leaves import has_test
from roundkeeper.houserules.scene import Absent, Reader, Scene
from roundkeeper.houserules.scope import DICE, Scope, complain
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import DEAD

Group: TypeAlias = Callable[[Scene], Sequence[Combatant]]

# Whom `who` stands for in `pass` and `fail`. Nobody can write it.
ROLLER = "the roller"
ONE_PERSON = ("self", "attacker", "target", "subject", ROLLER)
NARROWINGS = ("having", "where", "lowest", "highest")


class Aim(NamedTuple):
    """`who` is one of the schema's words, or missing for `self`. `narrowings` has those of its keys that are given."""

    who: FileValue
    narrowings: dict[str, FileValue]

    @property
    def word(self) -> str:
        return str(self.who.value or "self")


def aim_of(mapping: FileValue, outer: Aim | None) -> Aim:
    """An effect that names nobody has the aim of the effect around it."""
    narrowings = {key: mapping[key] for key in NARROWINGS if mapping[key]}
    if "lowest" in narrowings and "highest" in narrowings:
        mapping["highest"].key().error("`lowest` and `highest` each leave one; keep one of them")
    return (
        Aim(outer.who, outer.narrowings | narrowings)
        if outer and not mapping["who"]
        else Aim(mapping["who"], narrowings)
    )


def only_self(scene: Scene) -> Sequence[Combatant]:
    return (scene.me,)


def compile_group(scope: Scope, aim: Aim) -> Group:
    word = aim.word
    if word == "self" and not aim.narrowings:
        return only_self
    if word in ("attacker", "target", "targets"):
        root = word.removesuffix("s")
        scope.roots.update((root, word))
        if problem := scope.too_early(f"the {root}", root):
            aim.who.error(problem)
    return narrowed(scope, aim, candidates_for(word))


def candidates_for(word: str) -> Group:
    return _CANDIDATES.get(word) or _one(word)


def narrowed(scope: Scope, aim: Aim, candidates: Group) -> Group:
    word, narrowings, bears = aim.word, aim.narrowings, None
    picks_one = word in ("ally", "foe") or "lowest" in narrowings or "highest" in narrowings
    if picks_one and word not in (*ONE_PERSON, "targets"):
        candidates = _in_sight(candidates)
    if having := narrowings.get("having"):
        complain(having, scope.words.complaint("tag or condition", having.value))
        bears = has_test(scope, having.value)
    if "where" in narrowings and (where := compile_test(scope.with_each(), narrowings["where"])):
        scope.unsettled += [DICE] if where.has_dice else []
        candidates, bears = _those_where(candidates, bears, where.holds), None
    for key, pick in (("lowest", min), ("highest", max)):
        if key in narrowings:
            return _the_one(candidates, bears, _rank(scope, narrowings[key]), pick)
    if word == "chosen":
        return lambda scene: _chosen(scene, list(filter(bears, candidates(scene))))
    most = 1 if word in ("ally", "foe") else None
    return lambda scene: list(islice(filter(bears, candidates(scene)), most))


def for_each(scene: Scene, those: Iterable[Combatant], read: Reader) -> list[Any]:
    outer, values = getattr(scene, "each", None), []
    try:
        for scene.each in those:
            values.append(read(scene))
    finally:
        scene.each = outer
    return values


def charged(scope: Scope, group: Group, wakes: Sequence[str]) -> Group:
    """The group of an effect that sets off the moments in `wakes`.

    Within a chain of rules, each trigger that it wakes counts toward the limit, and at once. Counting them as they
    fire would let a runaway chain pile up work for many seconds, where effects wait for the round's end.
    """
    listening = scope.words.listening

    def counted(scene: Scene) -> Sequence[Combatant]:
        found = group(scene)
        if len(scene.engine.step.causes) > 1:
            scene.engine.step.triggers_left -= len(found) * sum([listening[moment] for moment in wakes])
            if scene.engine.step.triggers_left < 0:
                chain = " -> ".join(scene.engine.step.causes)
                raise FormulaError(
                    f"it is past the limit of {limits.TRIGGERS_IN_A_STEP:,} triggers in one step: {chain}"
                )
        return found

    return counted


def _in_sight(candidates: Group) -> Group:
    """Nobody singles out someone who is hidden, though what strikes a whole group strikes the hidden too."""

    def seen(scene: Scene) -> Sequence[Combatant]:
        those, hidden = candidates(scene), scene.engine.roster.hidden
        return [who for who in those if who is scene.me or who not in hidden] if hidden else those

    return seen


def _those_where(candidates: Group, bears: Callable[[Any], bool] | None, holds: Reader) -> Group:
    def those_left(scene: Scene) -> Sequence[Combatant]:
        those = list(filter(bears, candidates(scene)))
        return [who for who, is_in in zip(those, for_each(scene, those, holds), strict=True) if is_in]

    return those_left


def _the_one(candidates: Group, bears: Callable[[Any], bool] | None, rank: Reader, pick: Callable[..., Any]) -> Group:
    """The first listed wins a tie."""

    def one(scene: Scene) -> Sequence[Combatant]:
        those = list(filter(bears, candidates(scene)))
        ranks = for_each(scene, those, rank)
        return [those[ranks.index(pick(ranks))]] if those else ()

    return one


def _rank(scope: Scope, entry: FileValue) -> Reader:
    """Dice that are written in it are rolled. A fact that is dice, such as a skill, counts by its top faces."""
    formula, source = compile_amount(scope.with_each(), entry), scope.owner.name
    if formula.constant is not None and not formula.has_dice:
        entry.error("this is the same for everyone; write a formula of `each`, such as each.skills.Dodge")
    scope.owner.rolls |= formula.names_dice
    scope.unsettled += [DICE] if formula.names_dice else []

    def rank(scene: Scene) -> Any:
        value = formula.value(scene)
        if not isinstance(value, Dice):
            return value
        return scene.settled(value, source) if formula.names_dice else value.maximum

    return rank


def _chosen(scene: Scene, foes: list[Combatant]) -> Sequence[Combatant]:
    return [chosen_by_a_rule(scene.engine, scene.me, foes)] if foes else ()


def _targets(scene: Scene) -> Sequence[Combatant]:
    if scene.step is not None:
        return scene.step.targets
    area = scene.engine.step.area
    return area[1] if area and scene.attack and area[0] is scene.attack.roll else _one("target")(scene)


def _one(word: str) -> Group:
    find = ROOTS[word].find

    def one(scene: Scene) -> Sequence[Combatant]:
        try:
            return (find(scene),)
        except Absent:
            return ()

    return one


_CANDIDATES: dict[str, Group] = {
    **dict.fromkeys(("foe", "foes"), lambda scene: scene.fight.foes(scene.me)),
    **dict.fromkeys(("ally", "allies"), lambda scene: scene.fight.allies(scene.me)),
    "others": lambda scene: [who for who in scene.fight.combatants if who.standing and who is not scene.me],
    "side": lambda scene: [who for who in scene.fight.combatants if who.side == scene.me.side and who.status != DEAD],
    "everyone": lambda scene: [who for who in scene.fight.combatants if who.status != DEAD],
    "chosen": lambda scene: scene.engine.roster.targets(scene.me.side),
    "targets": _targets,
    ROLLER: lambda scene: [scene.roller] if scene.roller else (),
}
