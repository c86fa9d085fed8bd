"""From the bytes of a YAML file to data that knows its place.

The tree is built from the parser's events. PyYAML's own constructor would guess at types (`no`, `010`, `1:30`), keep
the last of two equal keys and expand anchors without bound.
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from roundkeeper.common import limits
from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.common.names import fold
from roundkeeper.common.places import Place, Source
from roundkeeper.files.yaml.hints import TOO_DEEP, explained
from roundkeeper.files.yaml.text import megabytes, read_source, source_of
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import ANY_KEY, Map, Seq

# Web pages and word processors put these where a space was typed, and YAML would take them for letters.
ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_CURLY_QUOTED = re.compile(r"[“„]([^“”]*)[”“]|‘([^‘]*)’")
_NUMBERED = re.compile(r"[ \t]+#\d")
_A_HASH_AND_A_DIGIT = re.compile(r"#\d")
_A_NUMBER = re.compile(r"[-+.\d]*")
_NOTHING = ("", "~", "null")
_NODE_EVENTS = {yaml.ScalarEvent, yaml.AliasEvent, yaml.SequenceStartEvent, yaml.MappingStartEvent}
_TEXT_TAG = "tag:yaml.org,2002:str"
_PLAIN_TAGS = {None, _TEXT_TAG, *(f"tag:yaml.org,2002:{kind}" for kind in ("int", "float", "bool", "map", "seq"))}


class Unquoted(str):
    """A scalar that was written without quotes. Its schema decides whether it is text, a number or a yes."""

    __slots__ = ()


def without_curly_quotes(text: str) -> str:
    """A word processor puts these where straight ones were typed."""
    quoted = None if text.isascii() else _CURLY_QUOTED.fullmatch(text)
    return quoted[1] or quoted[2] or "" if quoted else text


def read_file(path: Path, findings: Findings) -> FileValue:
    """Raises where the file cannot be read at all, and reports lesser faults to `findings`."""
    return _Builder(*read_source(path)).read(findings)


def read_text(text: str, name: str, findings: Findings, folder: Path | None = None) -> FileValue:
    source, factor = source_of(text.encode(errors="replace"), name)
    return _Builder(Source(name, source.text, folder=folder), factor).read(findings)


def read_part(source: Source, text: str, line: int, findings: Findings, factor: int = 1) -> FileValue:
    """`text` stands for the part of the source that starts on this line."""
    return _Builder(source, factor, "\n" * (line - 1) + text).read(findings)


@dataclass(slots=True)
class _Node:
    """A value that has been read, with its place in the file.

    `size`, `characters` and `height` count what aliases stand for.
    """

    value: Any
    place: Place
    size: int = 1
    characters: int = 0
    height: int = 0
    faulty: bool = False


class _Builder:
    """The builder of one file's data from the YAML parser's events."""

    def __init__(self, source: Source, factor: int, part: str | None = None) -> None:
        self._source = source
        self._factor = factor
        # Its state is no person's writing, and may have a blank key, such as that of damage with no type.
        self._is_a_saved_game = factor == limits.SAVED_GAME_FACTOR
        self._most_nodes = limits.YAML_NODES * factor
        self._nodes = self._characters = 0
        self._anchors: dict[str, _Node] = {}
        self._found: list[Finding] = []
        self._text = ODD_SPACES.sub(" ", source.text if part is None else part)
        self._has_numbered = _A_HASH_AND_A_DIGIT.search(self._text) is not None
        self._next: Any = yaml.CSafeLoader(self._text).get_event

    def read(self, findings: Findings) -> FileValue:
        self._count_ahead()
        try:
            root = self._document()
        except yaml.YAMLError as error:
            fatal = explained(error, self._source)
            # What was made of the line that broke the parser is the same mistake.
            self._found = [found for found in self._found if fatal.place and found.line != fatal.place.line]
            raise fatal from None
        finally:
            findings.extend(self._found)
        return FileValue(root.value, findings, root.place)

    def _count_ahead(self) -> None:
        """Counting a long file's nodes is several times faster than building them, so its refusal need not wait."""
        if len(self._text) > self._most_nodes:
            kinds = map(type, iter(yaml.CSafeLoader(self._text).get_event, None))
            with suppress(yaml.YAMLError):
                if next(islice(filter(_NODE_EVENTS.__contains__, kinds), self._most_nodes, None), None):
                    raise self._too_large(f"{self._most_nodes:,} YAML nodes", Place(self._source))

    def _document(self) -> _Node:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            raise RoundkeeperError(
                "this file is empty; `roundkeeper new` writes one to start from", Place(self._source)
            )
        root = self._node(self._next(), 0)
        self._next()
        while isinstance(start := self._next(), yaml.DocumentStartEvent):
            if self._node(self._next(), 0).value is not None:
                raise RoundkeeperError("a file holds one YAML document; remove this `---`", self._place(start))
            self._next()
        return root

    def _place(self, event: Any) -> Place:
        start = event.start_mark
        return Place(self._source, start.line + 1, start.column + 1)

    def _report(self, message: str, place: Place) -> None:
        self._found.append(Finding("error", message, place))

    def _node(self, event: Any, depth: int) -> _Node:
        place, nodes, characters = self._place(event), self._nodes, self._characters
        if type(event) is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                problem = f"no anchor &{event.anchor} is complete before this; text that starts with * needs quotes"
                raise RoundkeeperError(problem, place)
            node = self._anchors[event.anchor]
            self._count(node.size, node.characters, depth + node.height, place)
            return node
        if type(event) is yaml.ScalarEvent:
            self._count(1, len(event.value), depth, place)
            node = self._scalar(event, place)
        else:
            self._count(1, 0, depth + 1, place)
            build = self._sequence if type(event) is yaml.SequenceStartEvent else self._mapping
            node = build(place, depth + 1, event.flow_style)
        if event.tag not in _PLAIN_TAGS:
            self._report("YAML reads a leading ! as a tag; write `not` to negate a test, and quote text", place)
            node.faulty = True
        if event.anchor:
            node.size, node.characters = self._nodes - nodes, self._characters - characters
            self._anchors[event.anchor] = node
        return node

    def _count(self, nodes: int, characters: int, depth: int, place: Place) -> None:
        self._nodes += nodes
        self._characters += characters
        if self._nodes > self._most_nodes:
            raise self._too_large(f"{self._most_nodes:,} YAML nodes once anchors are expanded", place)
        if self._characters > limits.FILE_BYTES * self._factor:
            raise self._too_large(f"{megabytes(self._factor)} once anchors are expanded", place)
        if depth > limits.DEPTH:
            raise RoundkeeperError(TOO_DEEP, place)

    def _too_large(self, limit: str, place: Place) -> RoundkeeperError:
        return RoundkeeperError(f"this file is past the limit of {limit}; split it", place)

    def _scalar(self, event: Any, place: Place) -> _Node:
        text = event.value
        if event.style in ("|", ">") and not text.strip():
            problem = f"YAML reads a leading {event.style} as the start of a block of text"
            self._report(f"{problem}; write the whole test, as in `attack.total > 5`, or quote it", place)
            return _Node(None, place, faulty=True)
        if event.style or event.tag == _TEXT_TAG:
            return _Node(text, place)
        if self._has_numbered and self._is_cut_by_a_comment(event):
            problem = f"YAML reads ' #' as the start of a comment, which leaves only '{text[:60]}'"
            self._report(f"{problem}; put the whole in quotes, or a space after # if it is a comment", place)
            return _Node(text, place, faulty=True)
        if (inside := without_curly_quotes(text)) != text:
            return _Node(inside, place)
        return _Node(None if text in _NOTHING else Unquoted(text), place)

    def _is_cut_by_a_comment(self, event: Any) -> bool:
        end, lines = event.end_mark, self._source.lines
        is_numbered = end.line < len(lines) and _NUMBERED.match(lines[end.line], end.column)
        return bool(is_numbered) and not _A_NUMBER.fullmatch(event.value)

    def _sequence(self, place: Place, depth: int, flow: bool) -> _Node:
        node = _Node(Seq(), place, height=1)
        unclosed = 0
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            item = self._node(event, depth)
            node.height = max(node.height, item.height + 1)
            opened = _brackets_opened(item.value) if flow else 0
            if unclosed > 0 and type(item.value) is Unquoted:
                unclosed += opened
            elif (
                opened > 0
                and type(item.value) is Map
                and not item.place.line_text.startswith("{", item.place.column - 1)
            ):
                unclosed = opened
                self._report_cut(item.value, next(iter(item.value)), "[ ]")
                node.value.put(item.value, item.place)
            elif not item.faulty:
                node.value.put(item.value, item.place)
        return node

    def _mapping(self, place: Place, depth: int, flow: bool) -> _Node:
        mapping = Map()
        node = _Node(mapping, place, height=1)
        merges: list[_Node] = []
        # The latest key whose value was unquoted text, which a comma may have cut short.
        cut: str | None = None
        while type(key_event := self._next()) is not yaml.MappingEndEvent:
            key, event = self._node(key_event, depth), self._next()
            item = self._node(event, depth)
            node.height = max(node.height, item.height + 1)
            name = getattr(key_event, "value", "") if key.value is None else key.value
            if not isinstance(name, str) or not (name.strip() or self._is_a_saved_game):
                self._report("a name belongs before this colon; text that starts with [ or { needs quotes", key.place)
                mapping.dropped.add(ANY_KEY)
                continue
            name = str(name)
            if flow and cut is not None and item.value is None and ":" not in name and self._has_no_colon(key_event):
                self._report_cut(mapping, cut, "{ }", name)
                continue
            cut = name if type(item.value) is Unquoted else None
            if name == "<<" and type(key.value) is Unquoted:
                merges.append(item)
            elif name in mapping:
                first = mapping.places[name][0]
                self._report(f"'{name}' is given twice, first on line {first and first.line}; keep one", key.place)
            elif key.faulty or item.faulty:
                mapping.dropped.add(fold(name))
            else:
                mapping.put(name, item.value, (key.place, item.place))
        for merge in merges:
            self._merge(mapping, merge)
        return node

    def _has_no_colon(self, key_event: Any) -> bool:
        end = key_event.end_mark
        rest = Place(self._source, end.line + 1).line_text[end.column : end.column + 20]
        return not rest.lstrip().startswith(":")

    def _report_cut(self, mapping: Map, key: str, brackets: str, rest: str = "") -> None:
        if key not in mapping:
            return
        left, place = mapping.pop(key), mapping.places[key][1]
        if left[0] in "“„‘":
            advice = "curly quotes do not hold it together, so type straight ones"
        elif "(" in left:
            advice = "put quotes around the whole formula"
        else:
            advice = f"put quotes around text and [ ] around a list, or, if '{rest[:60]}' is a key, a colon after it"
        assert place is not None
        self._report(f"inside {brackets} a comma ends the value, which leaves only '{left[:60]}'; {advice}", place)
        mapping.dropped.add(fold(key))

    def _merge(self, mapping: Map, merge: _Node) -> None:
        present = {fold(key) for key in mapping}
        for other in merge.value if isinstance(merge.value, Seq) else [merge.value]:
            if not isinstance(other, Map):
                self._report("`<<` merges a mapping that has an anchor, as in `<<: *goblin`", merge.place)
                continue
            mapping.dropped |= other.dropped
            for key in other:
                if fold(key) not in present:
                    present.add(fold(key))
                    mapping.take(other, key)


def _brackets_opened(value: Any) -> int:
    """How many more ( than ) unquoted text has, by itself or as the value of a lone pair."""
    if type(value) is Map and len(value) == 1:
        (value,) = value.values()
    return value.count("(") - value.count(")") if type(value) is Unquoted else 0
