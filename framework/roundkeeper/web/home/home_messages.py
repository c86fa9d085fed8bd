"""What the home page may ask for, and the workbench too."""

from __future__ import annotations

from urllib.parse import quote

from roundkeeper.files.loading import load_rules, validate
from roundkeeper.files.rules.rulebook import handout
from roundkeeper.files.sources import find
from roundkeeper.web.answers import Answer, findings_shown
from roundkeeper.web.home import bin, choosing_rules, new_files, renaming
from roundkeeper.web.messages import Messages


class HomeMessages(Messages):
    """The messages of the home page."""

    def play(self, reference: str, rules: list[str]) -> Answer:
        self.table.open(reference, rules=rules)
        return {"go": "/table"}

    def new(self, what: str, name: str, base: str, party: str) -> Answer:
        return {"go": f"/bench?file={quote(new_files.create(what, name, base, party, self.table.launch.plugins))}"}

    def check(self, reference: str) -> Answer:
        return {"findings": findings_shown(validate(find(reference, None, "file"), plugins=self.table.launch.plugins))}

    def read(self, reference: str) -> Answer:
        rules = load_rules(reference, plugins=self.table.launch.plugins)
        return {"rules": handout(rules), "findings": findings_shown(rules.ruleset.warnings)}

    def copy(self, reference: str) -> Answer:
        added, *others = new_files.copy_of(reference)
        return {"added": added, "others": others}

    def parties(self, base: str) -> Answer:
        rules = load_rules(base, plugins=self.table.launch.plugins)
        return {"parties": choosing_rules.parties_to_start_with(base, rules)}

    def rename(self, reference: str, name: str, folder: str) -> Answer:
        renamed, *followed = renaming.rename(self.table, reference, name, folder)
        return {"renamed": renamed, "followed": followed}

    def bin(self, reference: str) -> Answer:
        return {"key": bin.throw_away(self.table, reference), "binned": reference}

    def put_back(self, key: str) -> Answer:
        return {"back": bin.put_back(key)}

    def empty_bin(self, keys: list[str]) -> None:
        bin.empty(keys)

    def look_again(self) -> None:
        """Any message from the home page has the folder listed anew."""
