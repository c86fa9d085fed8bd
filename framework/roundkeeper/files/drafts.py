"""A file's text as it is being edited: what is wrong with it, and which rules it stands on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.common.places import Place, Source
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.loading import load_party, load_rules, validate
from roundkeeper.files.rules.game_block import is_a_whole_game
from roundkeeper.files.rules.layers import Stack, names_under
from roundkeeper.files.sources import Given, Text, find, kind_of, opened
from roundkeeper.files.yaml.editing import written
from roundkeeper.files.yaml.text import read_source
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, Seq, as_list, plain

# Menus for these must work while they are still wrong.
_BEING_WRITTEN = ("house_rules", "actions", "examples", "name", "description", "anchors")


class Draft(NamedTuple):
    """A file's text while it is being edited, with what was found in it.

    `content` is None where the text is no YAML, and then the `kind` is empty.
    """

    text: Text
    content: Map | None
    kind: str
    findings: list[Finding]

    @classmethod
    def read(cls, text: str, path: Path) -> Draft:
        typed, findings = Text(text, path.parent), Findings()
        try:
            entry = opened(typed, findings, "file")
            findings.raise_errors()
        except RoundkeeperError as error:
            return cls(typed, None, "", list(error.findings))
        return cls(typed, entry.value, kind_of(entry), [])

    @property
    def is_valid(self) -> bool:
        return not any(finding.severity == "error" for finding in self.findings)

    @property
    def is_a_whole_game(self) -> bool:
        return self.kind == "ruleset" and is_a_whole_game(FileValue(self.content, Findings(), None))

    @property
    def names_no_game(self) -> bool:
        keys = set(map(fold, self.content or ()))
        return (
            self.kind in ("ruleset", "file of sheets")
            and keys.isdisjoint(("extends", "plugins", "ruleset"))
            and not self.is_a_whole_game
        )

    def checked(self, under: Sequence[Given], plugins: Sequence[str]) -> Draft:
        """`under` are the rules for a file that names no game."""
        if self.content is None:
            return self
        under = under if self.names_no_game else ()
        if self.kind != "file of sheets":
            found = validate(text=self.text.content, folder=self.text.folder, rules=under, plugins=plugins)
            return self._replace(findings=found)
        try:
            found = load_party(self.text, rules=under, plugins=plugins).warnings
        except RoundkeeperError as error:
            found = list(error.findings)
        return self._replace(findings=[each for each in found if each.place or each.severity == "error"])

    def place_that_names(self, path: Path) -> Place | None:
        """Where this ruleset is built on that file, through however many others."""
        for base in names_under(FileValue(self.content, Findings(), None), "extends"):
            (stack := Stack(Findings())).add(base)
            if any(str(path.resolve()) in layer.files for layer in stack.layers):
                return base.place
        return None

    def foundation(self, bare: bool = False) -> tuple[Text, ...]:
        """The layers that give its names their meaning. The `bare` ones define nothing themselves."""
        content: Names[Any] = Names(plain(self.content or {}))
        if self.kind == "ruleset":
            layers = [dict(content)]
        elif self.kind == "adventure":
            return self._of_the_first_fight(content["adventure"], bare)
        else:
            layers = as_list(content.get("ruleset") or [])
        mappings = (layer if isinstance(layer, dict) else {"extends": layer} for layer in layers)
        kept = ({key: part for key, part in each.items() if _is_kept(fold(key), bare)} for each in mappings)
        return tuple(Text(written(each), self.text.folder) for each in kept if each)

    def _of_the_first_fight(self, stages: object, bare: bool) -> tuple[Text, ...]:
        for stage in (each for each in (stages if isinstance(stages, list) else ()) if isinstance(each, str)):
            with suppress(RoundkeeperError):
                path = find(stage, Place(Source("text", folder=self.text.folder)), "encounter")
                if (first := Draft.read(read_source(path)[0].text, path)).kind == "encounter":
                    return first.foundation(bare)
        return ()

    def has(self, finding: Finding) -> bool:
        """Whether the finding is in this text, and not in a file that it names."""
        return finding.place is not None and finding.place.source.text == self.text.content

    def keys_to(self, place: Place) -> list[str | int]:
        """The way down to the value that stands at a place."""
        keys: list[str | int] = []
        value: Any = self.content
        while before := [pair for pair in _starts(value) if pair[0] <= (place.line, place.column)]:
            keys.append(key := max(before, key=lambda pair: pair[0])[1])
            value = value[key]
        return keys


def _is_kept(key: str, bare: bool) -> bool:
    return key in ("extends", "plugins", "game") if bare else key not in _BEING_WRITTEN


def _starts(value: object) -> Iterator[tuple[tuple[int, int], str | int]]:
    places: dict[Any, Place | None] = {}
    if isinstance(value, Map):
        places = {key: value.places[key][0] for key in value}
    elif isinstance(value, Seq):
        places = dict(enumerate(value.places))
    return (((place.line, place.column), key) for key, place in places.items() if place)


def rules_under(layers: Sequence[Given | Text], plugins: Sequence[str]) -> Rules | None:
    with suppress(RoundkeeperError):
        return load_rules(*layers, plugins=plugins) if layers else None
    return None
