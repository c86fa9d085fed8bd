"""Whose rule, action or hook is running, so that what it logs and refuses can be marked as theirs."""

from __future__ import annotations

from dataclasses import dataclass

from roundkeeper.common.audience import UNKNOWN


@dataclass(slots=True)
class Origin:
    """The code that is running, as far as secrets go. `about` names the combatants whom it was given.

    Code in Python need not say whom its words are about. They can only be about those whom it was given, until it has
    looked at the rest of the fight. `is_python` is true of such code, and `is_add_on` of a plugin beside the game.
    """

    about: tuple[str, ...] = ()
    is_python: bool = False
    is_add_on: bool = False
    has_looked_around: bool = False

    @property
    def about_its_sentences(self) -> tuple[str, ...] | None:
        """Whom its notes and refusals are about, where they do not say. None if nobody can tell."""
        return self.about if self.is_python and not self.has_looked_around else None

    @property
    def about_its_sources(self) -> tuple[str, ...]:
        """Whom the sources of its terms and effects are about, where they do not say."""
        return (UNKNOWN,) if self.is_add_on and self.has_looked_around else self.about
