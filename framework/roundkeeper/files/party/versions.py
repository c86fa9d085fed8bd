"""The party's three versions: as its file held it, as the table has it, and as the file is now."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.common.confinement import current_confinement
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, fold
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import opening_of
from roundkeeper.engine.snapshots.present_sheet import sheet_for_the_next_fight
from roundkeeper.engine.state.core import Engine
from roundkeeper.files import rewriting
from roundkeeper.files.campaigns.next_fight import Traveller
from roundkeeper.files.combatants.absence import is_away
from roundkeeper.files.party import party_file
from roundkeeper.files.party.merging import Keys, differences, is_same, merged, put
from roundkeeper.files.party.record import PartyRecord, SheetData, Sheets
from roundkeeper.files.party.sheet_forms import SheetForms, one_each
from roundkeeper.files.party.wording import changes_between
from roundkeeper.model.located import plain

_AGAIN = ", number "


class Conflict(NamedTuple):
    """A value that both the table and the file have changed, each in its own way."""

    name: str
    keys: Keys
    ours: Any
    theirs: Any


# True takes the table's value, and False the file's.
Settle: TypeAlias = Callable[[Conflict], bool]


class Hero(NamedTuple):
    """One member of the party, with its sheet in each version that has it. `ours`, the table's, is a full sheet.

    `name` is the newer of the file's name for it and the table's.
    """

    name: str
    filed_as: str
    at_the_table: str
    base: SheetData | None
    ours: SheetData | None
    theirs: SheetData | None


class PartyVersions:
    """The party of one fight, set beside its file.

    `party` are those at the table who count, each with the name under which it began this fight or joined it.
    """

    def __init__(self, record: PartyRecord, engine: Engine, party: Mapping[Combatant, str]) -> None:
        self.record, self.engine, self._opening = record, engine, opening_of(engine)
        self.forms = SheetForms(self._opening)
        confinement = current_confinement.get()
        # A file that is gone, or out of the browser's reach, must not keep the party from going on.
        is_in_reach = record.path and (confinement is None or confinement.may_read(record.path))
        self.data = rewriting.bytes_now(record.path) if record.path and is_in_reach else None
        self.in_the_file = record.held if self.data is None else party_file.sheets_now(record, self._opening)
        # By their present names. A newcomer may have come under a name that another had given up.
        self._began_as: dict[str, str] = {}
        for each, first in party.items():
            earlier = sum(fold(name.partition(_AGAIN)[0]) == fold(first) for name in self._began_as.values())
            self._began_as[each.name] = f"{first}{_AGAIN}{earlier + 1}" if earlier else first
        self.heroes = self._paired(party)
        for hero in self.heroes:
            self._refuse_new_errors(hero)

    def _paired(self, party: Iterable[Combatant]) -> list[Hero]:
        record, forms = self.record, self.forms
        base, theirs = Names(one_each(record.held)), Names(one_each(self.in_the_file))
        # Each by the name that the file held it under.
        ours: Names[tuple[str, SheetData]] = Names()
        for name, sheet in one_each(plain(Names(self._opening.entry.get("sides")).get(record.side, {}))).items():
            if is_away(self.engine.rules, sheet):
                ours[record.names.get(name, name)] = name, forms.full(name, sheet)
        for each in party:
            first = self._began_as[each.name]
            ours[record.names.get(first, first)] = each.name, sheet_for_the_next_fight(self.engine, each)
        began = Names(dict.fromkeys(each.name for each in self._opening.members))
        for first, key in record.names.items():
            if first not in began and key not in ours:
                # Their joining has been taken back, so they are once more only in the file.
                base.pop(key, None)
        new = [name for name in theirs if name not in base and name not in ours]
        heroes = []
        for key in Names(dict.fromkeys([*base, *ours, *theirs])):
            filed_as = theirs.spelling(key) or key
            if key in base and key not in theirs:
                # One that has gone while another came with the same sheet was renamed in the file.
                alike = (name for name in new if self._are_alike(key, theirs[name], base[key]))
                filed_as = record.renamed[key] if record.renamed.get(key) in new else next(alike, key)
                new = [name for name in new if name != filed_as]
            elif key not in base and key not in ours and key not in new:
                continue
            name, sheet = ours.get(key, (key, None))
            called = filed_as if name == key else name
            heroes.append(Hero(called, filed_as, name, base.get(key), sheet, theirs.get(filed_as)))
        return heroes

    def follow_renamings(self, ask: Callable[[str, list[str]], str | None]) -> None:
        """One who was renamed and edited in the file looks like one gone and one new. `ask` says who it is, if any."""
        for hero in list(self.heroes):
            if self._at_stake(hero):
                newcomers = self._newcomers()
                if new := newcomers.get(ask(hero.at_the_table, list(newcomers)) or ""):
                    name = new.name if hero.name == hero.filed_as else hero.name
                    self.heroes[self.heroes.index(hero)] = hero._replace(
                        name=name, filed_as=new.name, theirs=new.theirs
                    )
                    self.heroes.remove(new)

    def _newcomers(self) -> dict[str, Hero]:
        return {hero.name: hero for hero in self.heroes if hero.base is None and hero.ours is None}

    def _at_stake(self, hero: Hero) -> list[str]:
        """What the table would lose, if this one who has gone from the file is really one of its newcomers."""
        if hero.base is None or hero.ours is None or hero.theirs is not None or not self._newcomers():
            return []
        return changes_between(self.full(hero, hero.base), self.full(hero, hero.ours))

    def _are_alike(self, name: str, first: SheetData, second: SheetData) -> bool:
        return not any(differences(self.forms.full(name, first), self.forms.full(name, second)))

    def _refuse_new_errors(self, hero: Hero) -> None:
        """Those that the sheet had already come from rules that differ from one encounter to the next."""
        if hero.theirs is None or is_same(hero.base, hero.theirs):
            return
        known = [each.message for each in self.forms.errors(hero.name, hero.base)] if hero.base else []
        if errors := [each for each in self.forms.errors(hero.name, hero.theirs) if each.message not in known]:
            assert self.record.path is not None
            raise Refused(
                f"{hero.filed_as}'s sheet in {rewriting.shown(self.record.path)} is wrong: {errors[0].message}"
            )

    def full(self, hero: Hero, written: SheetData | None) -> SheetData:
        return {} if written is None else self.forms.full(hero.name, written)

    def merged(self, hero: Hero, settle: Settle) -> SheetData:
        """The full sheet with the changes of both, for a hero whom either has."""
        if hero.ours is None or hero.theirs is None or is_same(hero.base, hero.theirs):
            return plain(hero.ours) or self.full(hero, hero.theirs)
        theirs, yielded = self.full(hero, hero.theirs), []

        def choose(keys: Keys, mine: Any, other: Any) -> Any:
            # The status goes with the wounds, and is asked about only where they are not.
            if keys == ("status",) or settle(Conflict(hero.name, keys, mine, other)):
                return mine
            yielded.append(keys[0])
            return other

        base, ours = self.full(hero, hero.base), self.full(hero, hero.ours)
        sheet: SheetData = plain(merged(base, ours, theirs, choose))
        statuses = [each.get("status", "active") for each in (base, ours, theirs)]
        if yielded and set(yielded) & set(self.forms.health_keys(hero.name, hero.theirs)):
            put(sheet, ("status",), theirs.get("status"))
        elif len(set(statuses)) == 3 and not settle(Conflict(hero.name, ("status",), *statuses[1:])):
            put(sheet, ("status",), statuses[2])
        return sheet

    def to_keep(self, hero: Hero) -> list[str]:
        """What `keep` would change in the file, in words."""
        if hero.ours is None or hero.theirs is None:
            return ["joins the party"] if hero.ours and hero.base is None else self._at_stake(hero)
        renamed = [f"was called {hero.filed_as}"] * (hero.name != hero.filed_as)
        return renamed + changes_between(self.full(hero, hero.theirs), self.merged(hero, lambda _: True))

    def edits(self, hero: Hero) -> list[str]:
        """What the file has that the table has not, in words."""
        if hero.theirs is None or hero.ours is None:
            is_new = hero.base is None and not hero.ours
            return ["is no longer in the file"] if hero.base and hero.ours else ["is new"] * is_new
        if is_same(hero.base, hero.theirs):
            return []
        return changes_between(self.full(hero, hero.ours), self.merged(hero, lambda _: False))

    def after_keeping(self) -> PartyRecord:
        """What the table has is then what the two last agreed on. An edit in the file remains a change from that."""
        held: Sheets = {}
        names = {}
        for hero in self.heroes:
            if hero.ours is not None:
                held[hero.at_the_table] = (
                    self.forms.rewritten(hero.name, hero.base, hero.ours) if hero.base else hero.ours
                )
            elif hero.base is not None:
                held[hero.at_the_table] = hero.base
            if hero.ours:
                names[self._began_as.get(hero.at_the_table, hero.at_the_table)] = hero.at_the_table
        renamed = {hero.at_the_table: hero.name for hero in self.heroes if hero.name != hero.at_the_table}
        return replace(self.record, held=held, names=names, kept=None, renamed=renamed)

    def after_bringing(self, hero: Hero) -> PartyRecord:
        """The file and the table agree on a hero who has just been brought in from it."""
        if hero.theirs is None or hero.ours is not None:
            return self.record
        held, names = {hero.name: hero.theirs}, {self._began_as.get(hero.name, hero.name): hero.name}
        return replace(self.record, held=self.record.held | held, names={**self.record.names, **names})

    def former_names(self) -> Names[str]:
        """The names that heroes have had in the file or in this fight and that none has now, each with the new one."""
        present = Names((hero.name, None) for hero in self.heroes)
        return Names(
            (old, hero.name)
            for hero in self.heroes
            for old in (hero.filed_as, hero.at_the_table, self._began_as.get(hero.at_the_table, hero.name))
            if old not in present
        )

    def going_on(self, settle: Settle) -> tuple[list[Traveller], PartyRecord]:
        """Those whom the next fight has, if they are present, and its record of the file."""
        going = [
            hero
            for hero in self.heroes
            # Not those whom the GM has taken out of the file, nor those who have left the party at the table.
            if (hero.theirs if hero.base else True) and (hero.ours or not is_same(hero.base, hero.theirs))
        ]
        sheets = {hero.name: self.merged(hero, settle) for hero in going}
        names = {hero.name: hero.filed_as for hero in going if hero.name != hero.filed_as}
        party = [Traveller(name, sheet, self.forms.read(name, sheet)) for name, sheet in sheets.items()]
        return party, replace(self.record, held=self.in_the_file, names=names, kept=None, renamed={})
