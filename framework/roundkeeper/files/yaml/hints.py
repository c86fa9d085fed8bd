"""The YAML parser's errors, with the likely cause in a GM's words."""

from __future__ import annotations

import re
from typing import Any

import yaml

from roundkeeper.common import limits
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.places import Place, Source

TOO_DEEP = f"this is nested past the limit of {limits.DEPTH} levels of YAML"
# What a line looks like, and what is then probably wrong with it. The first that fits is given, where its match ends.
_CAUSES = (
    (r"^ *-?(?=\t)", "this line is indented with a tab, which YAML does not allow; use spaces"),
    (r"^ *(?=```)", "this line of backticks came with a pasted block; remove it, and the one that ends the block"),
    (r"\w (?=#\d)", "YAML reads ' #' as the start of a comment; put a name such as 'Goblin #2' in quotes"),
    (r"(?=[“”‘])", "YAML does not read curly quotes as quotes; type straight ones"),
    (r"^ *(?=[–—•−])", "a list item starts with a plain hyphen; retype this dash"),
    (r": +(?=[>|] *[^\s#+-])", "a value cannot start with > or |; write the whole test, or quote it"),
    (r": +(?=!)", "YAML reads a leading ! as a tag; write `not` to negate a test, and quote text"),
    (r": +(?=[@`%]|[&*]\S*[^\w\s,\]}-])", "a value that starts with @, `, %, & or * must be in quotes"),
    (r": +(?=- )", "a list goes on lines of its own, or in [ ]; write a negative number without a space"),
    (r'"[^"]*(?=\\)', "a backslash inside double quotes starts an escape; use single quotes, or / in a path"),
    (r"^[^#]*\{[^}]*\w(?=\[)", "inside { } a formula with square brackets must be in quotes"),
    (r"^[ -]*[^\s:{\[#]+:(?=\S)", "put a space after the colon"),
    (r"^ *\w+(?=( [^:#,\[\]{}]*)?$)", "this line needs a colon and a space after its name"),
)
_PROBLEMS = {
    "mapping values are not allowed": "check that this line is indented like its neighbours, and quote text with ': '",
    "expected ',' or '}'": "a comma or a closing } is missing, or a value in this { } needs quotes",
    "expected ',' or ']'": "a comma or a closing ] is missing, or a value in this [ ] needs quotes",
    "expected key": "check that this line is indented like its neighbours, and that quotes enclose the whole value",
    "expected '-'": "check that this line is indented like its neighbours",
    "expected ':'": "this line needs a colon and a space after its name",
    "end of stream": "this quote is never closed",
    "cannot start any token": "text that starts with this character must be in quotes",
    "node content": "a value or a closing bracket is missing",
}
# For these the parser gives up well after the place where the fault starts.
_FOUND_LATE = ("expected ',' or", "expected ':'", "end of stream")


def explained(error: yaml.YAMLError, source: Source) -> RoundkeeperError:
    mark = getattr(error, "problem_mark", None)
    if not isinstance(error, yaml.MarkedYAMLError) or mark is None:
        return RoundkeeperError(f"this is not valid YAML: {str(error).splitlines()[0]}", Place(source))
    problem = error.problem or ""
    if "nesting depth" in problem:
        return RoundkeeperError(TOO_DEEP, _place(source, mark))
    opening = error.context_mark
    late = opening and opening.line != mark.line and any(words in problem for words in _FOUND_LATE)
    places = [_place(source, each) for each in ([opening, mark] if late else [mark])]
    if "mapping values" in problem or "expected key" in problem or "document start" in problem:
        places.append(Place(source, max(1, places[0].line - 1)))
    for place in places:
        for pattern, cause in _CAUSES:
            if match := re.search(pattern, place.line_text[:500]):
                return RoundkeeperError(f"this is not valid YAML: {cause}", place._replace(column=match.end() + 1))
    hint = next((hint for words, hint in _PROBLEMS.items() if words in problem), problem)
    return RoundkeeperError(f"this is not valid YAML: {hint}", places[0])


def _place(source: Source, mark: Any) -> Place:
    """The parser may give up past the last line."""
    if mark.line < len(source.lines):
        return Place(source, mark.line + 1, mark.column + 1)
    last = Place(source, max(1, len(source.lines)))
    return last._replace(column=len(last.line_text) + 1)
