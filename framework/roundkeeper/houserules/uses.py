"""Reading `uses`, `left` and `refresh`, which weapons and actions have alike."""

from __future__ import annotations

import re
from collections.abc import Callable

from roundkeeper.common.names import fold, nearest
from roundkeeper.engine.combat.uses import REFRESH
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.log.events import RuleConsidered
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.formulas.compiler import compile_test
from roundkeeper.houserules.moments import MOMENTS
from roundkeeper.houserules.scope import RuleIdentity, Scope
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import UseLimit

_WORDS = ("never", "fight", "rest", "day")


def read_limit(rules: Definitions, name: str, entry: FileValue) -> UseLimit | None:
    """`entry` is a weapon or an action. None if it has no limit."""
    uses, refresh = entry["uses"], entry["refresh"]
    if not uses and not uses.dropped:
        for key, meaning in (("refresh", "when uses come back"), ("left", "how many uses remain")):
            if entry[key]:
                entry[key].key().error(f"`{key}` says {meaning}, but {name} has no `uses`; add `uses: 1` beside it")
    if type(uses.value) is not int:
        return None
    rules.with_uses[name] = None
    word = fold(str(entry.get("refresh", "never")))
    limit = UseLimit(name, uses.value, uses.value, word if word in _WORDS else "test")
    if limit.refresh == "test":
        limit = limit._replace(test=_refresh_test(rules, name, refresh))
    return with_left(limit, entry["left"]) if entry["left"] else limit


def with_left(limit: UseLimit, left: FileValue) -> UseLimit:
    """More than `uses` is allowed, since a hero may have found more."""
    if left.value > limit.uses:
        left.warn(f"{limit.name} has only {limit.uses} `uses`, and so never refreshes to {left.value}; raise `uses`")
    return limit._replace(left=left.value)


def _refresh_test(rules: Definitions, name: str, entry: FileValue) -> Callable[[Fight, Combatant], bool] | None:
    written = str(entry.value)
    is_a_phrase = all(word.isalpha() for word in fold(written).split("_")) and " has " not in written.lower()
    if faces := re.fullmatch(r"\D*?(\d+)\s*[-\u2013]\s*(\d+)", written):
        entry.error(f"'{written}' would be a subtraction; to roll for it, write `refresh: 1d{faces[2]} >= {faces[1]}`")
        return None
    if is_a_phrase or written.isdecimal():
        meant = nearest(written, _WORDS) or next((word for word in _WORDS if word in fold(written)), None)
        advice = f"did you mean '{meant}'?" if meant else "for every turn, write round > 0"
        entry.error(f"`refresh` is never, fight, rest, day, or a test such as 1d6 >= 5, not '{written}'; {advice}")
        return None
    rule = RuleIdentity(f"{REFRESH} for {name}", f"the `refresh` of {name}", purpose=REFRESH)
    if (test := compile_test(Scope(Vocabulary(rules), rule, [MOMENTS["turn_start"]]), entry)) is None:
        return None

    def holds(fight: Fight, owner: Combatant) -> bool:
        context = Context(fight, owner)
        reason = test.why_not(context)
        if (log := context.engine.log) is not None:
            log.add(RuleConsidered(owner.name, f"Refresh of {name}", "turn_start", not reason, reason and str(reason)))
        return not reason

    return holds
