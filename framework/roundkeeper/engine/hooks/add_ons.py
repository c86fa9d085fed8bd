"""Calling the hook of a plugin that may not have been written with secrets in mind."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from roundkeeper.common.audience import names_of
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack, Step
from roundkeeper.engine.data.tally import Tally, attribute_terms, tally_details
from roundkeeper.engine.log.origin import Origin
from roundkeeper.engine.log.recorder import Log


def call_on_record(hook: Callable[..., Any], log: Log, *arguments: Any) -> Any:
    """Call the hook, and mark what it words without saying whom that is about. `Origin` says how."""
    origin = Origin(names_of(_combatants_in(arguments)), is_python=True, is_add_on=True)
    tally = next((each for each in arguments if isinstance(each, Tally)), None)
    earlier = _sources(tally) if tally else ()
    with log.coming_from(origin):
        answer = hook(*arguments)
    if tally:
        attribute_terms(tally, lambda source: source not in earlier, origin.about_its_sources)
    return answer


def _combatants_in(arguments: tuple[Any, ...]) -> Iterator[Combatant]:
    for each in arguments:
        if isinstance(each, Combatant):
            yield each
        elif isinstance(each, Attack):
            yield from (each.attacker, each.target)
        elif isinstance(each, Step):
            yield from (each.by, *each.targets)
        elif isinstance(each, Tally):
            yield each.roller


def _sources(tally: Tally) -> list[Any]:
    details = tally_details(tally)
    sources = [source for *_, source in (*details.terms, *details.set_aside)]
    return [details.source, *sources, *(each.source for each in details.transforms)]
