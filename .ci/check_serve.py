"""Fails unless the installed product serves a fight that can be played, with nothing fetched from elsewhere."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.pages import Page
from support.servers import Server, launch

with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
    server = Server(home, "encounters/ambush").start()
    try:
        gm = Page(launch(playwright).new_context(), server.gm_link)
        gm.click("Target Chief", "Attack Chief")
        gm.shows("Ayla attacks Chief", ".log")
        gm.shows("Won by party", ".odds")
    finally:
        server.interrupt()
problems = gm.errors + [url for url in gm.requested if not url.startswith((server.address, "data:"))]
sys.exit("\n".join(problems) or None)
