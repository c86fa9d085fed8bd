"""The fight as it looks to those who cannot see the hidden."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager

from roundkeeper.common.audience import TextAbout
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import ACTIVE


@contextmanager
def hidden_waiting(engine: Engine, but_for: Container[Combatant] = ()) -> Iterator[None]:
    """Meanwhile the hidden have no turn, whichever way the game decides whose turn it is. They keep their actions."""
    lineup = engine.lineup
    waiting = [(each, each.can_act, each.actions_left) for each in lineup.hidden if each not in but_for]
    for each, _, _ in waiting:
        each.can_act, each.actions_left = False, 0
    try:
        yield
    finally:
        for each, can_act, actions_left in waiting:
            each.can_act, each.actions_left = can_act, actions_left
        lineup.reconsider_turn()


def next_in_sight(engine: Engine, also: Container[Combatant] = ()) -> Combatant | None:
    """Whose turn it is if the hidden wait, but for those in `also`."""
    due = engine.fight.next
    if due is None or due not in engine.lineup.hidden or due in also:
        return due
    with hidden_waiting(engine, also):
        due = engine.fight.next
        # A game may keep an order of its own, and take no notice of who can act.
        return engine.lineup.next_in_order() if due in engine.lineup.hidden and due not in also else due


def sides_in_sight(engine: Engine, also: Container[Combatant] = ()) -> int:
    """How many sides have someone standing who is not hidden, or is in `also`."""
    lineup = engine.lineup
    if not lineup.hidden:
        return lineup.sides_standing
    return len({each.side for each in lineup.present if each.standing and (each not in lineup.hidden or each in also)})


def players_sides(engine: Engine) -> set[str]:
    """Those that the players know in full. A hidden rival may have a hero's role, which must not open up its side."""
    lineup, rivals = engine.lineup, engine.setup.rival_sides
    heroes = [each for each in lineup.everyone if each.sheet.role == "pc" and each.side not in rivals]
    seen = [each for each in heroes if each not in lineup.hidden and each not in lineup.coming]
    return {each.side for each in seen or heroes}


def note_of_several(
    engine: Engine, those: Sequence[Combatant], word: Callable[[list[str]], str], source: str = ""
) -> None:
    """Log a sentence that lists them. Where one of them or its source is hidden, the players get it without those."""
    if engine.log is not None:
        text = word([each.name for each in those]) + (f" ({source})." if source else ".")
        seen = [each.name for each in those if each not in engine.lineup.hidden]
        needs_brief = seen and (source or len(seen) < len(those))
        engine.fight.note(text, those, brief=TextAbout(f"{word(seen)}.", seen) if needs_brief else "")


def visible_health(engine: Engine, combatant: Combatant) -> str:
    """The game's words for how it looks. A game that has none shows only whether it is standing."""
    if not combatant.sheet.has_health:
        return ""
    words: str | None = (ask := engine.hooks.visible_health) and ask(engine.fight, combatant)
    return words or ("standing" if combatant.status == ACTIVE else "down")
