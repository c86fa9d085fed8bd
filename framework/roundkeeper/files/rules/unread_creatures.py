"""The creatures of a large bestiary, which stay as text until a fight names them.

Parsing hundreds of sheets takes longer than all the rest of loading, so the file is cut apart by its indentation.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.common.packing import deflated, inflated
from roundkeeper.common.places import Place, Source
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.yaml.reader import read_part
from roundkeeper.files.yaml.text import read_source
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.layer import Layer, UnreadCreature
from roundkeeper.model.located import Map

ON_DEMAND = "creatures_on_demand"
PACKED = "packed_creatures"

_IS_ON_DEMAND = re.compile(rf"(?im)^{ON_DEMAND.replace('_', '[ _-]')}: *(?:true|yes|on)\b")
_TABLE = re.compile(r"\ncreatures: *(?:#.*)?\r?(?=\n)")
_NEXT_KEY = re.compile(r"\n[^\s#]")
_INDENT = re.compile(r"\n( +)[^\s#]")
_NAME = re.compile(r""" +(?:"([^"\\\n]+)"|(\w[^:#\n]*?)) *:(?=\s)""")
_AN_ANCHOR = re.compile(r"&(?<=[\s\[{,]&)\w")


def read_ruleset_file(path: Path, findings: Findings) -> tuple[FileValue, tuple[UnreadCreature, ...]]:
    """The file without the creatures that can wait, and those. One that cannot be cut apart safely is read whole."""
    source, factor = read_source(path)
    text = source.text
    table = _TABLE.search(text)
    if table and not _AN_ANCHOR.search(text):
        after = _NEXT_KEY.search(text, table.end())
        before, rest = text[: table.start()], text[after.start() :] if after else ""
        body = text[table.end() : len(text) - len(rest)]
        if _IS_ON_DEMAND.search(before + rest) and (unread := _cut_apart(source, body, before.count("\n") + 2)):
            gap = "\n" * body.count("\n") if rest else ""
            return read_part(source, f"{before}\ncreatures: {{}}{gap}{rest}", 1, findings), unread
    return read_part(source, text, 1, findings, factor), ()


def _cut_apart(source: Source, body: str, line: int) -> tuple[UnreadCreature, ...]:
    """`body` starts with the end of this line."""
    if not (first := _INDENT.search(body)):
        return ()
    above, *texts = re.split(rf"\n(?= {{1,{len(first[1])}}}[^\s#])", body)
    line += above.count("\n") + 1
    found: Names[UnreadCreature] = Names()
    for text in texts:
        if not (key := _NAME.match(text)) or (name := key[1] or key[2]) in found:
            return ()
        found[name] = UnreadCreature(name, text, source, line)
        line += text.count("\n") + 1
    return tuple(found.values())


def read_creature(creature: UnreadCreature, findings: Findings) -> FileValue:
    """Gives a table of creatures that has just this one."""
    return read_part(creature.source, creature.text, creature.line, findings)


def with_creatures_to_merge(layers: Sequence[Layer], findings: Findings) -> tuple[list[Map], Names[UnreadCreature]]:
    """Each layer's content, and the creatures that can still wait. One that two layers give is read, to be merged."""
    waiting = [layer.unread_creatures or _unpacked(layer) for layer in layers]
    if not any(waiting):
        return [layer.content for layer in layers], Names()
    tables = [under_key(FileValue(layer.content, Findings(), None), "creatures") for layer in layers]
    times_given = Counter(fold(creature.name) for each in waiting for creature in each)
    times_given.update(fold(name) for table in tables for name, _ in table.items())
    contents, unread = [], Names[UnreadCreature]()
    for layer, table, creatures in zip(layers, tables, waiting, strict=True):
        contents.append(content := layer.content.without(PACKED))
        if creatures:
            read = table.value.without() if isinstance(table.value, Map) else Map()
            content.put("creatures", read, content.places.get("creatures", (layer.place, layer.place)))
        for creature in creatures:
            if times_given[fold(creature.name)] == 1:
                unread[creature.name] = creature
            else:
                for name in (one := read_creature(creature, findings).value):
                    read.take(one, name)
    return contents, unread


def declarations_of(unread: Names[UnreadCreature]) -> list[FileValue]:
    """Sheets with just the counters and conditions that these creatures declare, which any other rule may name."""
    parts = {
        part: None
        for creature in unread.values()
        for key in ("counters", "conditions")
        if (part := _text_under(creature.text, key))
    }
    return [FileValue(sheet, Findings(), None) for part in parts if (sheet := _sheet_in(part))]


def creature_names(rules: Definitions) -> Names[None]:
    """Every creature, read or not."""
    return Names(dict.fromkeys([*rules.unread_creatures, *rules.entry.get("creatures", ())]))


def creature_descriptions(rules: Definitions) -> dict[str, str]:
    """What the `description` of each creature says, read or not."""
    unread = {name: _sheet_in(_text_under(each.text, "description")) for name, each in rules.unread_creatures.items()}
    sheets = Names([*unread.items(), *rules.entry.get("creatures", {}).items()])
    return {name: " ".join(str(sheet.get("description") or "").split()) for name, sheet in sheets.items()}


def _text_under(text: str, key: str) -> str:
    """YAML for a creature with only this key of the sheet. Where the sheet is not laid out in lines, all of it."""
    if f"{key}:" not in text:
        return ""
    indent = _INDENT.search(text)
    if not indent or "{" in text[: indent.end()]:
        return text
    part = re.search(rf"\n{indent[1]}{key}:.*(?:\n(?:{indent[1]}[ -].*|\s*(?:#.*)?$))*", text, re.MULTILINE)
    return f"creature:{part[0]}" if part else ""


@lru_cache(maxsize=4096)
def _sheet_in(text: str) -> Map:
    """Its faults are reported when the creature is read."""
    with suppress(RoundkeeperError):
        for _, sheet in read_part(Source(""), text, 1, Findings()).items():
            if isinstance(sheet.value, Map):
                return sheet.value
    return Map()


def read_by_name(rules: Definitions, names: Iterable[str], findings: Findings) -> None:
    """Bring these creatures into the ruleset's `entry`, if they are not there yet."""
    rules.read_creatures_named_in(FileValue([{"like": name} for name in names], findings, None))


def packed(rules: Definitions) -> dict[str, str]:
    """The key in which a saved game keeps the creatures that it has not read, so that any of them may still join."""
    read = Names(rules.entry.get("creatures", {}))
    texts = {name: creature.text for name, creature in rules.unread_creatures.items() if name not in read}
    return {PACKED: deflated(json.dumps(texts))} if texts else {}


def _unpacked(layer: Layer) -> tuple[UnreadCreature, ...]:
    if PACKED not in layer.content:
        return ()
    try:
        texts = json.loads(inflated(layer.content[PACKED]))
        return tuple(UnreadCreature(name, text + "", Source(name, text), 1) for name, text in texts.items())
    except (ValueError, TypeError, AttributeError, RecursionError):
        place: Place | None = layer.content.places[PACKED][0]
        raise RoundkeeperError(
            f"`{PACKED}` is not as it was written; delete it, to go on without them", place
        ) from None
