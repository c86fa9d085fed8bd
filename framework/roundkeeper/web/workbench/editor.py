"""Opening, checking and saving one page's file."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from hashlib import sha256
from pathlib import Path
from typing import Any

from roundkeeper.common.errors import Finding, Refused, RoundkeeperError
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.combatants.party_files import written_layers
from roundkeeper.files.drafts import Draft, rules_under
from roundkeeper.files.loading import load_setup
from roundkeeper.files.rules.unread_creatures import creature_descriptions, read_by_name
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.sources import Given, Text
from roundkeeper.files.yaml.editing import as_texts, rewritten
from roundkeeper.houserules.formulas.clauses import clauses_in
from roundkeeper.houserules.menus import menus_of
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import plain, texts_under
from roundkeeper.web.answers import Answer, ShownFinding, answered, findings_shown
from roundkeeper.web.forms import file_forms
from roundkeeper.web.home import folder, related_files
from roundkeeper.web.home.choosing_rules import parties_for
from roundkeeper.web.visitor import Message
from roundkeeper.web.workbench import documents
from roundkeeper.web.workbench.changes import Changes
from roundkeeper.web.workbench.goal_clauses import clauses_of_tests
from roundkeeper.web.workbench.renames import Rename, follow_in_folder, renames_between


class Editor:
    """The file that one page has open. `saved` is its draft while that is valid and is what the disk has."""

    def __init__(self, reference: str, plugins: Sequence[str]) -> None:
        self.reference = reference
        self.plugins = plugins
        self.saved: Draft | None = None
        # The rules under a file that names no game.
        self.under: list[Given] = []
        # Those that the menus are made from.
        self.layers: list[Any] = []
        self._foundation: object = None
        self._context: Answer = {}
        self._rules: Rules | None = None
        self._last_content: Any = None
        self._renames: list[Rename] = []
        # If the answer to a save was lost with the connection, the page still quotes the version before it.
        self._later_versions: dict[str, str] = {}

    @property
    def is_of_a_game_in_yaml(self) -> bool:
        return bool(self._context.get("game_block"))

    @property
    def path(self) -> Path:
        return documents.path_of(self.reference)

    def forget(self) -> None:
        """For when other files have changed."""
        self._foundation, self.under = None, []

    def edit(self, text: str, data: Any, changes: Sequence[Message], version: str, context: str) -> Answer:
        """`data` is what a form has made of the text. `context` is the mark of the menus that the page has."""
        version = self._later_versions.get(version, version)
        self.saved = None
        documents.check_size(text.encode(errors="replace"))
        text = text.encode(errors="replace").decode()
        text = text if data is None else rewritten(text, data)
        made = Changes(self.path, self._rules, self.under, self.plugins)
        text = reduce(made.made, changes, text)
        documents.check_size(text.encode())
        draft = self._checked(Draft.read(text, self.path))
        on_disk = documents.save(self.path, text, version) if draft.is_valid else documents.read(self.path)
        is_saved = on_disk.text == text
        self.saved = draft if is_saved and draft.is_valid else None
        answer = {
            "text": text,
            "data": None if draft.content is None else plain(draft.content),
            "clauses": clauses_in(draft.content),
            "tests": clauses_of_tests(draft.content),
            "kind": draft.kind,
            "findings": self._findings(draft),
            "saved": is_saved,
            "valid": draft.is_valid,
            "version": on_disk.version if is_saved else version,
        }
        self._renames += made.renames
        if self.saved:
            self._later_versions = {version: on_disk.version}
            answer["others"] = answered(lambda: {"changed": made.other_files + self._follow_renames(draft)})
        if not is_saved and on_disk.version != version:
            answer["conflict"] = on_disk._asdict() | {"differences": documents.differences(text, on_disk.text)}
        if draft.content is not None:
            self._renew_context(draft)
        return answer | ({"context": self._context} if self._context.get("mark", context) != context else {})

    def _follow_renames(self, draft: Draft) -> list[str]:
        """In the other files, which can be done only once this one is saved."""
        before, self._last_content = self._last_content, plain(draft.content)
        renames, self._renames = self._renames or list(renames_between(before, self._last_content)), []
        return [file for rename in renames for file in follow_in_folder(self.path, rename, self.plugins)]

    def _checked(self, draft: Draft) -> Draft:
        if draft.kind == "saved game":
            raise Refused("a saved game is changed at the table; use Go on, on the home page")
        if draft.names_no_game and not self.under:
            self.under = self._likeliest_rules(draft)
        draft = draft.checked(self.under, self.plugins)
        if draft.is_valid and (place := draft.place_that_names(self.path)):
            return draft._replace(
                findings=[Finding("error", "a ruleset cannot be built on itself; remove this", place)]
            )
        return draft

    def _likeliest_rules(self, draft: Draft) -> list[Given]:
        for file in related_files.users_of(self.path):
            with suppress(RoundkeeperError):
                return [load_setup(file["reference"], plugins=self.plugins).rules.ruleset]
        bases = [file["reference"] for file in related_files.bases() if file["reference"] != self.reference]
        # With a game from --plugin, a ruleset may be whole by itself.
        choices = [[], *([base] for base in bases)] if draft.kind == "ruleset" else [[base] for base in bases]
        faults = []
        for layers in choices:
            if (checked := draft.checked(layers, self.plugins)).is_valid:
                return list(layers)
            if layers and rules_under(layers, self.plugins):
                faults.append((len(checked.findings), layers))
        return list(min(faults, key=lambda pair: pair[0])[1]) if faults else []

    def _findings(self, draft: Draft) -> list[ShownFinding]:
        shown = findings_shown(draft.findings)
        for finding, each in zip(draft.findings, shown, strict=False):
            if finding.place and draft.has(finding):
                each |= {"where": "", "column": finding.column, "keys": draft.keys_to(finding.place)}
        return shown

    def _renew_context(self, draft: Draft) -> None:
        """While the rules cannot be read, the last menus stand."""
        layers: list[Given | Text] = [*(self.under if draft.names_no_game else ()), *draft.foundation()]
        if draft.is_a_whole_game and not under_key(
            under_key(FileValue(draft.content, Findings(), None), "game"), "name"
        ):
            # A draft is no file, and so cannot give the game its name.
            layers.append({"game": {"name": self.path.stem}})
        is_stale = False
        if (layers, draft.kind) != self._foundation:
            self._foundation = layers, draft.kind
            rules = rules_under(layers, self.plugins)
            if rules is None and not self._context:
                rules = rules_under(draft.foundation(bare=True), self.plugins)
            if rules is not None:
                self.layers, self._rules, is_stale = layers, rules, True
        if self._rules is None:
            return
        # A form shows what a sheet inherits, so a creature of a large bestiary is read as soon as the draft names it.
        known = len(self._rules.entry.get("creatures", ()))
        read_by_name(self._rules, texts_under(["like"], draft.content), Findings())
        if is_stale or len(self._rules.entry.get("creatures", ())) > known:
            context = self._context_of(self._rules, draft.kind, draft.is_a_whole_game)
            self._context = context | {"mark": sha256(json.dumps(context, default=str).encode()).hexdigest()}

    def _context_of(self, rules: Rules, kind: str, is_a_whole_game: bool) -> Answer:
        is_party = kind == "file of sheets"
        fights = related_files.of_the_same_game(rules, ["encounter", "adventure"])
        if is_a_whole_game:
            fights = [file for file in folder.files_using(self.path) if file["kind"] in ("encounter", "adventure")]
        samples = related_files.sample_sheets(rules)
        # A party's file has no place for what a sample needs.
        samples = {name: sample for name, sample in samples.items() if not (is_party and sample.needs)}
        return {
            "game": rules.ruleset.game,
            "game_block": as_texts(plain(rules.entry.get("game", {}))) or None,
            "is_whole_game": is_a_whole_game,
            "base": next(each for each in [*written_layers(rules, Path()), ""] if isinstance(each, str)),
            "menus": menus_of(rules),
            "forms": file_forms(rules),
            "options": as_texts(plain(rules.ruleset.options)),
            "armor": list(rules.armor),
            "damage_classes": list(rules.entry.get("damage_classes", ())),
            "creatures": as_texts(plain(rules.entry.get("creatures", {}))),
            "creature_descriptions": creature_descriptions(rules),
            "samples": {name: sample.sheet for name, sample in samples.items()},
            "needs": {name: sample.needs for name, sample in samples.items()},
            "fights": self._brief(related_files.users_of(self.path) if is_party else fights),
            "layers": self._brief(related_files.layers_for(rules)),
            "parties": self._brief(parties_for(rules) if kind == "encounter" else []),
        }

    def _brief(self, files: Sequence[folder.Listed]) -> list[Answer]:
        keys = ("reference", "name", "description", "kind", "shipped", "on")
        return [{key: file.get(key) for key in keys} for file in files if file["reference"] != self.reference]
