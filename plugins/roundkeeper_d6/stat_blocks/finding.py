"""Where each stat block starts, and its name."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from roundkeeper import Ruleset
from roundkeeper_d6.stat_blocks.notation import (
    ALL_STATS,
    CODE,
    LABEL,
    LONGEST_NAME,
    STAT,
    attribute_named,
    blotted,
)


@dataclass
class Block:
    """The lines of one stat block."""

    name: str
    line: int
    lines: list[str] = field(default_factory=list)
    attributes: list[str] = field(default_factory=list)


def blocks_in(ruleset: Ruleset, lines: list[str], warn: Callable[[int, str], None]) -> list[Block]:
    blocks: list[Block] = []
    # The lines since the last that had stats. The next block's name is among them.
    gap: list[str] = []
    for number, line in enumerate(lines, 1):
        label = LABEL.match(line)
        never_first = bool(label and (label["gear"] or label["points"]))
        if never_first or not STAT.search(blotted(line)):
            gap.append(line)
            if blocks and (never_first or STAT.search(line)):
                blocks[-1].lines += gap
                gap = []
            continue
        attributes, start = _attributes_in(ruleset, line)
        inline = re.sub(r"(?i)^name: ", "", line[:start]).strip(" .,:;-")
        inline = inline if _is_a_name(ruleset, inline) else ""
        at = None if inline else _name_line(ruleset, gap, follows_a_block=bool(blocks))
        if not blocks or _starts_a_block(blocks[-1], attributes, gap, at, bool(inline)):
            own = len(gap) if at is None else at
            name = inline or ("" if at is None else re.sub(r"(?i)^name: ?", "", gap[at]).strip(" .:"))
            if blocks:
                blocks[-1].lines += gap[:own]
            else:
                for above, skipped in enumerate(gap[:own], number - len(gap)):
                    if skipped:
                        warn(above, f"left out: {skipped[:80]}")
            # What stands between the name and the stats is a description.
            between = [each and (each if LABEL.match(each) else f"Description: {each}") for each in gap[own + 1 :]]
            gap = [] if at is None else ["", *between]
            blocks.append(Block(name, number - len(gap)))
            line = line[start:] if inline else line
            line = f"Stats: {line}" if between and not label else line
        blocks[-1].lines += [*gap, line]
        blocks[-1].attributes += attributes
        gap = []
    if blocks:
        blocks[-1].lines += gap
    return blocks


def _starts_a_block(last: Block, attributes: list[str], gap: list[str], name_at: int | None, inline: bool) -> bool:
    after_a_blank = "" in gap[:name_at]
    if after_a_blank and (name_at is not None or (inline and attributes)):
        return True
    if not attributes or not (inline or after_a_blank or name_at is not None):
        return False
    # Within a paragraph, an ability may mention an attribute again, but hardly the one that the block began with.
    return attributes[0] in (last.attributes if after_a_blank or name_at is not None else last.attributes[:1]) or (
        attributes[0] == "all" and (inline or name_at is not None)
    )


def _attributes_in(ruleset: Ruleset, line: str) -> tuple[list[str], int]:
    """Those that the line gives, and where the first of them starts."""
    masked = blotted(line)
    found = [(every.start(), "all") for every in ALL_STATS.finditer(masked)]
    for word in re.finditer(rf"\b([^\W\d]+)\.?:? ?(?={CODE})", masked):
        if attribute := attribute_named(ruleset, word[1]):
            found.append((word.start(), attribute))
    return [name for _, name in sorted(found)], min(found)[0] if found else 0


def _name_line(ruleset: Ruleset, gap: list[str], follows_a_block: bool) -> int | None:
    """The first name in the last paragraph that has one; or the last, where the paragraph is another block's."""
    chosen = None
    for index in reversed(range(len(gap))):
        if re.match(r"(?i)name: ?\S", gap[index]):
            return index
        if not gap[index] and chosen is not None:
            return chosen
        if _is_a_name(ruleset, gap[index]) and not (index and gap[index - 1].endswith(",")):
            if follows_a_block and "" not in gap[:index]:
                return index
            chosen = index
    return chosen


def _is_a_name(ruleset: Ruleset, text: str) -> bool:
    text = text.rstrip(":")
    if not re.search(r"\w", text) or len(text.split()) > LONGEST_NAME or text.endswith((",", ";")):
        return False
    is_a_sentence = text.endswith(".") and len(text.split()) > 3
    is_a_heading = LABEL.match(text) or text.lower().endswith(" skills") or attribute_named(ruleset, text)
    return not (is_a_sentence or is_a_heading or ":" in text or STAT.search(text))
