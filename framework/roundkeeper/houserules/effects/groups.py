"""Whom an effect acts on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from operator import attrgetter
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

# Whom `who` stands for in `pass`, `fail` and the rows of a table. Nobody can write it.
PICKED = "those picked"
ONE_PERSON = ("self", "attacker", "target", "subject", PICKED)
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


class Groups(NamedTuple):
    """Whom an effect acts on, and whom it `may_pick`, which is known before its dice and its `let` are worked out."""

    picks: Group
    may_pick: Group


def compile_group(scope: Scope, aim: Aim) -> Group:
    return compile_groups(scope, aim).picks


def compile_groups(scope: Scope, aim: Aim, is_eligible: Callable[[Scene, Combatant], bool] | None = None) -> Groups:
    word, candidates = aim.word, candidates_for(aim.word)
    if word == "self" and not aim.narrowings and not is_eligible:
        return Groups(only_self, only_self)
    if word in ("attacker", "target", "targets"):
        root = word.removesuffix("s")
        scope.roots.update((root, word))
        if problem := scope.too_early(f"the {root}", root):
            aim.who.error(problem)
    if is_eligible is None:
        return narrowed(scope, aim, candidates)
    return narrowed(scope, aim, lambda scene: [who for who in candidates(scene) if is_eligible(scene, who)])


def candidates_for(word: str) -> Group:
    return _CANDIDATES.get(word) or _one(word)


def narrowed(scope: Scope, aim: Aim, candidates: Group) -> Groups:
    narrowings, unsettled = aim.narrowings, len(scope.unsettled)
    picks_one = aim.word in ("ally", "foe") or "lowest" in narrowings or "highest" in narrowings
    if picks_one and aim.word not in (*ONE_PERSON, "targets"):
        candidates = _in_sight(candidates)
    stages = [candidates]

    def narrow(group: Group) -> None:
        nonlocal candidates
        candidates = group
        stages.extend([group] if len(scope.unsettled) == unsettled else [])

    if having := narrowings.get("having"):
        complain(having, scope.words.complaint("tag or condition", having.value))
        narrow(_those_having(candidates, has_test(scope, having.value)))
    if "where" in narrowings and (where := compile_test(scope.with_each(), narrowings["where"])):
        scope.unsettled += [DICE] if where.has_dice else []
        narrow(_those_where(candidates, where.holds))
    if key := next((key for key in ("lowest", "highest") if key in narrowings), None):
        narrow(_the_one(candidates, _rank(scope, narrowings[key]), min if key == "lowest" else max))
    elif aim.word in ("ally", "foe", "chosen"):
        narrow((_chosen if aim.word == "chosen" else _first)(candidates))
    return Groups(candidates, stages[-1])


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


def _those_having(candidates: Group, bears: Callable[[Combatant], bool]) -> Group:
    return lambda scene: list(filter(bears, candidates(scene)))


def _those_where(candidates: Group, holds: Reader) -> Group:
    def those_left(scene: Scene) -> Sequence[Combatant]:
        those = candidates(scene)
        return list(compress(those, for_each(scene, those, holds)))

    return those_left


def _the_one(candidates: Group, rank: Reader, pick: Callable[..., Any]) -> Group:
    """The first listed wins a tie."""

    def one(scene: Scene) -> Sequence[Combatant]:
        those = candidates(scene)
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


def _first(candidates: Group) -> Group:
    return lambda scene: candidates(scene)[:1]


def _chosen(candidates: Group) -> Group:
    return lambda scene: [chosen_by_a_rule(scene.engine, scene.me, list(foes))] if (foes := candidates(scene)) else ()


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
    PICKED: attrgetter("picked"),
}
