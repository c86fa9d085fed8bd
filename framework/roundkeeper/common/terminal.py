"""Writing to the terminal: in colour for a person, plain for a pipe, and never as control codes."""

from __future__ import annotations

import os
import re
import sys
from typing import TYPE_CHECKING, Any, TextIO

import click

if TYPE_CHECKING:
    from rich.console import RenderableType

_TONES: dict[str, dict[str, Any]] = {
    "plain": {},
    "heading": {"fg": "cyan", "bold": True},
    "quiet": {"dim": True},
    "hit": {"fg": "yellow"},
    "harm": {"fg": "red"},
    "help": {"fg": "green"},
    "fall": {"fg": "magenta", "bold": True},
    "error": {"fg": "red"},
    "warning": {"fg": "yellow"},
}
# Control characters, and the marks that reverse the direction of the text after them.
_HARMFUL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_STRETCH = re.compile(f"[{_RIGHT_TO_LEFT}]+(?:[ ,.'-]+[{_RIGHT_TO_LEFT}]+)*")
_WIDTH_OF_A_PIPE = 200


def printable(text: str) -> str:
    """The text with every control character replaced, but for line breaks. Its length stays, so carets still fit."""
    return _HARMFUL.sub(lambda found: " " if found[0].isspace() else "?", text)


def one_line(text: str) -> str:
    """The text without line breaks. One in a name would make the rest look like a line of Roundkeeper's own."""
    return printable(text).replace("\n", " ")


def marked_off(text: str) -> str:
    """A name in Hebrew or Arabic would draw the numbers after it to its other side, so invisible marks enclose it."""
    return _RIGHT_TO_LEFT_STRETCH.sub("\u200e\\g<0>\u200e", text)


def in_reading_order(line: str) -> str:
    """A line that is all in such a script reads well as it is, so only others are marked."""
    return marked_off(line) if re.search("[A-Za-z]", line) else line


def say(text: str, tone: str = "plain", *, err: bool = False) -> None:
    if (sys.stderr if err else sys.stdout).isatty():
        text = in_reading_order(text)
    style = None if os.environ.get("NO_COLOR") else _TONES[tone]
    if style:
        click.echo(click.style(printable(text), **style), _windows_console(err), err=err)
    else:
        click.echo(printable(text), err=err)


def _windows_console(err: bool) -> TextIO | None:
    """An older console shows colour codes raw. colorama then replaces the stream, which click would write past."""
    if sys.platform == "win32" and (sys.stderr if err else sys.stdout).isatty():
        import colorama

        colorama.just_fix_windows_console()
        return sys.stderr if err else sys.stdout
    return None


def show(renderable: RenderableType) -> None:
    """Print a rich table. A pipe has no edge at which to fold it, and no use for the blanks that pad its lines."""
    from rich.console import Console

    width = None if sys.stdout.isatty() else _WIDTH_OF_A_PIPE
    console = Console(width=width, markup=False, emoji=False, highlight=False)
    if console.is_terminal:
        console.print(renderable)
        return
    with console.capture() as captured:
        console.print(renderable)
    click.echo("\n".join(line.rstrip() for line in captured.get().splitlines()))
