"""The effects that put someone in another zone. In a fight without zones they do nothing."""

from __future__ import annotations

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import unknown
from roundkeeper.engine.combat import moves
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.effects.definitions import FORMULA, ON_SOMEONE, TEXT, Runner, effect
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.wording import negated, parsed
from roundkeeper.houserules.scope import complain


def _push_in_words(said: EffectWording) -> str:
    pulled = negated(number := parsed(said.value))
    zones = said.counted(pulled or number, "zone")
    return said.fills("{who} [is|are] <pushed|pulled> {zones} <away|closer>", not pulled, zones=zones)


@effect(
    "push",
    FORMULA,
    label="push away, in zones",
    help="Pushes them so many zones away from self. Put a minus before it to pull them closer.",
    words=_push_in_words,
    example="1",
    details=ON_SOMEONE,
)
def _push(written: WrittenEffect) -> Runner:
    group, formula, source = written.selector(), written.signed_roll(written.entry), written.source

    def push(context: Context) -> None:
        if context.engine.ground is not None and (found := group(context)):
            steps = context.engine.round_off(context.settled(formula.value(context), source))
            for who in list(found):
                moves.push(context.engine, context.me, who, steps, source)

    return push


@effect(
    "place",
    TEXT,
    label="put in the zone",
    help="Puts them in this zone at once, however far it is.",
    words="{who} [is|are] put in the zone {value}",
    example="Hall",
    details=ON_SOMEONE,
)
def _place(written: WrittenEffect) -> Runner:
    group, name, source = written.selector(), written.entry.value, written.source
    complain(written.entry, written.scope.vocabulary.complaint("zone", name))

    def place(context: Context) -> None:
        if (ground := context.engine.ground) is not None:
            if name not in ground.map.named:
                raise FormulaError(unknown("zone", name, ground.map.named))
            for who in list(group(context)):
                moves.place(context.engine, who, ground.map.named[name], source)

    return place
