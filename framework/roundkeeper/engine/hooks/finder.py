"""Finding the hooks of a plugin, which is done several times for each ruleset that is read."""

from __future__ import annotations

from typing import Any

import pluggy

from roundkeeper.engine.hooks.marks import PROJECT


class HookFinder(pluggy.PluginManager):
    """A plugin manager that spares pluggy its careful look at names which cannot be hooks, a seventh of a load."""

    def parse_hookimpl_opts(self, plugin: Any, name: str) -> pluggy.HookimplOpts | None:
        return None if name.startswith("__") else super().parse_hookimpl_opts(plugin, name)

    def parse_hookspec_opts(self, module_or_class: Any, name: str) -> pluggy.HookspecOpts | None:
        return getattr(vars(module_or_class).get(name), f"{PROJECT}_spec", None)
