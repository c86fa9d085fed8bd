"""A `then`: its effects checked against the moment, paid for, and run in order."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from roundkeeper.common.audience import TextAbout, names_behind
from roundkeeper.common.code import Code, lines, under
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import listing
from roundkeeper.houserules.effects.attacks import ATTACK_EFFECTS
from roundkeeper.houserules.effects.checks import compile_check
from roundkeeper.houserules.effects.conditions import compile_clear, compile_give
from roundkeeper.houserules.effects.counters import CounterEffect, shortfall
from roundkeeper.houserules.effects.groups import NARROWINGS, PICKED, Aim, aim_of, only_self
from roundkeeper.houserules.effects.health import compile_damage, compile_heal
from roundkeeper.houserules.effects.lets import compile_let
from roundkeeper.houserules.effects.simple import SIMPLE_EFFECTS
from roundkeeper.houserules.effects.site import Effect, Site
from roundkeeper.houserules.effects.tables import compile_table
from roundkeeper.houserules.effects.tallies import TALLY_EFFECTS
from roundkeeper.houserules.functions import of_a_scene
from roundkeeper.houserules.moments import MOMENTS, Moment, where
from roundkeeper.houserules.scene import Scene, Stopped
from roundkeeper.houserules.scope import Scope
from roundkeeper.model.file_value import FileValue

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

_ON_SOMEONE = (
    "status", "give", "clear", "spend", "gain", "reset", "damage", "heal", "attack", "check", "absorb", "extra_actions",
    "summon",
)  # fmt: skip
# Keys that only qualify an effect, with the effects that each can qualify.
QUALIFIERS = {
    "rounds": ("give",),
    "until": ("give",),
    "from": ("give", "clear"),
    "amount": ("spend", "gain", "summon"),
    "table": ("roll",),
    "with": ("attack",),
    "type": ("damage",),
    "times": ("dice",),
    **dict.fromkeys(("against", "resist", "pass", "fail"), ("check",)),
    "who": (*_ON_SOMEONE, "roll"),
    **dict.fromkeys(NARROWINGS, (*_ON_SOMEONE, "roll", "redirect")),
}
_ONLY_AT = {"hit": ("attack_result",), "redirect": ("targeted", "attack_result"), "absorb": ("damage_taken",)}


class Block:
    """A list of effects. `aim` is that of the `roll` or the `check` that it belongs to."""

    def __init__(self, scope: Scope, entry: FileValue, aim: Aim | None = None) -> None:
        self._owner = scope.owner
        effects: list[Code] = []
        counted: list[tuple[CounterEffect, FileValue]] = []
        # What it lets is for itself and the blocks within it.
        outer_lets, scope = scope.lets, replace(scope)
        sites = [site for mapping in entry for site in _sites(scope, mapping, aim)]
        is_alone = sum(site.verb not in ("spend", "note") for site in sites) == 1
        for site in sites:
            read = len(scope.unsettled)
            effect = EFFECTS[site.verb](site._replace(is_alone=is_alone))
            effects += Code("entry = {}", site.entry), effect if isinstance(effect, Code) else Code("{}(scene)", effect)
            # Where whom it acts on or what it costs is unsettled, that is known only when its turn comes.
            if isinstance(effect, CounterEffect) and outer_lets.issuperset(scope.unsettled[read:]):
                counted.append((effect, site.entry))
        while counted and counted[-1][0].verb != "spend":
            counted.pop()
        self._bill = [effect for effect, _ in counted]
        self._bill_entry = counted[-1][1] if counted else entry
        self.costs_something = bool(counted)
        self.rolls_its_cost = any(effect.amount.has_dice for effect in self._bill)
        self.code = lines(
            under("try:", *effects or [Code("pass")]),
            under("except FormulaError as error:", Code("raise {}(error, entry) from None", self._owner.failure)),
            under(Code("except {} as stopped:", Stopped), Code("{}(fight, *stopped.args)", self._give_up)),
        )

    def first_cost(self) -> tuple[str, int] | None:
        """The counter and the amount, where it begins with a fixed cost to self."""
        first = self._bill[0] if self._bill else None
        if first and first.verb == "spend" and first.group is only_self and type(first.amount.constant) is int:
            return first.counter, first.amount.constant
        return None

    def may_afford(self) -> Code | None:
        """A quick test that is false only where the first cost certainly cannot be met."""
        if (first := self.first_cost()) is None:
            return None
        return Code("(me.counters[{}] >= {})", *first)

    def shortfall(self, scene: Scene, rolling: bool = True) -> str | None:
        """Why it cannot be paid for, if it cannot. Unless `rolling`, a cost in dice counts for nothing."""
        try:
            return shortfall(self._bill, scene, rolling)
        except FormulaError as error:
            raise self._owner.failure(error, self._bill_entry) from None

    @cached_property
    def run(self) -> Effect:
        return of_a_scene(self.code)

    def run_if_paid(self, scene: Scene) -> None:
        if lacking := self.costs_something and (self.shortfall(scene, rolling=False) or self.shortfall(scene)):
            self._give_up(scene.fight, lacking)
        else:
            self.run(scene)

    def _give_up(self, fight: Fight, reason: str) -> None:
        fight.note(f"{self._owner.name} goes no further: {reason}.", names_behind(reason), private=True)


def _sites(scope: Scope, mapping: FileValue, outer: Aim | None) -> list[Site]:
    if not isinstance(mapping.value, dict):
        return []
    written = {key: entry for key, entry in mapping.items() if key in EFFECTS and entry}
    if mapping["times"]:
        # By itself it throws more of the same dice.
        written.setdefault("dice", mapping["times"])
    is_whole = not getattr(mapping.value, "dropped", None)
    for key, entry in mapping.items():
        is_stray = key in QUALIFIERS and not any(verb in QUALIFIERS[key] for verb in written)
        if is_stray and is_whole and not (written and (key, entry.value) == ("who", "self")):
            entry.key().error(f"`{key}` goes with {listing(QUALIFIERS[key])}, in the same effect")
    aim = aim_of(mapping, outer)
    sites = [Site(scope, verb, entry, mapping, aim) for verb, entry in written.items()]
    for site in sites:
        if problem := next(filter(None, (_misplaced(site, moment, is_whole) for moment in scope.moments)), None):
            site.entry.key().error(problem)
    return sites


def _misplaced(site: Site, moment: Moment, is_whole: bool) -> str | None:
    if problem := out_of_place(site.verb, moment, site.scope.after_roll):
        return problem
    names_nobody = is_whole and not (site.aim.who or site.scope.has_one_self)
    if site.verb in _ON_SOMEONE and moment.name == "attack_result" and names_nobody:
        return f"at attack_result `{site.verb}` must say `who`, such as `who: attacker` or `who: target`"
    return None


def out_of_place(verb: str, moment: Moment, after_roll: bool) -> str | None:
    """Why the effect cannot be used at the moment, if it cannot."""
    if moment.name == "action":
        return None if verb == "forbid" else f"only `forbid` is allowed at action; `{verb}` can go at turn_start"
    if verb == "forbid":
        return f"`forbid` cannot be used {where(moment)}, only at action"
    if verb in _ONLY_AT:
        is_in_place = moment.name in _ONLY_AT[verb]
        return None if is_in_place else f"`{verb}` cannot be used {where(moment)}, only at {listing(_ONLY_AT[verb])}"
    if verb in TALLY_EFFECTS and not moment.builds:
        building = listing(name for name, other in MOMENTS.items() if other.builds)
        return f"`{verb}` changes a roll or an amount, and there is none {where(moment)}; use {building}"
    if verb == "reroll":
        return None if after_roll else "nothing has been thrown yet; add `after_roll: true` to this trigger"
    if verb in TALLY_EFFECTS and verb != "add" and after_roll:
        return (
            f"`{verb}` comes too late once the dice are seen; with `after_roll: true` a rule can only `add` or `reroll`"
        )
    return None


def _roll(site: Site) -> Effect:
    roll, source, table = site.roll(), site.source, site.mapping["table"]
    if not table and not site.mapping.value.dropped:
        site.entry.key().error("`roll` needs a `table` of effects beside it, as in {roll: 1d6, table: {1-3: ...}}")
    scope, aim, group = replace(site.scope, obstacles=[]), site.aim, None
    if aim.word != "self" or aim.narrowings:
        scope, aim, group = replace(scope, groups=[]), Aim(site.entry.holding(PICKED), {}), site.group()
    row_for = compile_table((key, row, Block(scope, row, aim)) for key, row in table.items())

    def look_up(scene: Scene) -> None:
        tally = roll(scene)
        row = row_for(tally.total)
        lacking = row.shortfall(scene, rolling=False) if row and row.costs_something else None
        outcome = "to no effect" if row is None else ""
        if lacking:
            outcome = TextAbout(f"but {lacking}", names_behind(lacking), private=True, brief="to no effect")
        scene.fight.report(tally, source, outcome)
        if row and not lacking and not (row.rolls_its_cost and row.shortfall(scene)):
            row.run(scene)

    def look_up_for_some(scene: Scene) -> None:
        outer = getattr(scene, "picked", ())
        if group and (picked := group(scene)):
            scene.picked = picked
            look_up(scene)
            scene.picked = outer

    return look_up_for_some if group else look_up


def _check(site: Site) -> Effect:
    scope = replace(site.scope, obstacles=[], groups=[], given_roots=frozenset(("each", "check")))
    on_the_roller = Aim(site.entry.holding(PICKED), {})
    passed, failed = (Block(scope, site.mapping[key], on_the_roller).run_if_paid for key in ("pass", "fail"))
    return compile_check(site, passed, failed)


EFFECTS: dict[str, Callable[[Site], Effect | Code]] = {
    **TALLY_EFFECTS,
    **ATTACK_EFFECTS,
    **SIMPLE_EFFECTS,
    **dict.fromkeys(("spend", "gain", "reset"), CounterEffect.at),
    "give": compile_give,
    "clear": compile_clear,
    "damage": compile_damage,
    "heal": compile_heal,
    "let": compile_let,
    "roll": _roll,
    "check": _check,
}
