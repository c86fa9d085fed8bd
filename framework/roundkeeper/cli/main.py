"""The `roundkeeper` command. Each subcommand is imported only when it is called, so that all of them start fast."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from roundkeeper.common.build import build_name
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import unknown
from roundkeeper.common.terminal import printable, say

_SECTIONS = {
    "Dice": {
        "roll": "Roll dice and show every face.",
        "odds": "Work out the exact odds of dice, or of a test.",
    },
    "Fights": {
        "serve": "Run the table in a browser, with the players on their phones.",
        "play": "Run a fight in the terminal, step by step.",
        "run": "Fight an encounter to the end and print its log.",
        "simulate": "Fight an encounter many times and say who wins.",
        "compare": "Measure what a house rule changes in an encounter.",
        "tune": "Find the value that gives a fight the chance you want.",
        "coach": "Find the tactics that win most, and what each is worth.",
    },
    "Rules": {
        "new": "Start a ruleset, an encounter or a plugin.",
        "import": "Turn a spreadsheet or pasted stat blocks into sheets.",
        "validate": "Check rulesets, encounters and adventures for mistakes.",
        "test": "Play the worked examples of a ruleset.",
        "show": "Print the rules in force.",
        "list": "List the rulesets, encounters and plugins that are installed.",
        "schema": "Write the JSON Schema that lets an editor check your files.",
    },
}
_COMMANDS = [name for section in _SECTIONS.values() for name in section]
_FIRST_STEPS = """\b
Try:
  roundkeeper serve
  roundkeeper run encounters/hold-the-bridge
  roundkeeper odds "5D >= 4D"
  roundkeeper new ruleset my-rules

`roundkeeper COMMAND -h` explains a command.
"""
_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


class _Commands(click.Group):
    """The group of all the subcommands. It turns an error into a message and an exit code."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__package__}.commands.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0].lower()
        if name not in _COMMANDS and not ctx.resilient_parsing:
            ctx.fail(printable(unknown("command", args[0], _COMMANDS)))
        return name, self.get_command(ctx, name), args[1:]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _COMMANDS))
        for title, commands in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), summary) for name, summary in commands.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RoundkeeperError as error:
            say(str(error), "error", err=True)
        except KeyboardInterrupt:
            say("\nStopped.", err=True)
            raise click.exceptions.Exit(_INTERRUPTED) from None
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            say(f"{place}error: {error.strerror or error}", "error", err=True)
        raise click.exceptions.Exit(1)


@click.group(
    "roundkeeper",
    cls=_Commands,
    epilog=_FIRST_STEPS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="roundkeeper", message=f"%(prog)s %(version)s ({build_name()})")
def commands() -> None:
    """Combat rules for tabletop games: write a house rule as data, prove it, measure it, play by it."""


def main() -> None:
    # Start-up and loading make many objects and next to no garbage, and nothing needs collecting at the exit.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # Python's word for a stream that the caller closed.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "backslashreplace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows-1252 console lacks letters that a name may have.
            stream.reconfigure(errors=errors)
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        # Piped lines come from a file, and ours are UTF-8 whatever the system's own encoding.
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    # On Windows click expands wildcards in arguments, which would turn the formula `2*3` into a file's name.
    is_formula = "".join(sys.argv[1:2]).lower() in ("roll", "odds")
    commands.main(prog_name="roundkeeper", windows_expand_args=not is_formula)
