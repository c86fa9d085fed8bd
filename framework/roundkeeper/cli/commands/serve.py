"""`roundkeeper serve`."""

from __future__ import annotations

from typing import Any

import click

from roundkeeper.cli.options import table_options
from roundkeeper.web.access.public_address import public_host
from roundkeeper.web.launch import Launch


@click.command("serve")
@click.argument("source", metavar="[FOLDER or FILE]", default=".")
@click.option("--port", type=click.IntRange(1, 65535), metavar="N", help="By default the last one, or a free one.")
@click.option("--no-browser", is_flag=True, help="Only print the links.")
@click.option("--lan", is_flag=True, help="Let the other devices in the room connect, by plain HTTP.")
@click.option("--public-url", metavar="https://NAME", help="Let remote players in, through your own tunnel or proxy.")
@table_options
def command(source: str, port: int | None, no_browser: bool, lan: bool, public_url: str | None, **options: Any) -> None:
    """Run the table in a browser, with the players on their phones.

    A FOLDER, by default this one, opens at a list of its files. An encounter or a saved game opens at its table.
    Ctrl-C stops the server; every step is saved by then.
    """
    launch = Launch.of(source, **options)
    host = None if public_url is None else public_host(public_url)
    # The web libraries take a second to load, which `-h` and a mistyped name need not wait for.
    from roundkeeper.web.server import serve

    serve(launch, port=port, lan=lan, opens_browser=not no_browser, public_host=host)
