"""Telling an optional rule that cannot change a roll's result, so that nobody is asked about it.

It goes only by dice that have been thrown already. Wherever there is doubt, the rule is offered.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from math import inf
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.dice.dice import Dice, dice_details
from roundkeeper.engine.combat.checks import RESISTING, has_passed
from roundkeeper.engine.data.pools import dice_to_roll
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally, tally_details
from roundkeeper.engine.inputs.asker import Offer
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.located import as_list

# The keys of effects that do nothing but pay for a better roll.
_FOR_A_BETTER_ROLL = {"spend", "amount", "add", "reroll"}
# The keys under which a formula gives only advice, or that have no formula.
_INERT = ("use_if", "description", "notes", "tactics", "spend", "gain")
_READS_A_TOTAL = r"\bmargin\b|\b(attack|defense|check|roll|armor)\.total\b"
_READS_THE_DICE = r"\.(natural|wild|faces|showing)\b"


def futile_among(engine: Engine, offers: Mapping[str, Offer | None]) -> set[str]:
    """Those of the rules on offer for one roll that could not change its result, even if all of them were taken."""
    gains = {rule: _most_gained(offer) for rule, offer in offers.items()}
    improving = {rule: gain for rule, gain in gains.items() if gain is not None}
    # An add-on in Python may read anything, and where results have degrees a higher total may always count.
    if not improving or len(engine.rules.plugin_hooks.plugins) > 1 or len(engine.rules.degrees) > 2:
        return set()
    offer, formulas = offers[next(iter(improving))], "\n".join(_formulas(engine))
    assert offer is not None
    rerolls = any("reroll" in effect for rule in improving if (one := offers[rule]) for effect in as_list(one.effects))
    if re.search(_READS_A_TOTAL + f"|{_READS_THE_DICE}" * rerolls, formulas, re.IGNORECASE):
        return set()
    if (succeeds := _succeeds(engine, offer, 0)) is not False:
        return set(improving) if succeeds else set()
    # A rule that another reads may open the way to more.
    leads_on = len(improving) < len(gains) or any(rule.casefold() in formulas.casefold() for rule in improving)
    most = sum(improving.values())
    is_hopeless = not leads_on and most < inf and offer.tally and offer.tally.purpose != "armor"
    return set(improving) if is_hopeless and _succeeds(engine, offer, int(most)) is False else set()


def _most_gained(offer: Offer | None) -> float | None:
    """The most that it can add to a roll that has been seen. None if it does anything else."""
    if offer is None or offer.tally is None or (details := tally_details(offer.tally)).exact is None:
        return None
    effects = as_list(offer.effects)
    if any(not _FOR_A_BETTER_ROLL.issuperset(effect) or effect.get("reroll") == "lower" for effect in effects):
        return None
    gains = [inf for effect in effects if "reroll" in effect]
    for amount in (effect["add"] for effect in effects if "add" in effect):
        try:
            added = Dice(dice_to_roll(None, None, (Dice(amount),), details.transforms).extra)
        except RoundkeeperError:
            # It reads facts of the fight.
            return None
        if added.maximum <= 0 or offer.tally.under:
            return None
        is_bent = details.bonus_place or any(how != "add" for how, _, _ in details.terms)
        may_explode = any(term.wild or term.modifiers for term in dice_details(added).terms)
        gains.append(inf if is_bent or may_explode else added.maximum)
    return sum(gains) if gains else None


def _succeeds(engine: Engine, offer: Offer, more: int) -> bool | None:
    """Whether the roll would do all that its roller wants if it were so much higher. None if nobody can tell yet."""
    tally, attack = offer.tally, offer.attack
    assert tally is not None
    tally.total += more
    try:
        if tally.purpose == "check":
            return None if tally.against is None or tally.kind == RESISTING else has_passed(engine.fight, tally)
        if tally.purpose == "armor":
            damage = attack.damage if attack else tally.damage
            return None if damage is None or damage.armor is not tally else bool(tally.total >= damage.roll.total)
        if tally.purpose == "defense" and attack is not None:
            return not is_a_hit(engine, attack)
        return _beats_fixed_numbers(engine, tally) if tally.purpose == "attack" else None
    finally:
        tally.total -= more


def _beats_fixed_numbers(engine: Engine, roll: Tally) -> bool | None:
    attacks = [made for made, _ in engine.kept_log.trace if isinstance(made, Attack) and made.roll is roll]
    targets = len(area[1]) if (area := engine.step.area) and area[0][0] is roll else 1
    if len(attacks) < targets or any(each.defense is None or each.defense.dice for each in attacks):
        return None
    hits = {is_a_hit(engine, each) for each in attacks}
    return hits.pop() if len(hits) == 1 else None


def is_a_hit(engine: Engine, attack: Attack) -> bool:
    hit = engine.hooks.attack_hits(engine.fight, attack) if engine.hooks.attack_hits else None
    return bool(attack.margin >= 0 if hit is None else hit)


def _formulas(engine: Engine) -> Iterator[str]:
    """All that the rules and the sheets say. A hidden foe's sheet is left out, since it must make no difference."""
    written = engine.rules.entry
    for table in ("house_rules", "actions", "weapons", "conditions", "game"):
        yield from _texts(written[table].value)
    for sheet in {each.sheet for each in engine.lineup.present if each not in engine.lineup.hidden}:
        yield from _texts(sheet.fields)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from (text for key, part in value.items() if key not in _INERT for text in _texts(part))
    elif isinstance(value, list | tuple):
        yield from (text for part in value for text in _texts(part))
