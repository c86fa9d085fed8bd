"""Health: counters that damage drains in order, and that healing fills from the last."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from roundkeeper.common.names import Names
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import Fact
from roundkeeper.engine.data.name_hiding import is_essential
from roundkeeper.engine.data.records import Damage, Healing
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.hooks.marks import hookimpl
from roundkeeper.engine.state.rules import RESERVED
from roundkeeper.houserules.grammar import spaced
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.entry import Entry
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import ACTIVE, DEAD, Sheet, sheet_details

_PENDING = Fact(
    "pending",
    lambda fight, subject: subject.pending,
    "Damage less healing, due at the round's end.",
    label="pending damage",
)


def _max_of(name: str) -> str:
    return f"max_{name.replace(' ', '_')}"


def _is_taken(name: str) -> bool:
    return name in RESERVED or is_essential("sheet key", name) or is_essential("fact", name)


def _fallen(sheet: Sheet) -> str:
    return DEAD if sheet.role == "minor" else "unconscious"


class Health:
    """The hooks for a game's health. `names` are its counters, in the order in which they are drained."""

    unneeded = ()

    def __init__(self, block: FileValue) -> None:
        self.names = list(Names(dict.fromkeys(each.value for each in block["health"] if not _is_taken(each.value))))
        self._waits: bool = block.get("simultaneous", False)
        self._max_keys = {name: _max_of(name) for name in self.names}
        # Each counter's `max_NAME`, where the ruleset has a value or a counter of that name itself.
        self._max_values: dict[str, str] = {}
        self._max_counters: dict[str, str] = {}

    def declarations(self, taken: Names[None]) -> dict[str, Any]:
        """The parts of a `Declaration`. `taken` are the names of the ruleset's own values and counters."""
        ours = {name: f"Its {spaced(name)} when unhurt." for name in self.names if _max_of(name) not in taken}
        has_pending = self._waits and _PENDING.name not in taken and _PENDING.name not in self.names
        return {
            "counters": {name: f"Its {spaced(name)} now, which damage drains." for name in self.names},
            "health_counters": self.names,
            "sheet": {
                _max_of(name): {
                    "description": f"{words} Without it, what it starts with.",
                    "type": "integer",
                    "minimum": 0,
                }
                for name, words in ours.items()
            },
            "facts": [
                Fact(_max_of(name), partial(self._read_full, name), words, label=f"full {spaced(name)}")
                for name, words in ours.items()
            ]
            + ([_PENDING] if has_pending else []),
        }

    def compile(self, vocabulary: Vocabulary, block: FileValue) -> None:
        self._rules = rules = vocabulary.rules
        if not block.get("health"):
            block["health"].error("a game needs its `health`: the counters that damage drains, such as `health: [hp]`")
        seen: Names[None] = Names()
        written = Names(rules.entry.get("counters", {}))
        for each in block["health"]:
            if _is_taken(each.value):
                each.error(f"every sheet has a '{each.value}' already; give this counter another name, such as hp")
            elif each.value in seen:
                each.error(f"'{each.value}' is listed twice; keep one")
            elif rules.counters.spelling(each.value) in rules.side_counters:
                each.error(f"a whole side shares '{each.value}', and health is each one's own; move it to `counters`")
            elif (meant := written.similar(each.value)) and meant not in Names(dict.fromkeys(self.names)):
                each.warn(
                    f"`counters` has '{meant}' and no '{each.value}', so damage never drains it; spell them alike"
                )
            seen[each.value] = None
        for name in self.names:
            if found := rules.values.spelling(_max_of(name)):
                self._max_values[name] = found
            elif found := rules.counters.spelling(_max_of(name)):
                self._max_counters[name] = found

    def _read_full(self, name: str, fight: Fight, subject: Combatant) -> int:
        return self._full(subject, name)

    def _full(self, subject: Combatant, name: str) -> int:
        if name in self._max_counters:
            held: int = subject.counters[self._max_counters[name]]
            return held or subject.sheet.counters[name]
        # What is held beyond a full value of 0, as temporary health is, must not become the full value.
        if (written := subject.sheet.fields.get(self._max_keys[name])) is not None:
            return int(written)
        full = self._full_as_written(subject.sheet, name)
        is_temporary = name in self._max_values and name != self.names[-1]
        return full if full or is_temporary else subject.sheet.counters[name]

    def _full_as_written(self, sheet: Sheet, name: str) -> int:
        """0 where the sheet does not say. It is then what the counter starts at."""
        if name in self._max_values:
            value = sheet_details(sheet).values[self._max_values[name]]
            return value if isinstance(value, int) else int(getattr(value, "maximum", value))  # type: ignore[arg-type]
        if name in self._max_counters:
            return sheet.counters[self._max_counters[name]]
        written: int = sheet.fields.get(self._max_keys[name], 0)
        return written

    @hookimpl
    def read_sheet(self, sheet: Sheet, entry: Entry) -> None:
        for name in self.names:
            given = entry[name] or next(
                (each for key, each in entry["counters"].items() if key in Names({name: 0})), None
            )
            full, is_last = self._full_as_written(sheet, name), name == self.names[-1]
            if not given and full and (name not in self._max_values or not sheet.counters[name]):
                sheet.counters[name] = full
            start = sheet.counters[name]
            if full:
                sheet_details(sheet).resets_to[name] = full
            elif start:
                sheet_details(sheet).resets_to[name] = start
            if given and is_last and 0 < full < start:
                given.error(f"{name} is {start}, which is more than the {_max_of(name)} of {full}")
            formula = self._rules.sheet_formulas.get(name)
            is_still_to_come = (formula and formula.asks_the_game and not given) or isinstance(
                given and given.value, str
            )
            if sheet.role == "hazard" and is_last:
                sheet.has_health = bool(given) or bool(entry[_max_of(name)])
            if start or not is_last or is_still_to_come or not sheet.has_health:
                continue
            if full:
                sheet.status = sheet.status if entry["status"] else _fallen(sheet)
            elif given:
                given.error(f"a sheet at 0 {spaced(name)} needs a `{_max_of(name)}`, which says how far it can heal")
            elif not entry.value.dropped:
                entry[name].error(f"this sheet has no health; give it its {spaced(name)}, as in `{name}: 10`")

    @hookimpl
    def write_sheet(self, subject: Combatant) -> dict[str, Any]:
        if not subject.sheet.has_health:
            return {}
        fields: dict[str, Any] = {}
        for name in self.names:
            now, full = subject.counters[name], self._full(subject, name)
            is_ours = name not in self._max_values and name not in self._max_counters
            fields[name] = now if now or full or self._rules.counters[name] else None
            if is_ours and (now or full):
                fields[_max_of(name)] = full
        if not subject.counters[self.names[-1]]:
            # Otherwise the status would follow from the role, and what the GM or a rule decided would be lost.
            fields["status"] = subject.status
        return fields

    @hookimpl
    def land(self, fight: Fight, subject: Combatant, damage: Sequence[Damage], healing: Sequence[Healing]) -> str:
        counters, names, beyond = subject.counters, self.names, 0
        for blow in damage:
            left = blow.taken
            blow.lost = lost = {}
            for name in names:
                held = counters[name]
                lost[name] = share = left if left < held else held
                counters[name] = held - share
                left -= share
            beyond += left
        for cure in healing:
            # Of what lands together, the healing first makes up for the damage that went beyond the last point.
            left = cure.amount - min(beyond, cure.amount)
            beyond -= cure.amount - left
            for name in reversed(names):
                share = max(0, min(left, self._full(subject, name) - counters[name]))
                counters[name] += share
                left -= share
            cure.gained = cure.amount - left
        if counters[names[-1]]:
            return ACTIVE if healing else subject.status
        if damage:
            damage[-1].overkill = beyond
        return _fallen(subject.sheet)

    @hookimpl
    def status_decreed(self, subject: Combatant) -> None:
        if subject.status == ACTIVE and not subject.counters[self.names[-1]] and subject.sheet.has_health:
            subject.counters[self.names[-1]] = 1

    @hookimpl
    def health(self, fight: Fight, subject: Combatant) -> tuple[float, str]:
        total, words = 0, []
        for name in self.names:
            now, full = subject.counters[name], self._full(subject, name)
            total += now
            if now or full:
                words.append(f"{now}/{full} {spaced(name)}" if full else f"{now} {spaced(name)}")
        return total, ", ".join(words)

    @hookimpl
    def visible_health(self, subject: Combatant) -> str | None:
        full = sum(self._full(subject, name) for name in self.names)
        now = sum(min(subject.counters[name], self._full(subject, name)) for name in self.names)
        if not full:
            return None
        if not subject.counters[self.names[-1]]:
            return "down"
        return "unhurt" if now >= full else "hurt" if 2 * now >= full else "badly hurt"
