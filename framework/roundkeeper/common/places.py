"""Positions in the files that users write."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

_EXCERPT_WIDTH = 160


class Source:
    """The text of a file, with the name that messages use for it. `path` is None for text that was typed."""

    def __init__(self, name: str, text: str = "", path: Path | None = None, folder: Path | None = None) -> None:
        self.name = name
        self.text = text
        self.path = path
        # Where the files that it names are looked for.
        self.folder = folder or (path.parent if path else Path())

    @cached_property
    def lines(self) -> list[str]:
        return self.text.splitlines()


class Place(NamedTuple):
    """A position in a file: a line and a column, both counted from 1."""

    source: Source
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

    @property
    def line_text(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""

    @property
    def text_from_here(self) -> str:
        return self.line_text[self.column - 1 :]

    def within(self, value: str, offset: int) -> Place:
        """The place of `value[offset]`, for the text value that starts here.

        Quotes, escapes and folded lines make the file differ from the value, so its characters are matched one by one.
        """
        wanted = [character for character in value[: offset + 1] if not character.isspace()]
        past_the_end = offset >= len(value)
        lines, line, column = self.source.lines, self.line - 1, self.column - 1
        if self.line_text[column : column + 1] in ("|", ">"):
            line, column = line + 1, 0
        for character in wanted:
            while line < len(lines) and (found := lines[line].find(character, column)) < 0:
                line, column = line + 1, 0
            if line >= len(lines):
                return self
            column = found + 1
        return Place(self.source, line + 1, column + past_the_end) if wanted else self

    def excerpt(self) -> str:
        """The line with a caret under the column, or nothing when the line is blank."""
        return with_caret(self.line_text, self.column - 1) if self.line_text.strip() else ""


def with_caret(line: str, offset: int) -> str:
    """Two indented lines: the text, cut to a window if it is long, and a caret under `offset`."""
    start = max(0, offset - _EXCERPT_WIDTH // 2) if len(line) > _EXCERPT_WIDTH else 0
    shown = "".join(" " if character.isspace() else character for character in line[start : start + _EXCERPT_WIDTH])
    return f"    {shown.rstrip()}\n    {' ' * (offset - start)}^"
