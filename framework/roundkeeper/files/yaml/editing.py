"""Changing the data in a YAML text, and no character beside it.

A round trip through a YAML library would indent the whole file anew, and drop the comments next to what is removed.
So the changed parts are spliced in at the parser's marks, and the result is read back before it is trusted.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, TypeAlias

import yaml

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.files.yaml.reader import read_text, without_curly_quotes
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import plain

Keys: TypeAlias = Sequence[str | int]

_WIDTH = 52
_LAST = -1
_COMMENT = re.compile(r"(?<!\S)#.*")
_SPACE = re.compile(r"[^\S\n\t]")
_BARE = re.compile(r"(?!null$)[-+]?[\w(](?:[^\s:#\"]|(?<=\S) (?=[^\s#]))*")
_ONLY_IN_BLOCKS = re.compile(r"[,\[\]{}?]")
_NOT_BY_FORM = (
    "a form cannot change this part without disturbing another, as happens where an anchor (&) shares it; "
    "change it in the YAML"
)


def data_in(text: str) -> Any:
    """Every single value is text, since only a schema can tell what else it is."""
    findings = Findings()
    data = read_text(text, "text", findings).value
    findings.raise_errors()
    return plain(data)


def as_texts(data: Any) -> Any:
    """Data from elsewhere, in the form that `data_in` gives."""
    if isinstance(data, dict):
        return {str(key): as_texts(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [as_texts(value) for value in data]
    return data if data is None else str(data).lower() if isinstance(data, bool) else str(data)


def written(data: dict[str, Any]) -> str:
    """A new file."""
    return "\n".join(_entry(key, value, 0) for key, value in as_texts(data).items()) + "\n"


def on_one_line(data: Any) -> str:
    return _flow(as_texts(data))


def rewritten(text: str, data: Any) -> str:
    """The text with this data in it.

    A sheet, a rule or an item of a list takes its comments with it when it goes. Other comments stay.
    """
    old, data = data_in(text), as_texts(data)
    try:
        changed = _changed(text, (), old, data)
        is_faithful = _same(data_in(changed), data)
    except (RoundkeeperError, yaml.YAMLError):
        is_faithful = False
    if not is_faithful:
        raise Refused(_NOT_BY_FORM)
    return changed


def swapped(text: str, first: Keys, second: Keys) -> str:
    """Two entries with the same data trade the way that they are written, comments and all, if they safely can."""
    with suppress(RoundkeeperError, yaml.YAMLError):
        if _same(data_in(changed := _Tree(text).with_values_swapped(first, second)), data_in(text)):
            return changed
    return text


def without_aliases(text: str) -> str:
    """The same data, with whatever an alias (*) stands for written out in its place."""
    for start, end, value in reversed(list(_Tree(text).aliases())):
        text = f"{text[:start]}{_flow(value)}{text[end:]}"
    return text


def _same(first: Any, second: Any) -> bool:
    """Text that is folded over several lines equals the same on one."""
    if isinstance(first, str) and isinstance(second, str):
        return first.split() == second.split()
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(_same(first[key], second[key]) for key in first)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(_same, first, second))
    return first is second is None


def _changed(text: str, keys: Keys, old: Any, new: Any) -> str:
    if _same(old, new):
        return text
    tree = _Tree(text)
    if isinstance(new, list) and any(_same(old, each) for each in new) and tree.is_a_block_under_a_key(keys):
        return _changed(tree.as_only_item(keys), keys, [old], new)
    if old and new and type(old) is type(new) and tree.at(keys).parts:
        return (_changed_mapping if isinstance(new, dict) else _changed_list)(text, keys, old, new)
    return tree.with_value(keys, new)


def _changed_mapping(text: str, keys: Keys, old: dict[str, Any], new: dict[str, Any]) -> str:
    # A browser puts the keys that are whole numbers first, so a renamed one is known by its value before its place.
    gone, come = [key for key in old if key not in new], [key for key in new if key not in old]
    alike = [(was, now) for was, now in zip(gone, come, strict=False) if _same(old[was], new[now])]
    old, before = dict(old), None
    for was, now in [*alike, *zip(old, new, strict=False)]:
        if was in old and was not in new and now not in old:
            text, old[now] = _Tree(text).with_key((*keys, was), now), old.pop(was)
    for key, value in new.items():
        if key not in old or not _same(old[key], value):
            # A key that came through `<<` has no place of its own yet.
            if (tree := _Tree(text)).at(keys).index_of(key) is None:
                text = tree.with_part(keys, _LAST if key.isdigit() else before, key, value)
            else:
                text = _changed(text, (*keys, key), old[key], value)
        before = key
    for key in [key for key in old if key not in new]:
        text = _Tree(text).without((*keys, key))
    return text


def _changed_list(text: str, keys: Keys, old: list[Any], new: list[Any]) -> str:
    shared = min(len(old), len(new))
    head = next((at for at in range(shared) if not _same(old[at], new[at])), shared)
    tail = next((at for at in range(shared - head) if not _same(old[~at], new[~at])), shared - head)
    changed = slice(head, shared - tail)
    is_a_swap = len(old) == len(new) == head + 2 + tail and _same(old[changed], new[changed][::-1])
    if is_a_swap and (swapped := _Tree(text).with_item_earlier((*keys, head + 1))):
        return swapped
    for at in range(head, shared - tail):
        text = _changed(text, (*keys, at), old[at], new[at])
    for at in range(shared - tail, len(new) - tail):
        text = _Tree(text).with_part(keys, at - 1 if at else None, None, new[at])
    for _ in range(len(old) - len(new)):
        text = _Tree(text).without((*keys, shared - tail))
    return text


@dataclass
class _Node:
    """A value, and where it stands in the text. `text` is None for a list or a mapping."""

    start: int
    end: int
    text: str | None = None
    is_flow: bool = False
    parts: list[_Part] = field(default_factory=list)

    def index_of(self, key: str | int | None) -> int | None:
        if isinstance(key, int):
            return key
        names = ((part.key and part.key.text) or "" for part in self.parts)
        return next((at for at, name in enumerate(names) if key in (name, without_curly_quotes(name))), None)


@dataclass
class _Part:
    """An entry of a mapping or a list. It starts at its key, or at its dash."""

    start: int
    key: _Node | None
    value: _Node


class _Tree:
    """Where everything stands in one text. Each change gives a new text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._plain = _SPACE.sub(" ", text)
        self._lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        # The text with its values blanked out, so that a # in it is a comment.
        self._skeleton = list(self._plain)
        self._events: Iterator[Any] = yaml.parse(self._plain, yaml.CSafeLoader)
        self._root = self._node(next(event for event in self._events if isinstance(event, yaml.NodeEvent)), False)

    def _offset(self, mark: Any) -> int:
        return min(len(self._text), int(self._lines[mark.line] + mark.column))

    def _node(self, event: Any, in_flow: bool) -> _Node:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if not isinstance(event, yaml.CollectionStartEvent):
            end = start + len(self._plain[start:end].rstrip())
            body = self._line_end(start) if getattr(event, "style", "") in ("|", ">") else start
            self._skeleton[body:end] = re.sub(".", "x", self._plain[body:end])
            return _Node(start, end, getattr(event, "value", None), in_flow)
        node, is_mapping = _Node(start, end, None, bool(event.flow_style)), isinstance(event, yaml.MappingStartEvent)
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            first = self._node(inner, node.is_flow)
            if is_mapping:
                node.parts.append(_Part(first.start, first, self._node(next(self._events), node.is_flow)))
            else:
                node.parts.append(_Part(first.start if node.is_flow else self._dash(node, first), None, first))
        if node.is_flow and self._plain[end - 1] in "[{" and end > start:
            node.end = self._offset(inner.end_mark)
        else:
            node.end = node.parts[-1].value.end
            # A lone pair in a list, as in [a: 1], has no braces to put another between.
            node.parts = [] if node.is_flow else node.parts
        return node

    def _dash(self, items: _Node, item: _Node) -> int:
        since = items.parts[-1].value.end if items.parts else items.start
        between = _COMMENT.sub(lambda comment: " " * len(comment[0]), self._plain[since : item.start])
        return since + between.rindex("-")

    def _line_start(self, at: int) -> int:
        return self._text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return f"{self._text}\n".index("\n", at)

    def _column(self, at: int) -> int:
        return at - self._line_start(at)

    def _comments_in(self, start: int, end: int) -> list[str]:
        found = _COMMENT.finditer("".join(self._skeleton), start, end)
        return [self._text[comment.start() : comment.end()].rstrip() for comment in found]

    def _is_a_comment(self, line: int) -> bool:
        return "".join(self._skeleton[line : self._line_end(line)]).lstrip().startswith("#")

    def _above(self, part: _Part) -> int:
        """Where the comments right above a part begin, or else its own line."""
        start, column = self._line_start(part.start), self._column(part.start)
        while start and self._is_a_comment(line := self._line_start(start - 1)):
            if self._plain.index("#", line) - line > column:
                break
            start = line
        return start

    def _lines_of(self, holder: _Node, part: _Part) -> tuple[int, int]:
        """With the comments that are about it. Those at the top are about the file, unless something says otherwise."""
        start, end, column = self._above(part), self._line_end(part.value.end) + 1, self._column(part.start)
        if start == 0:
            is_named = part.key and (part.key.text or "") in self._text[: part.start]
            is_a_habit = any(self._above(each) < self._line_start(each.start) for each in holder.parts[1:])
            start = start if is_named or is_a_habit else self._line_start(part.start)
        while end < len(self._text) and self._is_a_comment(end) and self._plain.index("#", end) - end > column:
            end = self._line_end(end) + 1
        return start, end

    def _has_own_lines(self, holder: _Node, part: _Part) -> bool:
        return not holder.is_flow and not self._plain[self._line_start(part.start) : part.start].strip()

    def aliases(self) -> Iterator[tuple[int, int, Any]]:
        """Where each starts and ends, and the data that it stands for."""

        def within(node: _Node, value: Any) -> Iterator[tuple[int, int, Any]]:
            if node.text is None and not node.parts and self._plain[node.start] == "*":
                yield node.start, node.end, value
            for at, part in enumerate(node.parts):
                yield from within(part.value, value[part.key.text if part.key else at])

        return within(self._root, yaml.load(self._plain, yaml.CBaseLoader))

    def at(self, keys: Keys) -> _Node:
        return self._part(keys)[1].value if keys else self._root

    def _part(self, keys: Keys) -> tuple[_Node, _Part, int]:
        holder = self.at(keys[:-1])
        if (index := holder.index_of(keys[-1])) is None:
            raise Refused(_NOT_BY_FORM)
        return holder, holder.parts[index], index

    def _spliced(self, start: int, end: int, new: str) -> str:
        text, line = self._text, self._line_start(start)
        rest = text[line : self._line_end(line)]
        indent = " " * (len(rest) - len(rest.lstrip()))
        kept = "".join(f"{indent}{comment}\n" for comment in self._comments_in(start, end))
        return f"{text[:line]}{kept}{text[line:start]}{new}{text[end:]}"

    def with_key(self, keys: Keys, name: str) -> str:
        holder, part, _ = self._part(keys)
        assert part.key is not None
        # As in JSON, only a key in quotes may have its value right after the colon.
        is_tight = re.match(r":\S", self._text[part.key.end : part.key.end + 2])
        new = json.dumps(name, ensure_ascii=False) if is_tight else _scalar(name, holder.is_flow)
        return self._spliced(part.key.start, part.key.end, new)

    def with_value(self, keys: Keys, value: Any) -> str:
        if not keys:
            return self._spliced(self._root.start, self._root.end, written(value).rstrip())
        holder, part, _ = self._part(keys)
        node = part.value
        is_on_one_line = node.start < node.end and "\n" not in self._text[part.start : node.end]
        if is_on_one_line and (holder.is_flow or isinstance(value, str)):
            return self._spliced(node.start, node.end, _flow(value, holder.is_flow))
        new = self._new_part(holder, part.key.text if part.key else None, value)
        # On several lines, the comment at its end would seem to be about the last of them.
        return self._spliced(part.start, self._line_end(node.end) if "\n" in new else node.end, new)

    def is_a_block_under_a_key(self, keys: Keys) -> bool:
        node = self.at(keys)
        starts_a_line = not self._plain[self._line_start(node.start) : node.start].strip()
        return bool(keys and node.parts and node.parts[0].key and not node.is_flow and starts_a_line)

    def as_only_item(self, keys: Keys) -> str:
        node, text = self.at(keys), self._text
        item = re.sub("\n(?=.)", "\n  ", text[node.start : node.end])
        return f"{text[: node.start]}- {item}{text[node.end :]}"

    def with_item_earlier(self, keys: Keys) -> str | None:
        """With its comments. None if the items do not have lines of their own."""
        holder, _, index = self._part(keys)
        first, second = holder.parts[index - 1 : index + 1]
        if not self._has_own_lines(holder, first):
            return None
        start, text = self._above(first), self._text
        middle, end = self._line_end(first.value.end), self._line_end(second.value.end)
        return f"{text[:start]}{text[middle + 1 : end]}\n{text[start:middle]}{text[end:]}"

    def with_values_swapped(self, first: Keys, second: Keys) -> str:
        spans, text = [], self._text
        for holder, part, _ in (self._part(first), self._part(second)):
            if not (part.key and self._has_own_lines(holder, part)):
                return text
            spans.append((part.key.end, self._lines_of(holder, part)[1] - 1, " " * self._column(part.start)))
        (start, end, indent), (later, last, other) = sorted(spans)
        upper, lower = text[later:last].replace(f"\n{other}", f"\n{indent}"), text[start:end]
        return text[:start] + upper + text[end:later] + lower.replace(f"\n{indent}", f"\n{other}") + text[last:]

    def _new_part(self, holder: _Node, key: str | None, value: Any) -> str:
        if holder.is_flow:
            return _flow(value) if key is None else f"{_scalar(key, True)}: {_flow(value)}"
        return _entry(key, value, self._column(holder.parts[0].start))

    def with_part(self, keys: Keys, after: str | int | None, key: str | None, value: Any) -> str:
        """A new entry, which comes first unless it is `after` another."""
        holder = self.at(keys)
        new, first = self._new_part(holder, key, value), holder.parts[0].start
        joint = ", " if holder.is_flow else "\n" + " " * self._column(first)
        if after is None and self._has_own_lines(holder, holder.parts[0]):
            top = self._lines_of(holder, holder.parts[0])[0]
            return f"{self._text[:top]}{joint[1:]}{new}\n{self._text[top:]}"
        if after is None:
            return self._spliced(first, first, new + joint)
        index = holder.index_of(after)
        last = holder.parts[-1 if index is None else index]
        end = last.value.end if holder.is_flow else self._lines_of(holder, last)[1] - 1
        return self._spliced(end, end, joint + new)

    def without(self, keys: Keys) -> str:
        holder, part, index = self._part(keys)
        if len(holder.parts) == 1:
            raise Refused(_NOT_BY_FORM)
        if self._has_own_lines(holder, part) and (part.key is None or part.value.text is None):
            start, end = self._lines_of(holder, part)
            return self._text[:start] + self._text[end:]
        if self._has_own_lines(holder, part):
            return self._spliced(self._line_start(part.start), self._line_end(part.value.end) + 1, "")
        if index + 1 < len(holder.parts):
            return self._spliced(part.start, holder.parts[index + 1].start, "")
        return self._spliced(holder.parts[index - 1].value.end, part.value.end, "")


def _scalar(text: str, in_flow: bool) -> str:
    """A number goes bare like any word: the schema tells them apart."""
    is_bare = _BARE.fullmatch(text) and text.isprintable() and not (in_flow and _ONLY_IN_BLOCKS.search(text))
    if not is_bare and '"' in text and "'" not in text and text.isprintable():
        return f"'{text}'"
    return text if is_bare else json.dumps(text, ensure_ascii=not text.isprintable())


def _flow(value: Any, in_flow: bool = True) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_scalar(key, True)}: {_flow(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    return "null" if value is None else _scalar(value, in_flow)


def _entry(key: str | None, value: Any, column: int) -> str:
    """A key, or else a dash, with its value. The first line is not indented."""
    opening, line = "-" if key is None else f"{_scalar(key, False)}:", _flow(value, False)
    is_nested = isinstance(value, dict) and any(isinstance(part, dict) for part in value.values())
    if not value or isinstance(value, str) or (column + len(opening + line) < _WIDTH and not is_nested):
        return f"{opening} {line}"
    parts = value.items() if isinstance(value, dict) else [(None, item) for item in value]
    joint = "\n" + " " * (column + 2)
    return (
        opening + (" " if key is None else joint) + joint.join(_entry(name, part, column + 2) for name, part in parts)
    )
