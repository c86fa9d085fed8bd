"""Giving and clearing conditions, and decreeing a status."""

from __future__ import annotations

from collections.abc import Callable

from roundkeeper.dice.tree import Number
from roundkeeper.engine.combat import effects
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import ConditionChange, Save
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.effects.definitions import (
    FORMULA,
    NOW,
    ON_SOMEONE,
    TYPE,
    WHOM,
    Detail,
    Runner,
    effect,
    name_of,
    one_of,
)
from roundkeeper.houserules.effects.kinds.checks import AGAINST
from roundkeeper.houserules.effects.selection import Selection, compile_selector
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.whom import Selector
from roundkeeper.houserules.formulas.wording import parsed
from roundkeeper.houserules.grammar import Person
from roundkeeper.houserules.moments import IN_A_RULING
from roundkeeper.houserules.scope import complain

_TURNS = one_of(
    turn_start="their next turn starts",
    turn_end="their next turn ends",
    giver_turn_start="the giver's next turn starts",
    giver_turn_end="the giver's next turn ends",
)


def _rounds_in_words(said: EffectWording) -> str:
    rounds = parsed(said.mapping["rounds"])
    if rounds in (Number(0), Number(1)):
        return f" until the end of {'this' if rounds == Number(0) else 'the next'} round"
    return f" for this round and {said.counted(rounds, 'more round')}"


def _until_in_words(said: EffectWording) -> str:
    until = said.mapping["until"]
    person = said.mention
    if until.startswith("giver"):
        is_plain = "from" not in said.mapping and person != said.wording.person("self")
        person = said.wording.person("self") if is_plain else Person("the giver")
    return " or" * ("rounds" in said.mapping) + person.fills(" until {whose} next turn <starts|ends>", "start" in until)


_GIVER = Detail(
    "from", WHOM, "given by", "Who counts as its giver. With clear, only that giver's ends.", "self", " by {from}"
)
_ROUNDS = Detail(
    "rounds",
    FORMULA,
    "for this round and so many more",
    "It lasts through so many rounds after this one. By default, until it is cleared.",
    "1",
    _rounds_in_words,
)
_UNTIL = Detail(
    "until",
    _TURNS,
    "until",
    "It ends by itself as the bearer's, or the giver's, next turn starts or ends.",
    "turn_end",
    _until_in_words,
)


_WHILE = Detail(
    "while",
    name_of("condition"),
    "while the giver is",
    "It ends when its giver loses this condition, such as concentrating.",
    words=" while the giver is {while}",
)
_SAVE = Detail(
    "save",
    name_of("skill"),
    "until they pass a check of",
    "The bearer makes this check as each of their turns ends, and the condition ends when it passes.",
    words=", and may shake it off after each turn by rolling {save}",
)


@effect(
    "give",
    name_of("condition"),
    label="give the condition",
    help="Gives this condition. Other rules say what a condition does.",
    words="{who} [is|are] now {value}",
    details=(
        _GIVER,
        NOW,
        _ROUNDS,
        _UNTIL,
        _WHILE,
        _SAVE,
        AGAINST._replace(words=" against {against}"),
        TYPE,
        *ON_SOMEONE,
    ),
)
def _give(written: WrittenEffect) -> Runner:
    group, condition, source, scope = written.selector(), written.name("condition"), written.source, written.scope
    lasting = written.roll_under("rounds")
    now = written.mapping.get("now", False)
    waits = not now and any(moment.name != "round_start" and moment is not IN_A_RULING for moment in scope.moments)
    if lasting and lasting.constant == 0 and scope.vocabulary.rules.defers and waits:
        written.mapping["rounds"].warn(
            "in this game a condition lands when the round ends, so with `rounds: 0` it is gone at once; "
            "write `rounds: 1` for it to last through the next round, or `now: true` for this one"
        )
    givers, until, with_givers = _givers(written), written.mapping.get("until"), scope.vocabulary.rules.with_givers
    kept_by = written.name("condition", "while") or None
    is_asked_for = bool(givers or until or kept_by)
    if is_asked_for and IN_A_RULING not in scope.moments:
        with_givers.add(condition)

    save_of = _save(written)

    def giver_to(context: Context, who: Combatant) -> Combatant | None:
        if givers:
            return next(iter(givers(context)), None)
        return context.attack.attacker if who is context.me and context.attack else context.me

    def give(context: Context) -> None:
        if found := group(context):
            rounds = context.whole(lasting.value(context), source) if lasting else None
            save = save_of(context)
            for who in found:
                giver = giver_to(context, who) if is_asked_for or condition in with_givers else None
                change = ConditionChange(who, source, condition, True, rounds, giver, until, save, kept_by)
                # A stance must count before the turn that ends it.
                is_a_stance = until and who is context.me and (giver is who or not givers)
                effects.change_condition(
                    context.engine, change, now or bool(is_a_stance and not context.engine.pending.landing)
                )

    return give


@effect(
    "clear",
    name_of("condition"),
    label="end the condition",
    help="Takes this condition away, from whoever has it.",
    words=lambda said: said.fills(
        "nobody remains {value}" if said.person.name == "everyone" else "{who} [is|are] no longer {value}"
    ),
    details=(_GIVER, NOW, *ON_SOMEONE),
)
def _clear(written: WrittenEffect) -> Runner:
    group, condition, source, givers = written.selector(), written.name("condition"), written.source, _givers(written)
    if givers:
        written.scope.vocabulary.rules.with_givers.add(condition)
        if IN_A_RULING not in written.scope.moments:
            written.scope.vocabulary.rules.ended_by_givers.add(condition)

    now = written.mapping.get("now", False)

    def clear(context: Context) -> None:
        for who in group(context):
            for giver in givers(context) if givers else [None]:
                change = ConditionChange(who, source, condition, False, None, giver)
                effects.change_condition(context.engine, change, now)

    return clear


def _save(written: WrittenEffect) -> Callable[[Context], Save | None]:
    """The number to reach is worked out as the condition is given."""
    mapping, kind = written.mapping, written.type()
    if not mapping["save"]:
        for key in ("against", "type"):
            if mapping[key] and not mapping["save"].dropped:
                mapping[key].key().error(f"with `give`, `{key}` is for the check that ends it; name that with `save`")
        return lambda _: None
    skill, against = mapping.get("save"), written.roll_under("against")
    complain(mapping["save"], written.scope.vocabulary.complaint("skill", skill))
    return lambda context: Save(skill, context.whole(against.value(context), written.source) if against else None, kind)


def _givers(written: WrittenEffect) -> Selector | None:
    return compile_selector(written.scope, Selection(written.mapping["from"], {})) if written.mapping["from"] else None


@effect(
    "status",
    one_of(active="active", unconscious="unconscious", dead="dead"),
    label="make them",
    help="Decrees a status at once, whatever their health.",
    words=lambda said: said.fills(
        "{who} "
        + {"active": "[is|are] back in the fight", "dead": "[dies|die]"}.get(said.value, "[falls|fall] unconscious")
    ),
    example="unconscious",
    details=ON_SOMEONE,
)
def _status(written: WrittenEffect) -> Runner:
    group, status, source = written.selector(), written.entry.value, written.source

    def decree(context: Context) -> None:
        for who in group(context):
            context.fight.set_status(who, status, source)

    return decree
