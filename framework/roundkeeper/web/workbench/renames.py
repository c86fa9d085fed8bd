"""Taking a new name to wherever the old one is used. The findings say where that is, so nothing else is touched."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

from roundkeeper.common.errors import Finding, Refused, RoundkeeperError
from roundkeeper.common.names import fold
from roundkeeper.files.drafts import Draft
from roundkeeper.files.fights.encounters import check_names
from roundkeeper.files.loading import load_party, validate
from roundkeeper.files.sources import Given
from roundkeeper.files.yaml.editing import rewritten
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import plain
from roundkeeper.web.home import folder
from roundkeeper.web.workbench import documents

# A reading stops at some mistakes, and the next one finds those behind them.
_MOST_READINGS = 20
# As deep as `sides`, a side and a sheet's name.
_DEPTH = 3


class Rename(NamedTuple):
    """The old and the new name of a sheet, a side, a rule or any other entry."""

    old: str
    new: str


def renames_between(before: Any, after: Any, depth: int = _DEPTH) -> Iterator[Rename]:
    """The entries that have another name and are otherwise the same, as after Undo or typing in the YAML."""
    if depth and isinstance(before, dict) and isinstance(after, dict):
        gone, come = ([key for key in one if key not in other] for one, other in ((before, after), (after, before)))
        if len(gone) == len(come) == 1 and _is_alike(before[gone[0]], after[come[0]], Rename(gone[0], come[0])):
            yield Rename(gone[0], come[0])
        for key in before.keys() & after.keys():
            yield from renames_between(before[key], after[key], depth - 1)


def _is_alike(before: Any, after: Any, rename: Rename) -> bool:
    return bool(before == after) or _renamed(str(before), rename) == str(after)


def followed_in_text(text: str, path: Path, rename: Rename, under: Sequence[Given], plugins: Sequence[str]) -> str:
    """`under` are the rules for a file that names no game."""
    for _ in range(_MOST_READINGS):
        draft = Draft.read(text, path).checked(under, plugins)
        findings = [*filter(draft.has, [*draft.findings, *_strangers(draft, under, plugins)])]
        if text == (text := _mended(draft, findings, rename)):
            break
    return text


def _strangers(draft: Draft, under: Sequence[Given], plugins: Sequence[str]) -> list[Finding]:
    """A party's tactics may name foes, so by itself it is not checked for whom they name."""
    if draft.kind != "file of sheets" or not draft.is_valid:
        return []
    party = load_party(draft.text, rules=under if draft.names_no_game else (), plugins=plugins)
    check_names(party, findings := Findings())
    return findings.in_order()


def follow_in_folder(path: Path, rename: Rename, plugins: Sequence[str]) -> list[str]:
    """In the files that use this one, and in those that they use. Gives the files that were changed."""
    changed: dict[str, None] = {}
    for user in folder.files_using(path):
        for _ in range(_MOST_READINGS):
            findings = [
                each for each in validate(user["reference"], plugins=plugins) if _may_be_about(each, rename.old)
            ]
            files = {each.place.source.path for each in findings if each.place} - {None, path}
            if not (mended := [file for file in files if file and _mend_file(file, findings, rename)]):
                break
            changed |= dict.fromkeys(file.as_posix() for file in mended)
    return list(changed)


def _mend_file(path: Path, findings: Sequence[Finding], rename: Rename) -> bool:
    own = [each for each in findings if each.place and each.place.source.path == path]
    if not documents.is_editable(path):
        return False
    try:
        return documents.change(path, lambda text: _mended(Draft.read(text, path), own, rename))
    except RoundkeeperError as error:
        raise Refused(f"{path} still has the old name, {rename.old}: {error.message}") from None


def _may_be_about(finding: Finding, name: str) -> bool:
    """Any error may be, since a stranger's name can upset a whole formula. A warning must quote the name."""
    return finding.severity == "error" or f"'{fold(name)}" in fold(finding.message)


def _mended(draft: Draft, findings: Sequence[Finding], rename: Rename) -> str:
    data = plain(draft.content)
    paths = {tuple(draft.keys_to(each.place)) for each in findings if each.place and _may_be_about(each, rename.old)}
    # The innermost first, since an outer key may change.
    for *way, key in sorted(filter(None, paths), key=len, reverse=True):
        holder = reduce(getitem, way, data)
        # In `at: {Sniper: Sniper nest}`, the zone keeps its name.
        is_the_key = isinstance(key, str) and [*map(fold, map(str, way))] == ["at"] and _renamed(key, rename) != key
        if not is_the_key and isinstance(holder[key], str) and (value := _renamed(holder[key], rename)) != holder[key]:
            holder[key] = value
        elif isinstance(key, str):
            entries = [(_renamed(name, rename) if name == key else name, part) for name, part in holder.items()]
            holder.clear()
            holder.update(entries)
    return draft.text.content if data == plain(draft.content) else rewritten(draft.text.content, data)


def renamed_throughout(data: Any, rename: Rename, within: str = "") -> Any:
    """A ruleset with the word changed in every text and key, but for its own title and the titles of its rules."""
    if isinstance(data, dict):
        return {
            key if within == "house_rules" else _renamed(key, rename): part
            if (within, key) == ("", "name")
            else renamed_throughout(part, rename, fold(key))
            for key, part in data.items()
        }
    if isinstance(data, list):
        return [renamed_throughout(each, rename, within) for each in data]
    return _renamed(data, rename) if isinstance(data, str) else data


def _renamed(text: str, rename: Rename) -> str:
    old, new = rename
    spelt = r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", old)))
    # The new name may have the old one in it, and is then passed over.
    longer = re.escape(new) if len(new) > len(old) else "(?!)"
    use = rf'(?P<test>(?:has|is|not|from)\s+)?(?P<quote>"?){spelt}(?P=quote)'
    # So is another name in quotes, unless it is this one with a number.
    pattern = rf"""(?<!\w)(?:(?P<done>{longer})|{use}|(?P<other>"(?!{spelt} \d+")\w[^"]*"))(?!\w)"""

    def replacement(found: re.Match[str]) -> str:
        if found["done"] or found["other"]:
            return found[0]
        if re.search(r"\b(self|target|attacker|subject|each|lost)\.$", text[: found.start()]):
            return re.sub(r"\W+", "_", new)
        is_subject = re.match(r"\.|( \d+)?\s+(has|is)\b", text[found.end() :])
        is_quoted = found["quote"] or (found["test"] and not is_subject and not new.isidentifier())
        return (found["test"] or "") + (f'"{new}"' if is_quoted else new)

    # Letter case counts first, so that a hero called Or is told from the word.
    return re.sub(
        pattern, replacement, text, flags=0 if re.search(rf"(?<!\w)(?:{longer}|{spelt})(?!\w)", text) else re.IGNORECASE
    )
