"""What the commands that take a formula have in common."""

from __future__ import annotations

import re

import click

from roundkeeper.dice.arithmetic import ROUNDINGS

_OPTION = re.compile(r"--([a-z][a-z-]+(=.*)?)?|-h", re.DOTALL)

rounding_option = click.option(
    "--rounding",
    type=click.Choice(list(ROUNDINGS), case_sensitive=False),
    default="down",
    show_default=True,
    help="How a total that is not whole is rounded.",
)


class FormulaCommand(click.Command):
    """A command whose arguments may start with a minus: `-1d4+6` is a formula, and `--sed` a mistyped option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Formulas and numbers ignore a leading blank, and click takes no word that has one for an option.
        return super().parse_args(ctx, [f" {arg}" if _is_negative(arg) else arg for arg in args])


def _is_negative(argument: str) -> bool:
    return argument.startswith("-") and not _OPTION.fullmatch(argument)
