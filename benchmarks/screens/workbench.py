"""The workbench in headless Chromium, on `encounters/ambush`: from a key to its findings and to a first estimate."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))
from support.bench import Bench
from support.servers import LAPTOP, Server, launch

EDITS, FIGHTS = 15, 20_000
RULE = """extends: fast-r
house_rules:
  Mighty blow:
    when: damage_roll
    then: {add: 1d6}
    if: attack.margin > """
# Milliseconds from the next key to the frame in which the page has `selector`, having once been without it.
WATCH = """(selector) => void (window.took = new Promise((resolve) => {
  addEventListener("keydown", ({ timeStamp }) => {
    let wasWithout = false;
    const look = () => {
      const isThere = document.querySelector(selector);
      wasWithout ||= !isThere;
      isThere && wasWithout ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
    };
    look();
  }, { once: true, capture: true });
}))"""
LONGEST_TASK = """() => {
  window.longest = 0;
  new PerformanceObserver((list) => (longest = Math.max(longest, ...list.getEntries().map((each) => each.duration))))
    .observe({ type: "longtask" });
}"""


def timed(gm, key, selector):
    gm.tab.evaluate(WATCH, selector)
    gm.tab.keyboard.press(key)
    return gm.tab.evaluate("took")


def typing(gm):
    findings, estimates = [], []
    gm.tab.get_by_label("The file as YAML").focus()
    gm.tab.keyboard.press("Control+End")
    gm.tab.evaluate(LONGEST_TASK)
    for number in range(EDITS):
        # Each key lands while the run for the one before is in full swing.
        findings.append(timed(gm, "Backspace", ".underlined"))
        estimates.append(timed(gm, str(number % 10), ".estimates:not(.stale)"))
        time.sleep(0.3)
    for name, times in (("Findings", findings), ("A first estimate", estimates)):
        print(f"{name}: median {statistics.median(times):.0f} ms after the key, slowest {max(times):.0f}")
    print(f"The page's longest pause: {gm.tab.evaluate('longest') or 'under 50'} ms")


def rates(gm, server):
    gm.tab.keyboard.press("Backspace")
    gm.checked()
    started = time.perf_counter()
    gm.tab.keyboard.type("10")
    gm.tab.wait_for_selector(f".progress:has-text('{FIGHTS:,} fights. The')", timeout=600_000)
    in_the_page = time.perf_counter() - started
    command = ["compare", "encounters/ambush", "mighty.yaml", "-n", str(FIGHTS), "--seed", "1"]
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "roundkeeper", *command], cwd=server.folder, capture_output=True, check=True)
    by_the_command = time.perf_counter() - started
    print(
        f"{FIGHTS:,} fights each way: {in_the_page:.1f} s in the page and {by_the_command:.1f} s by `compare`, "
        f"which is {by_the_command / in_the_page:.2f} of its rate"
    )


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as home:
        server = Server(home).start()
        try:
            gm = Bench(launch(playwright).new_context(**LAPTOP), server.gm_link)
            gm.open(server, "mighty.yaml", f"{RULE}9", FIGHTS).tab.wait_for_selector(".estimates")
            typing(gm)
            rates(gm, server)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
