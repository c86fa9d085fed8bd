"""What Tab offers: names, verbs, weapons, and whatever else fits where the cursor is."""

from __future__ import annotations

import re
from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import printable
from roundkeeper.engine.fight import Fight
from roundkeeper.model.sheets import STATUSES
from roundkeeper.session.parser.clauses import Clauses
from roundkeeper.session.parser.lines import COMMANDS
from roundkeeper.session.parser.names import known_names, take_names
from roundkeeper.session.parser.short_forms import OPENERS, usual_verbs, verbs_after_a_name
from roundkeeper.session.parser.words import Words
from roundkeeper.table.repl import Sitting

_LONGEST_NAME = 5


class TableCompleter(Completer):
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        """A name may have spaces, so the longest stretch before the cursor that starts one is completed."""
        text = document.text_before_cursor
        for start in [found.start() for found in re.finditer(r"(?<![^\s,])(?=\S|$)", text)][-_LONGEST_NAME:]:
            try:
                choices = _choices(self._sitting.fight, text[:start])
            except RoundkeeperError:
                continue
            begun = text[start:].casefold()
            if fitting := [choice for choice in dict.fromkeys(choices) if choice.casefold().startswith(begun)]:
                yield from (Completion(printable(choice), start - len(text)) for choice in fitting)
                return


def _choices(fight: Fight, before: str) -> list[str]:
    ruleset, names, words = fight.ruleset, list(known_names(fight)), Words.of(before)
    openers = {name: name for name in (*COMMANDS, *OPENERS) if " " not in name}
    if not words:
        return [*names, *openers]
    last = words.left[-1].text.lower()
    rulings = [*ruleset._conditions, *ruleset._counters]
    if opener := words.match(openers, exactly=True):
        sides = list(fight._roster.side_size)
        return {
            "auto": [*sides, *names, "all"],
            "sheet": names,
            "export": [*sides, "log", "example"],
            "help": [*ruleset._actions, *openers],
            "join": list(ruleset._entry.get("creatures", ())) if words else sides,
        }.get(opener, [] if opener in COMMANDS else [*rulings, *names] if words else names)
    actors = take_names(fight, words)
    if not actors:
        return []
    if not words:
        return usual_verbs(fight)
    verb, sheet = words.match(verbs_after_a_name(fight)), fight[actors[0]].sheet
    if verb not in ruleset._actions:
        return [*rulings, *STATUSES]
    if last in ("use", "using"):
        return list(ruleset._optional)
    clauses = Clauses(fight, {"do": verb})
    if "skill" in clauses.fields and (not words or last == "with"):
        return list(sheet.skills)
    if last == "with":
        defends = len(words.left) > 1 and f"{words.left[-2].text.lower()}_with" in clauses.fields
        return sorted(ruleset.skills) if defends else [weapon.name for weapon in sheet.weapons]
    keywords = [key.replace("_", " ") for key in clauses.fields] + ["force", "use"]
    return names if not words and ruleset._actions[verb].target != "none" else [*keywords, *names]
