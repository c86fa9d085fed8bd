"""Zones, as they are named in a typed line, and the GM's lines `zone` and `place`."""

from __future__ import annotations

from string import capwords

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.zones import ONLY_ZONE
from roundkeeper.session.parser.names import known_names
from roundkeeper.session.parser.words import Words, choosing

_PARTS = {"joins": "joins", "joining": "joins", "tags": "tags", "tag": "tags", "with": "tags"}


def known_zones(engine: Engine) -> dict[str, str]:
    return choosing(zone.name for zone in engine.fight.zones)


def take_zone(engine: Engine, words: Words) -> str:
    words.skip("to", "into", "in", "at")
    return words.name("zone", known_zones(engine))


def names_a_place(engine: Engine, words: Words) -> bool:
    """Whether all that is left is `in ZONE`, as in `Orc is in Hall`. A condition such as `in cover` comes first."""
    ahead = words.copy()
    is_a_zone = ahead.skip("in", "at") and ahead.noun(known_zones(engine), exactly=True) is not None
    return is_a_zone and not ahead and not words.starts_with(engine.rules.conditions)


def take_zone_aimed_at(engine: Engine, words: Words, exactly: bool) -> str | None:
    """Somebody's whole name comes before a zone's."""
    ahead, named = words.copy(), words.copy()
    zone = ahead.noun(known_zones(engine), exactly) if engine.ground else None
    someone = named.noun(known_names(engine), exactly=True)
    if zone is None or (someone and len(named.left) <= len(ahead.left)):
        return None
    words.go_to(ahead)
    return zone


def take_zone_at_the_end(engine: Engine, words: Words) -> str | None:
    """`at ZONE` or `in ZONE`, as the last words of a line."""
    starts = [at for at, word in enumerate(words.left) if word.text.lower() in ("at", "in") and not word.quoted]
    for at in starts if engine.ground else ():
        tail = Words(words.left[at + 1 :])
        if (zone := tail.noun(known_zones(engine))) and not tail:
            del words.left[at:]
            return zone
    if starts and engine.ground and words.left[starts[-1]].text.lower() == "at":
        raise Words(words.left[starts[-1] + 1 :]).mistake("zone", known_zones(engine))
    return None


def read_zone(engine: Engine, words: Words) -> StepData:
    """`zone NAME [joins ZONES] [tags TAGS]`."""
    name = _up_to_a_part(words)
    if not name:
        raise RoundkeeperError("say what the zone is called, as in `zone Balcony joins Hall tags cover`")
    step: StepData = {"do": "zone", "name": capwords(name) if name.islower() else name}
    while part := words.match(_PARTS, exactly=True):
        step[part] = listed = []
        while words and not words.starts_with(_PARTS):
            if part == "joins":
                listed.append(words.name("zone", known_zones(engine) or [ONLY_ZONE.name]))
            elif (tag := _up_to_a_part(words, "and")) and tag.lower() != "none":
                listed.append(tag)
            words.skip(",")
            words.skip("and")
    words.finish()
    return step


def _up_to_a_part(words: Words, *ends: str) -> str:
    taken = []
    while words and (words.left[0].quoted or words.first.lower() not in (",", *_PARTS, *ends)):
        taken.append(words.take())
    words.skip(",")
    return " ".join(taken)
