"""A real check, made by a rule."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from roundkeeper.common.names import fold
from roundkeeper.engine.combat.checks import has_passed, make_check_for
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.tally import Tally
from roundkeeper.houserules.context import Context, Reader
from roundkeeper.houserules.effects.definitions import (
    EFFECT_LIST,
    FORMULA,
    ON_SOMEONE,
    TYPE,
    Detail,
    Runner,
    effect,
    name_of,
)
from roundkeeper.houserules.effects.selection import PICKED, Selection, charged, compile_selector, keeps_each
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.moments import IN_A_RULING
from roundkeeper.houserules.scope import complain
from roundkeeper.model.sheets import ACTIVE, DEAD

_OPPONENTS = ("target", "attacker", "subject", "self", "each")


def _against_in_words(said: EffectWording) -> str:
    if (word := fold(str(said.mapping["against"]))) not in _OPPONENTS:
        return said.fills(" against {against}")
    return said.wording.person(word).fills(" against {whose} {skill}", skill=said.mapping.get("resist", said.value))


def _outcomes_in_words(said: EffectWording) -> str:
    outcomes = {"pass": "success", "fail": "failure"}
    parts = (f"on a {word}, {said.within(said.mapping[key])}" for key, word in outcomes.items() if key in said.mapping)
    return f" ({told})" if (told := "; ".join(parts)) else ""


AGAINST = Detail(
    "against",
    FORMULA,
    "against",
    "The number to reach, or for a `check` who resists: target, attacker, subject, self or each.",
    "10",
    _against_in_words,
)
_DETAILS = (
    AGAINST,
    Detail("resist", name_of("skill"), "resisted with", "The skill of whoever resists. By default, the same skill."),
    Detail(
        "pass", EFFECT_LIST, "if it passes", "What happens if it passes: to whoever rolled, unless it says otherwise."
    ),
    Detail(
        "fail", EFFECT_LIST, "if it fails", "What happens if it fails: to whoever rolled, unless it says otherwise."
    ),
)


@effect(
    "check",
    name_of("skill"),
    label="make a check of",
    help="`who` makes the game's own check of this skill.",
    words="{who} [rolls|roll] {value}",
    outcome=_outcomes_in_words,
    details=(*_DETAILS, TYPE._replace(words=" (a check against {type})"), *ON_SOMEONE),
    makes_known=("each", "check", "check rolled"),
    starts_with={"fail": [{"note": "Something happens."}]},
)
def _check(written: WrittenEffect) -> Runner:
    mapping, source = written.mapping, written.source
    stays, roots = keeps_each(written.scope, written.selection), frozenset(("each", "check"))
    inner = replace(written.scope, obstacles=[], selectors=[], given_roots=roots, is_in_a_loop=stays)
    on_the_roller = Selection(written.entry.holding(PICKED), {})
    passed, failed = (written.nested(inner, mapping[key], on_the_roller).run_if_paid for key in ("pass", "fail"))
    rollers = charged(written.scope, written.selector(), ("check", "skill_roll"))
    skill, resist, against = written.entry.value, mapping.get("resist"), _against(written)
    kind = written.type()
    is_opposed = fold(str(mapping.get("against"))) in _OPPONENTS
    for entry in filter(None, (written.entry, mapping["resist"])):
        complain(entry, written.scope.vocabulary.complaint("skill", entry.value))
    if resist and not is_opposed and not mapping["against"].dropped:
        mapping["resist"].key().error("`resist` is the skill of an opponent; name them, as in `against: target`")
    if not (mapping["pass"] or mapping["fail"] or mapping.value.dropped or IN_A_RULING in written.scope.moments):
        written.entry.key().error("say what comes of the check, with `pass` or `fail` beside it")

    def check(context: Context) -> None:
        # While `defeated` rules run, a death can still be overruled.
        found = [who for who in rollers(context) if who.status != DEAD or who is context.engine.pending.defeated]
        obstacle = against(context) if found else None
        if is_opposed and obstacle is None:
            return
        for roller in (who for who in found if who is not obstacle):
            tally, passes = _make(context, roller, skill, obstacle, resist, source, kind)
            outer: list[Any] = [getattr(context, name, None) for name in ("each", "picked", "check")]
            context.each, context.picked, context.check = outer[0] if stays else roller, (roller,), tally
            (passed if passes else failed)(context)
            context.each, context.picked, context.check = outer

    return check


def _make(
    context: Context,
    roller: Combatant,
    skill: str,
    against: Combatant | int | None,
    resist: str | None,
    source: str,
    kind: str | None,
) -> tuple[Tally, bool]:
    if isinstance(against, Combatant) and against.status != ACTIVE:
        context.fight.note(
            f"{against.name} is {against.status}, and cannot resist {roller.name} ({source}).", [against, roller]
        )
        return Tally("check", roller), True
    tally = make_check_for(context.engine, source, kind, roller, skill, against, resist)
    return tally, has_passed(context.fight, tally)


def _against(written: WrittenEffect) -> Reader:
    """Gives an opponent or a number; None for the game's usual number, and for an opponent who is not there."""
    entry, source = written.mapping["against"], written.source
    if not entry:
        return lambda _: None
    if (word := fold(str(entry.value))) in _OPPONENTS:
        if word == written.selection.word:
            entry.error(f"{word} would roll against itself; say with `who` who makes the check")
        opponents = compile_selector(written.scope, Selection(entry.holding(word), {}))
        return lambda context: next(iter(opponents(context)), None)
    formula = written.signed_roll(entry)
    return lambda context: context.engine.round_off(context.settled(formula.value(context), source))
