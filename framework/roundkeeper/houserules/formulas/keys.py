"""The keys of a game's own facts, such as Strength of `attributes`, which a formula may cut short."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common.names import Names, fold
from roundkeeper.houserules.vocabulary import Vocabulary

_SHORTEST = 3


def usual_keys(vocabulary: Vocabulary, table: str) -> Sequence[str]:
    """Those that an option of the fact's name lists, or else its own choices."""
    fact, listed = vocabulary.rules.facts[table], vocabulary.rules.ruleset.options.get(table)
    if not fact.keyed:
        return ()
    return [str(key) for key in listed] if isinstance(listed, list) else fact.choices


def full_key(vocabulary: Vocabulary, table: str, written: str) -> str:
    """The one usual key that begins as written. Where there are none or several, the key as written."""
    keys, start = Names(dict.fromkeys(usual_keys(vocabulary, table))), fold(written)
    longer = [key for key in keys if fold(key).startswith(start)]
    return longer[0] if len(longer) == 1 and len(start) >= _SHORTEST and written not in keys else written


def bare_key(vocabulary: Vocabulary, name: str) -> tuple[str, str] | None:
    """The fact and the key that a name by itself stands for, if only one fact has such a key."""
    keys = ((table, full_key(vocabulary, table, name)) for table in vocabulary.rules.facts)
    found = [(table, key) for table, key in keys if fold(key) in map(fold, usual_keys(vocabulary, table))]
    return found[0] if len(found) == 1 else None
