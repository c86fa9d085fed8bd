"""The effects that put a question to a player. A script answers with `use: [RULE=ANSWER]`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import fold
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.houserules.context import Absent, Context, Stopped
from roundkeeper.houserules.effects.definitions import (
    EFFECT_LIST,
    FORMULA,
    ON_SOMEONE,
    TEXT,
    UP_TO,
    Detail,
    Runner,
    ValueKind,
    effect,
)
from roundkeeper.houserules.effects.kinds.counters import BillItem, Fork
from roundkeeper.houserules.effects.kinds.flow import add_let
from roundkeeper.houserules.effects.selection import PICKED, Selection, keeps_each
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.whom import only_self
from roundkeeper.houserules.grammar import spaced

_OPTIONS = ValueKind("options", {"type": "object", "minProperties": 1, "additionalProperties": EFFECT_LIST.schema})
# Each number is a button on a phone.
_LARGEST_ANSWER = 200


class _Choice(Fork):
    """A compiled `choose`. An option that cannot be paid for or carried out is not offered."""

    def __init__(self, written: WrittenEffect) -> None:
        self._source, self._choosers = written.source, written.selector()
        scope = replace(written.scope, selectors=[], is_in_a_loop=keeps_each(written.scope, written.selection))
        read, on_the_chooser = len(scope.unsettled), Selection(written.entry.holding(PICKED), {})
        self._options = {}
        for name, entry in written.entry.items():
            inner = replace(scope, obstacles=[], probes={})
            effects = written.nested(inner, entry, None if self._choosers is only_self else on_the_chooser)
            self._options[name] = effects, tuple(inner.probes), inner.obstacles
        self.reads = scope.unsettled[read:]
        self.costs_something = all(effects.costs_something for effects, _, _ in self._options.values())
        self.rolls_its_cost = False
        scope.vocabulary.rules.rules_questions[written.source] = None

    def bill(self, context: Context) -> Sequence[BillItem] | None:
        """If no option is left, the first one's cost says why."""
        if self._choosers is not only_self or self._offered(context):
            return None
        return next((effects.bill for effects, _, _ in self._options.values()), None)

    def _offered(self, context: Context) -> list[str]:
        offered = []
        for name, (effects, probes, obstacles) in self._options.items():
            with suppress(Absent):
                for probe in probes:
                    probe(context)
                if not any(each(context) for each in obstacles) and not effects.shortfall(context, rolling=False):
                    offered.append(name)
        return offered

    def __call__(self, context: Context) -> None:
        outer = getattr(context, "picked", ())
        for who in self._choosers(context):
            context.picked = outer if self._choosers is only_self else (who,)
            if not (offered := self._offered(context)):
                context.picked = outer
                raise Stopped("there is nothing left to choose")
            chosen = context.choose(who, self._source, f"which does {who.name} choose?", offered, offered[0])
            _tell(context, who, chosen, self._source)
            self._options[chosen][0].run_if_paid(context)
        context.picked = outer


def _tell(context: Context, who: Combatant, chosen: str, source: str) -> None:
    context.fight.note(f"{who.name} chooses {chosen} ({source}).", who, private=True)


def _options_in_words(said: EffectWording) -> str:
    return f" ({'; or '.join(f'{spaced(name)}: {said.within(effects)}' for name, effects in said.value.items())})"


@effect(
    "choose",
    _OPTIONS,
    label="offer a choice of",
    help="`who` picks one of these, by its name. An automatic fight takes the first that can be paid for.",
    words="{who} [chooses|choose] one",
    outcome=_options_in_words,
    example={name: [{"note": "Something happens."}] for name in ("This", "That")},
    details=ON_SOMEONE,
)
def _choose(written: WrittenEffect) -> Runner:
    return _Choice(written)


_USUALLY = Detail(
    "usually", FORMULA, "in a simulation", "The number that an automatic fight picks. By default, the most.", "1"
)


@effect(
    "ask",
    TEXT,
    label="ask for a number, called",
    help="Self picks a number from 0 to `up_to`. The effects that follow can use it by this name.",
    words=lambda said: said.fills("choose the {name}, from 0 to {up_to}", name=spaced(said.value)),
    example="points",
    details=(UP_TO, _USUALLY),
    starts_with={"up_to": "3"},
)
def _ask(written: WrittenEffect) -> Runner:
    mapping, source, name = written.mapping, written.source, written.entry.value
    if not (mapping["up_to"] or mapping.value.dropped):
        written.entry.key().error("`ask` needs `up_to` beside it, as in {ask: points, up_to: 5}")
    most, usual = written.roll_under("up_to"), written.roll_under("usually")
    add_let(written.scope, name, written.entry)
    written.scope.vocabulary.rules.rules_questions[source] = None

    def ask(context: Context) -> None:
        assert most is not None
        if (largest := context.whole(most.value(context), source)) > _LARGEST_ANSWER:
            raise FormulaError(f"`up_to` is {largest:,}, which is past the limit of {_LARGEST_ANSWER} for a question")
        advised = min(largest, context.whole(usual.value(context), source)) if usual else largest
        numbers = list(map(str, range(largest + 1)))
        chosen = context.choose(
            context.me, source, f"how many {spaced(name)} for {context.me.name}?", numbers, str(advised)
        )
        _tell(context, context.me, f"{chosen} {spaced(name)}", source)
        context.lets = getattr(context, "lets", {}) | {fold(name): int(chosen)}

    return ask
