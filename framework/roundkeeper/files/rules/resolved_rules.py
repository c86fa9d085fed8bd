"""The rules in force as a saved game holds them, needing no other file."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from roundkeeper.common.names import Names
from roundkeeper.engine.data.ruleset import files_of
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files import catalog
from roundkeeper.files.rules.unread_creatures import packed
from roundkeeper.model.located import plain


def resolved_rules(rules: Rules) -> dict[str, Any]:
    """One ruleset that extends nothing and gives the same rules. It names the plugins that were given as files too."""
    written: dict[str, Any] = plain(rules.entry.value)
    if "game" in written:
        # The layer that gave the game its name is not there to give it again.
        written["game"] = {"name": rules.ruleset.game} | written["game"]
    named = Names(dict.fromkeys([*written.get("plugins", ()), *(plugin.name for plugin in rules.given)]))
    return {"name": rules.ruleset.name, "plugins": []} | written | {"plugins": list(named)} | packed(rules)


def shipped_layers(rules: Rules) -> list[str]:
    """Their names, in the order in which they apply."""
    return [name for file in dict.fromkeys(files_of(rules.ruleset)) if (name := catalog.name_of(Path(file)))]
