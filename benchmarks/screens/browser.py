"""From a click to every screen, in headless Chromium: 20 combatants, a GM and five players.

With the argument `reloads` it measures the server's memory instead, on Linux.
"""

import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))
from support.pages import Page
from support.servers import LAPTOP, PHONE, Server, launch

CLICKS, STEPS, RELOADS, EACH_SIDE = 20, 500, 1_000, 10
SHEETS = {
    "fast-r": "body: 2000, armor: 1, skills: {Melee: 6, Dodge: 3}, weapons: [Longsword]",
    "d6": "attributes: {Strength: 12D}, skills: {Blaster: 6D, Dodge: 5D}, weapons: [Blaster Pistol]",
}
# When the frame that has the log's next change is drawn, by the clock that all the pages share.
WATCH = """() => void (window.drawn = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  });
  observer.observe(document.querySelector(".log"), { subtree: true, childList: true, characterData: true });
}))"""


def foe_of_the_next(gm):
    while not (fight := gm.state["fight"])["next"]:
        gm.send("line", text="end" if fight["in_round"] else "start")
        if gm.state["opening"]:
            gm.send("finish_opening")
    return f"{'Blue' if fight['next'].startswith('Red') else 'Red'} 1"


def one_attack(gm, pages):
    """Milliseconds until the last screen has it."""
    gm.click(f"Target {foe_of_the_next(gm)}")
    for page in pages:
        page.tab.evaluate(WATCH)
    time.sleep(0.1)
    clicked = gm.tab.evaluate(
        "async () => { const now = Date.now(); document.querySelector('.go').click(); return now }"
    )
    time.sleep(0.3)
    return max(page.tab.evaluate("drawn") for page in pages) - clicked


def median_of_clicks(gm, pages):
    return statistics.median(one_attack(gm, pages) for _ in range(CLICKS))


def measure(game, browser, server):
    started = time.perf_counter()
    gm = Page(browser.new_context(**LAPTOP), server.gm_link)
    loading = time.perf_counter() - started
    pages = [gm, *(Page(browser.new_context(**PHONE), server.players_link) for _ in range(5))]
    for number, phone in enumerate(pages[1:], 1):
        phone.click(f"Red {number}")
    gm.send("let_players_act", on=True)
    # Each click is to be a whole attack, with no question in the middle.
    for number in range(1, len(pages)):
        gm.send("standing", name=f"Red {number}", choice="defends", answer="dodge")

    gm.send("line", text="odds 1")
    gm.tab.wait_for_function("!document.querySelector('.odds').innerText.includes('Working')", timeout=60_000)
    early = median_of_clicks(gm, pages)
    for _ in range(STEPS):
        foe_of_the_next(gm)
        assert gm.send("line", text="auto") is None
    late = median_of_clicks(gm, pages)
    gm.send("line", text="odds 1000000")
    busy = median_of_clicks(gm, pages)
    print(
        f"{game}: {early:.0f} ms, {late:.0f} ms after {STEPS} steps, then {busy:.0f} ms during the odds; "
        f"usable after {loading:.1f} s",
        flush=True,
    )
    for page in pages:
        page.context.close()


def megabytes(server):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) / 1024


def reloads(gm, server):
    sizes = []
    for number in range(1, RELOADS + 1):
        gm.tab.reload()
        gm.tab.wait_for_function("window.did_handshake")
        if number % (RELOADS // 5) == 0:
            sizes.append(f"{megabytes(server):.0f}")
    print(f"The server's MB after each {RELOADS // 5} reloads: {', '.join(sizes)}")


def main():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for game, sheet in SHEETS.items():
            with tempfile.TemporaryDirectory() as home:
                server = Server(home, "fight.yaml", "--seed", 1)
                (server.folder / "fight.yaml").write_text(
                    f"ruleset: {game}\nsides:\n  red: {{Red: {{role: pc, count: {EACH_SIDE}, {sheet}}}}}\n"
                    f"  blue: {{Blue: {{count: {EACH_SIDE}, {sheet}}}}}"
                )
                server.start()
                try:
                    if "reloads" in sys.argv:
                        reloads(Page(browser.new_context(**LAPTOP), server.gm_link), server)
                        return
                    measure(game, browser, server)
                finally:
                    server.kill()


if __name__ == "__main__":
    main()
