"""`roundkeeper roll`."""

from __future__ import annotations

import re

import click

from roundkeeper.cli.formula_options import FormulaCommand, rounding_option
from roundkeeper.cli.options import json_option, print_json, seed_option
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import plain_characters
from roundkeeper.common.terminal import say
from roundkeeper.dice.dice import Dice
from roundkeeper.dice.sources import fresh_seed


@click.command("roll", cls=FormulaCommand)
@click.argument("words", metavar="EXPR", nargs=-1, required=True)
@click.option("--dice", "faces", metavar="FACES", help="Use these faces instead of rolling, as in 1,8,8,2.")
@seed_option
@rounding_option
@json_option
def command(words: tuple[str, ...], faces: str | None, seed: int | None, rounding: str, as_json: bool) -> None:
    """Roll dice and show every face.

    A face with a ! exploded, and one in (brackets) was dropped or rerolled. Put quotes around a formula that has
    any of ! < > * ( ), which mean something to the shell.

    \b
    Examples:
      roundkeeper roll 1d20+6
      roundkeeper roll 4d6kh3 --seed 7
      roundkeeper roll "2d8!" --dice 1,8,8,2
    """
    if faces is not None and seed is not None:
        raise click.UsageError("--dice gives every face, so --seed has nothing to roll; leave one of them out")
    if faces is None and seed is None:
        seed = fresh_seed()
    dice = Dice(" ".join(words))
    roll = dice.roll(seed=seed, faces=None if faces is None else _read_faces(faces), rounding=rounding)
    if as_json:
        print_json({"formula": str(dice), "total": roll.total, "faces": roll.faces, "text": str(roll), "seed": seed})
    else:
        say(str(roll))


def _read_faces(text: str) -> list[int]:
    words = plain_characters(text).replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"[+-]?[0-9]{1,13}", word):
            raise RoundkeeperError(f"'{word[:40]}' is not a face; give --dice whole numbers, as in 1,8,8,2")
    return list(map(int, words))
