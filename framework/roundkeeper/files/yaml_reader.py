"""From the bytes of a YAML file to data that knows its place.

The tree is built from the parser's events. PyYAML's own constructor would guess at types (`no`, `010`, `1:30`), keep
the last of two equal keys and expand anchors without bound.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from roundkeeper.common import limits
from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.common.names import fold
from roundkeeper.common.places import Place, Source
from roundkeeper.files.yaml_hints import explained
from roundkeeper.model.entry import Entry, Findings
from roundkeeper.model.located import Map, Seq

_NO_BREAK_SPACES = str.maketrans("\u00a0\u2007\u202f", "   ")
_CURLY_QUOTED = re.compile(r"[“„]([^“”]*)[”“]|‘([^‘]*)’")
_NUMBERED = re.compile(r" +#\d")
_SAVED_GAME = re.compile(rb"^saved_game:", re.MULTILINE)
_NOTHING = ("", "~", "null", "Null", "NULL")


class Unquoted(str):
    """A scalar that was written without quotes. Its schema decides whether it is text, a number or a yes."""

    __slots__ = ()


def read_file(path: Path, findings: Findings) -> Entry:
    """Raises where the file cannot be read at all, and reports lesser faults to `findings`."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES * limits.SAVED_GAME_FACTOR + 1)
    except OSError as error:
        raise RoundkeeperError(f"cannot read this file: {error.strerror}", Place(Source(str(path)))) from None
    factor = limits.SAVED_GAME_FACTOR if _SAVED_GAME.search(data[:1000]) else 1
    if len(data) > limits.FILE_BYTES * factor:
        megabytes = limits.FILE_BYTES * factor // 10**6
        raise RoundkeeperError(f"this file is past the limit of {megabytes} MB; split it", Place(Source(str(path))))
    source = Source(str(path), _decoded(data, path), path)
    return _Builder(source, findings, limits.YAML_NODES * factor).read()


def read_text(text: str, name: str, findings: Findings) -> Entry:
    return _Builder(Source(name, text), findings, limits.YAML_NODES).read()


def _decoded(data: bytes, path: Path) -> str:
    try:
        text: str = yaml.reader.Reader(data).buffer
    except yaml.reader.ReaderError as error:
        before = data[: error.position]
        place = Place(Source(str(path)), before.count(b"\n") + 1, len(before.rpartition(b"\n")[2]) + 1)
        cause = f"a control character (#x{error.character:02x})" if error.encoding == "unicode" else "a letter"
        message = f"this file is not plain UTF-8 or UTF-16 text: {cause} here cannot be read; save it as UTF-8"
        raise RoundkeeperError(message, place) from None
    return text.removeprefix("\ufeff").removesuffix("\0").translate(_NO_BREAK_SPACES)


@dataclass(slots=True)
class _Node:
    """`size` and `height` count what aliases stand for."""

    value: Any
    place: Place
    size: int = 1
    height: int = 0
    faulty: bool = False


class _Builder:
    def __init__(self, source: Source, findings: Findings, most_nodes: int) -> None:
        self._source = source
        self._findings = findings
        self._most_nodes = most_nodes
        self._nodes = 0
        self._anchors: dict[str, _Node] = {}
        self._next: Any = yaml.CSafeLoader(source.text).get_event

    def read(self) -> Entry:
        try:
            self._next()
            if isinstance(self._next(), yaml.StreamEndEvent):
                raise RoundkeeperError("this file is empty", Place(self._source))
            root = self._node(self._next(), 0)
            self._next()
            while isinstance(start := self._next(), yaml.DocumentStartEvent):
                if self._node(self._next(), 0).value is not None:
                    raise RoundkeeperError("a file holds one YAML document; remove this `---`", self._place(start))
                self._next()
        except yaml.YAMLError as error:
            raise explained(error, self._source) from None
        return Entry(root.value, self._findings, root.place)

    def _place(self, event: Any) -> Place:
        return Place(self._source, event.start_mark.line + 1, event.start_mark.column + 1)

    def _report(self, message: str, place: Place) -> None:
        self._findings.add(Finding("error", message, place))

    def _node(self, event: Any, depth: int) -> _Node:
        place, before = self._place(event), self._nodes
        if type(event) is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                problem = f"no anchor &{event.anchor} is complete before this; text that starts with * needs quotes"
                raise RoundkeeperError(problem, place)
            node = self._anchors[event.anchor]
            self._count(node.size, depth + node.height, place)
            return node
        self._count(1, depth + (type(event) is not yaml.ScalarEvent), place)
        if type(event) is yaml.ScalarEvent:
            node = self._scalar(event, place)
        elif type(event) is yaml.SequenceStartEvent:
            node = self._sequence(place, depth + 1)
        else:
            node = self._mapping(place, depth + 1, event.flow_style)
        node.size = self._nodes - before
        if event.tag is not None and event.tag != "tag:yaml.org,2002:str":
            self._report("YAML reads a leading ! as a tag; write `not` to negate a test, and quote text", place)
            node.faulty = True
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _count(self, nodes: int, depth: int, place: Place) -> None:
        self._nodes += nodes
        if self._nodes > self._most_nodes:
            problem = f"this file is past the limit of {self._most_nodes:,} YAML nodes once anchors are expanded"
            raise RoundkeeperError(problem, place)
        if depth > limits.DEPTH:
            raise RoundkeeperError(f"this is nested past the limit of {limits.DEPTH} levels of YAML", place)

    def _scalar(self, event: Any, place: Place) -> _Node:
        text = event.value
        if event.style in ("|", ">") and not text.strip():
            problem = f"YAML reads a leading {event.style} as the start of a block of text"
            self._report(f"{problem}; write the whole test, as in `attack.total > 5`, or quote it", place)
            return _Node(None, place, faulty=True)
        if event.style or event.tag:
            return _Node(text, place)
        end = event.end_mark
        lines = self._source.lines
        if end.line < len(lines) and _NUMBERED.match(lines[end.line], end.column) and not text.isdigit() and text:
            problem = f"YAML reads ' #' as the start of a comment, which leaves only '{text[:60]}'"
            self._report(f"{problem}; put the whole in quotes, or a space after # if it is a comment", place)
            return _Node(text, place, faulty=True)
        if not text.isascii() and (quoted := _CURLY_QUOTED.fullmatch(text)):
            return _Node(quoted[1] or quoted[2] or "", place)
        return _Node(None if text in _NOTHING else Unquoted(text), place)

    def _sequence(self, place: Place, depth: int) -> _Node:
        node = _Node(Seq(), place, height=1)
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            item = self._node(event, depth)
            node.height = max(node.height, item.height + 1)
            if not item.faulty:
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
            if not isinstance(name, str) or not name.strip():
                self._report("a name belongs before this colon; text that starts with [ or { needs quotes", key.place)
                continue
            name = str(name)
            if flow and cut is not None and item.value is None and ":" not in name and self._has_no_colon(key_event):
                self._report_cut(mapping, cut)
                continue
            cut = name if type(item.value) is Unquoted else None
            if name == "<<":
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
        return not self._source.lines[end.line][end.column : end.column + 20].lstrip().startswith(":")

    def _report_cut(self, mapping: Map, key: str) -> None:
        if key in mapping:
            problem = f"inside {{ }} a comma ends the value, which leaves only '{mapping.pop(key)[:60]}'"
            place = mapping.places[key][1]
            assert place is not None
            self._report(f"{problem}; put quotes around a formula or text, and [ ] around a list", place)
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
