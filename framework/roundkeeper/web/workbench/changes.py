"""The buttons that change more of a file than one value. Each gives the new text, and may safely be done twice."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, fold
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.drafts import Draft
from roundkeeper.files.loading import load_setup
from roundkeeper.files.sources import BESIDE_SHEETS, Given, Text
from roundkeeper.files.yaml.editing import as_texts, data_in, rewritten, swapped
from roundkeeper.model.located import as_list, plain
from roundkeeper.web.home import choosing_rules, new_files
from roundkeeper.web.visitor import UNREADABLE, Message
from roundkeeper.web.workbench import coached_tactics, documents, tuned_values
from roundkeeper.web.workbench.ground import GROUND_CHANGES
from roundkeeper.web.workbench.renames import Rename, followed_in_text, renamed_throughout

# Each is made by the method of its name.
_CHANGES = ("add_sheets", "define", "move_degree", "rename", "rename_health", "switch_layer", "take_sheets_from")
_CHANGES_FROM_RESULTS = ("use_tactics", "use_tuned_value")
_WHY_NOT = {
    "join_zones": "that would cut the map in two; add another join first",
    "remove_zone": "a goal, a wave, a rule or somebody's position still needs this zone or its tags; change that first",
    "rename_zone": "a zone cannot be called that; choose another name",
    "tag_zone": "a rule still needs this tag, or it cannot be a tag; change the rule first, or choose another word",
}


@dataclass
class Changes:
    """The changes of one message to one file. `renames` and `other_files` tell afterwards what else they did."""

    path: Path
    rules: Rules | None
    under: Sequence[Given]
    plugins: Sequence[str]
    renames: list[Rename] = field(default_factory=list)
    other_files: list[str] = field(default_factory=list)

    def made(self, text: str, change: Message) -> str:
        if (what := change.get("do", str)) in GROUND_CHANGES:
            return self._change_ground(text, what, change)
        if what not in (*_CHANGES, *_CHANGES_FROM_RESULTS):
            raise Refused(UNREADABLE)
        return str(change.passed_to(getattr(self, what), text=text))

    def rename(self, text: str, old: str, new: str) -> str:
        """The entry has its new name already, and its uses follow."""
        self.renames.append(rename := Rename(old, new))
        return followed_in_text(text, self.path, rename, self.under, self.plugins)

    def rename_health(self, text: str, old: str, new: str) -> str:
        """A game's health is a key of sheets, a fact and a skill, where an old name is no mistake to be found."""
        renames = [Rename(f"max_{old}", f"max_{new}".replace(" ", "_")), Rename(old, new)]
        self.renames += renames
        return rewritten(text, reduce(renamed_throughout, renames, data_in(text)))

    def move_degree(self, text: str, table: str, degree: str, before: str) -> str:
        """Puts a `degree` of the game's `table` `before` another. A form cannot, since its data has no order."""
        data = data_in(text)
        degrees = Names(Names(data).get("game") or {}).get(table) or {}
        if degree == before or degree not in degrees or before not in degrees:
            return text
        test = degrees.pop(degree)
        text, others = rewritten(text, data), list(degrees.items())
        others.insert(list(degrees).index(before), (degree, test))
        degrees.clear()
        degrees.update(others)
        return rewritten(text, data)

    def _change_ground(self, text: str, what: str, change: Message) -> str:
        """A change to the map that would spoil a good file is refused."""
        change.passed_to(GROUND_CHANGES[what], data=(data := data_in(text)))
        changed = rewritten(text, data)
        changed = change.passed_to(self.rename, text=changed) if what == "rename_zone" else changed
        if what in _WHY_NOT and self._is_valid(text) and not self._is_valid(changed):
            raise Refused(_WHY_NOT[what])
        return changed

    def _is_valid(self, text: str) -> bool:
        return Draft.read(text, self.path).checked(self.under, self.plugins).is_valid

    def add_sheets(self, text: str, sheets: dict[str, Any], side: str, is_party: bool, only: bool) -> str:
        """A roster's sheets, for a `side` or for the whole file. With `only`, all the others go."""
        data = data_in(text)
        written = Names(data)["sides"][side] if side else data
        if is_party and not any("role" in sheet for sheet in sheets.values()):
            sheets = {name: {"role": "pc"} | sheet for name, sheet in sheets.items()}
        old = [name for name in written if name not in Names(sheets) and (side or fold(name) not in BESIDE_SHEETS)]
        written.update({Names(written).spelling(name) or name: sheet for name, sheet in sheets.items()})
        # In two steps, or else a new sheet would pass for an old one with a new name, and take its comments.
        text = rewritten(text, data)
        for name in old:
            if only or self._is_a_placeholder(name, written[name]):
                del written[name]
        return rewritten(text, data)

    def _is_a_placeholder(self, name: str, sheet: Any) -> bool:
        if self.rules and name in new_files.PLACEHOLDERS:
            with suppress(Refused):
                return bool(new_files.placeholders(self.rules)[name] == sheet)
        return False

    def take_sheets_from(self, text: str, side: str, file: str) -> str:
        """While a side is a `file`, its own sheets wait under `anchors`. With no file they come back."""
        data = data_in(text)
        sides, anchors = (Names(data).spelling(key) or key for key in ("sides", "anchors"))
        aside, was = f"{side} set aside", data[sides][side]
        if not isinstance(kept := data.get(anchors) or {}, dict):
            raise Refused("`anchors` is a list here, so these sheets cannot be set aside; change the side in the YAML")
        if file and isinstance(was, dict):
            data[anchors] = kept | {aside: was}
            text = swapped(rewritten(text, data), (sides, side), (anchors, aside))
        elif not file and isinstance(was, str) and aside in kept:
            data[sides][side] = kept[aside]
            text = swapped(rewritten(text, data), (sides, side), (anchors, aside))
            del kept[aside]
            data = {key: part for key, part in data.items() if key != anchors or kept}
        elif not file and isinstance(was, str):
            setup = load_setup(Text(text, self.path.parent), plugins=self.plugins)
            data[sides][side] = as_texts(plain(setup.entry.get("sides")[side]))
        data[sides][side] = file or data[sides][side]
        return rewritten(text, data)

    def switch_layer(self, text: str, key: str, layer: str, on: bool) -> str:
        """Puts the `layer` under the `key` ruleset or extends, or with `on` false takes it out."""
        data = data_in(text)
        key = Names(data).spelling(key) or key
        layers = as_list(data.get(key) or [])
        if on and layer not in layers:
            layers = choosing_rules.with_layer(layers, layer, self.rules if fold(key) == "ruleset" else None)
        elif not on and layer in layers:
            layers = choosing_rules.without_layer(layers, layers.index(layer))
        return rewritten(text, data | {key: layers} if key in data else {key: layers} | data)

    def define(self, text: str, needs: dict[str, Any]) -> str:
        """Adds what a sample sheet `needs`, wherever the file has nothing of that name."""

        def with_needs(ruleset: dict[str, Any]) -> dict[str, Any]:
            for table, entries in needs.items():
                key = Names(ruleset).spelling(table) or table
                had = ruleset.get(key) or type(entries)()
                new = [name for name in entries if name not in Names(dict.fromkeys(had))]
                ruleset[key] = [*had, *new] if isinstance(had, list) else had | {name: entries[name] for name in new}
            return dict(sorted(ruleset.items(), key=lambda pair: fold(pair[0]) == "examples"))

        data = data_in(text)
        is_a_ruleset = "ruleset" not in Names(data)
        return rewritten(text, with_needs(data) if is_a_ruleset else tuned_values.with_own_layer(data, with_needs))

    def use_tuned_value(self, text: str, key: str, change: Message) -> str:
        if documents.read(self.path).text != text:
            raise Refused("the file has changed since this value was found; find it again")
        setup = load_setup(self.path, plugins=self.plugins)
        for path, edit in tuned_values.changes_for(setup, key, change.data.get("value")).items():
            if path.resolve() == self.path.resolve():
                text = edit(text)
            elif documents.change(path, edit):
                self.other_files.append(path.as_posix())
        return text

    def use_tactics(self, text: str, tactics: dict[str, Any]) -> str:
        setup = load_setup(Text(text, self.path.parent), plugins=self.plugins)
        text, others = coached_tactics.put_on_sheets(setup, text, self.path, tactics)
        self.other_files += [file for file in others if file not in self.other_files]
        return text
