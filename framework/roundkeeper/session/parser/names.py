"""Combatants and rolls, as they are named in a typed line."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, unknown
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import DEAD
from roundkeeper.session.parser.words import Words, choosing

_LONGEST_ROLL = 5


def known_names(engine: Engine) -> dict[str, str]:
    """Those who have left too, so that their names are refused and not taken for somebody else's."""
    return {combatant.name: combatant.name for combatant in engine.lineup.everyone}


def take_names(engine: Engine, words: Words, before: Iterable[str] = ()) -> list[str]:
    """Names with commas or `and` between them. A side, in full, stands for those in it who are not dead.

    A keyword in `before` ends the list, unless it is a name in full.
    """
    everyone = known_names(engine)
    sides = choosing(engine.lineup.side_size)
    names: list[str] = []
    while words:
        ahead = words.copy()
        if names and not ahead.skip(",") | ahead.skip("and"):
            break
        is_a_name = ahead.starts_with(everyone)
        if not is_a_name and (not ahead or ahead.first.startswith(("+", "-", ",")) or ahead.starts_with(before)):
            break
        if not is_a_name and (side := ahead.noun(sides, exactly=True)):
            names += [each.name for each in engine.fight.combatants if each.side == side and each.status != DEAD]
        elif name := ahead.one_of(everyone):
            names.append(name)
        else:
            break
        words.go_to(ahead)
    return list(dict.fromkeys(names))


def take_one_name(engine: Engine, words: Words, owning: bool = False) -> str:
    """With `owning`, the name may end in 's."""
    everyone = known_names(engine)
    name = words.one_of({f"{name}'s": name for name in everyone if owning} | everyone)
    if name is None:
        raise words.mistake("combatant", everyone)
    return name


class RollNames:
    """The names that rolls can be called by in a line, such as `attack` or `Ayla.attack`."""

    def __init__(self, engine: Engine) -> None:
        self._names = known_names(engine)
        self._purposes = choosing(engine.rules.purposes)
        self._engine = engine
        # The most words that a key may have.
        self.longest_key = _LONGEST_ROLL + max(
            (len(name.replace(",", " , ").split()) for name in self._names), default=0
        )

    def defense_skills(self) -> dict[str, str]:
        """The rules' own skills that nobody attacks with, such as Parry, each standing for the defense."""
        rules, sheets = self._engine.rules, {each.sheet for each in self._engine.lineup.present}
        weapons = [*rules.ruleset.weapons.values(), *(weapon for sheet in sheets for weapon in sheet.weapons)]
        attacking = Names((weapon.skill, None) for weapon in weapons)
        return {skill: "defense" for skill in rules.known_skills if skill not in attacking}

    def opens_a_name(self, words: Words) -> bool:
        """Whether a weapon, a skill or a quote comes next. Such a name hides a built-in word."""
        rules, sheets = self._engine.rules, {each.sheet for each in self._engine.lineup.present}
        own = (name for sheet in sheets for name in (*sheet.skills, *(weapon.name for weapon in sheet.weapons)))
        return words.left[0].quoted or words.starts_with([*rules.ruleset.weapons, *rules.known_skills, *own])

    def key(self, text: str, exactly: bool = False) -> str | None:
        """`damage_taken` is seldom meant, so `dam` stands for `damage`."""
        usual = {purpose: purpose for purpose in self._purposes if purpose != "damage_taken"}
        return self.owned(text, usual, exactly) or self.owned(text, self._purposes, exactly)

    def owned(self, text: str, choices: Mapping[str, str], exactly: bool = False) -> str | None:
        who, _, what = text.rpartition(".")
        owner, typed = Words.of(who), Words.of(what)
        name = owner.match(self._names, exactly) if who else None
        if owner or not (chosen := typed.match(choices, exactly and not who)) or typed:
            return None
        return f"{name}.{chosen}" if name else chosen

    def mistake(self, text: str, others: Iterable[str] = ()) -> RoundkeeperError:
        who, _, purpose = text.rpartition(".")
        if who and not Words.of(who).match(self._names):
            return Words.of(who).mistake("combatant", self._names)
        return RoundkeeperError(unknown("roll", purpose, [*self._purposes, *others]))
