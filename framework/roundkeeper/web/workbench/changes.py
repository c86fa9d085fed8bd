"""The buttons that change more of a file than one value. Each gives the new text, and may safely be done twice."""

from __future__ import annotations

from collections.abc import Callable, Sequence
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
        if change.get("do", str) in GROUND_CHANGES:
            return self.change_ground(text, change)
        if (make := _CHANGES.get(change.get("do", str))) is None:
            raise Refused(UNREADABLE)
        return make(self, text, change)

    def rename(self, text: str, change: Message) -> str:
        """The entry has its new name already, and its uses follow."""
        self.renames.append(rename := Rename(change.get("old", str), change.get("new", str)))
        return followed_in_text(text, self.path, rename, self.under, self.plugins)

    def rename_health(self, text: str, change: Message) -> str:
        """A game's health is a key of sheets, a fact and a skill, where an old name is no mistake to be found."""
        old, new = change.get("old", str), change.get("new", str)
        renames = [Rename(f"max_{old}", f"max_{new}".replace(" ", "_")), Rename(old, new)]
        self.renames += renames
        return rewritten(text, reduce(renamed_throughout, renames, data_in(text)))

    def move_degree(self, text: str, change: Message) -> str:
        """Puts a `degree` of the game's `table` `before` another. A form cannot, since its data has no order."""
        data, degree, before = data_in(text), change.get("degree", str), change.get("before", str)
        degrees = Names(Names(data).get("game") or {}).get(change.get("table", str)) or {}
        if degree == before or degree not in degrees or before not in degrees:
            return text
        test = degrees.pop(degree)
        text, others = rewritten(text, data), list(degrees.items())
        others.insert(list(degrees).index(before), (degree, test))
        degrees.clear()
        degrees.update(others)
        return rewritten(text, data)

    def change_ground(self, text: str, change: Message) -> str:
        """A change to the map that would spoil a good file is refused."""
        data, what = data_in(text), change.get("do", str)
        GROUND_CHANGES[what](data, change)
        changed = rewritten(text, data)
        changed = self.rename(changed, change) if what == "rename_zone" else changed
        if what in _WHY_NOT and self._is_valid(text) and not self._is_valid(changed):
            raise Refused(_WHY_NOT[what])
        return changed

    def _is_valid(self, text: str) -> bool:
        return Draft.read(text, self.path).checked(self.under, self.plugins).is_valid

    def add_sheets(self, text: str, change: Message) -> str:
        """A roster's sheets, for a `side` or for the whole file. With `only`, all the others go."""
        data, new = data_in(text), change.get("sheets", dict)
        sheets = Names(data)["sides"][side] if (side := change.get("side", str)) else data
        if change.get("is_party", bool) and not any("role" in sheet for sheet in new.values()):
            new = {name: {"role": "pc"} | sheet for name, sheet in new.items()}
        old = [name for name in sheets if name not in Names(new) and (side or fold(name) not in BESIDE_SHEETS)]
        sheets.update({Names(sheets).spelling(name) or name: sheet for name, sheet in new.items()})
        # In two steps, or else a new sheet would pass for an old one with a new name, and take its comments.
        text = rewritten(text, data)
        for name in old:
            if change.get("only", bool) or self._is_a_placeholder(name, sheets[name]):
                del sheets[name]
        return rewritten(text, data)

    def _is_a_placeholder(self, name: str, sheet: Any) -> bool:
        if self.rules and name in new_files.PLACEHOLDERS:
            with suppress(Refused):
                return bool(new_files.placeholders(self.rules)[name] == sheet)
        return False

    def take_sheets_from(self, text: str, change: Message) -> str:
        """While a side is a `file`, its own sheets wait under `anchors`. With no file they come back."""
        data, side, file = data_in(text), change.get("side", str), change.get("file", str)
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

    def switch_layer(self, text: str, change: Message) -> str:
        """Puts the `layer` under the `key` ruleset or extends, or with `on` false takes it out."""
        data, layer = data_in(text), change.get("layer", str)
        key = Names(data).spelling(change.get("key", str)) or change.get("key", str)
        layers = as_list(data.get(key) or [])
        if change.get("on", bool) and layer not in layers:
            layers = choosing_rules.with_layer(layers, layer, self.rules if fold(key) == "ruleset" else None)
        elif not change.get("on", bool) and layer in layers:
            layers = choosing_rules.without_layer(layers, layers.index(layer))
        return rewritten(text, data | {key: layers} if key in data else {key: layers} | data)

    def define(self, text: str, change: Message) -> str:
        """Adds what a sample sheet `needs`, wherever the file has nothing of that name."""

        def with_needs(ruleset: dict[str, Any]) -> dict[str, Any]:
            for table, entries in change.get("needs", dict).items():
                key = Names(ruleset).spelling(table) or table
                had = ruleset.get(key) or type(entries)()
                new = [name for name in entries if name not in Names(dict.fromkeys(had))]
                ruleset[key] = [*had, *new] if isinstance(had, list) else had | {name: entries[name] for name in new}
            return dict(sorted(ruleset.items(), key=lambda pair: fold(pair[0]) == "examples"))

        data = data_in(text)
        is_a_ruleset = "ruleset" not in Names(data)
        return rewritten(text, with_needs(data) if is_a_ruleset else tuned_values.with_own_layer(data, with_needs))

    def use_tuned_value(self, text: str, change: Message) -> str:
        if documents.read(self.path).text != text:
            raise Refused("the file has changed since this value was found; find it again")
        setup = load_setup(self.path, plugins=self.plugins)
        for path, edit in tuned_values.changes_for(setup, change.get("key", str), change.data.get("value")).items():
            if path.resolve() == self.path.resolve():
                text = edit(text)
            elif documents.change(path, edit):
                self.other_files.append(path.as_posix())
        return text

    def use_tactics(self, text: str, change: Message) -> str:
        setup = load_setup(Text(text, self.path.parent), plugins=self.plugins)
        text, others = coached_tactics.put_on_sheets(setup, text, self.path, change.get("tactics", dict))
        self.other_files += [file for file in others if file not in self.other_files]
        return text


_CHANGES: dict[str, Callable[[Changes, str, Message], str]] = {
    "add_sheets": Changes.add_sheets,
    "define": Changes.define,
    "move_degree": Changes.move_degree,
    "rename": Changes.rename,
    "rename_health": Changes.rename_health,
    "switch_layer": Changes.switch_layer,
    "take_sheets_from": Changes.take_sheets_from,
    "use_tactics": Changes.use_tactics,
    "use_tuned_value": Changes.use_tuned_value,
}
