"""Tries the app's archive as a GM would get it: `python packaging/try_app.py dist/roundkeeper-*`.

`--browser` also plays a step in Chromium, which needs the test extras. `--through wine` runs it through that program.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener


def check(is_so, problem):
    if not is_so:
        sys.exit(f"The app failed: {problem}")


def play_in_a_browser(link):
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from playwright.sync_api import sync_playwright

    from support.pages import Page
    from support.servers import launch

    with sync_playwright() as playwright:
        gm = Page(launch(playwright).new_context(), link)
        gm.button("Start a fight").click()
        gm.tab.wait_for_url("**/table")
        gm.settle()
        gm.tab.locator(".odds").get_by_text("Won by").first.wait_for(timeout=120_000)
        while not gm.state["fight"]["over"]:
            gm.type("auto all", "end")
        print(f"In the browser: {gm.state['fight']['situation']}")
        gm.go(urljoin(link, "/"))
        gm.tab.evaluate("import('/assets/workbench/page.js').then(() => null)")
        check(not gm.errors, gm.errors)


def main():
    parser = argparse.ArgumentParser(description="Try the app's archive.")
    parser.add_argument("archive", type=Path)
    parser.add_argument("--browser", action="store_true")
    parser.add_argument("--through", nargs=1, default=[])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        work = Path(folder)
        shutil.unpack_archive(options.archive, work)
        for licence in ("nicegui/LICENSE", "Vue/Vue.txt"):
            check((work / "Roundkeeper/Licences" / licence).is_file(), f"it lacks the licence {licence}")
        check(not list(work.rglob("tailwindcss*")), "it has files that our pages never load")
        program = [*options.through, next((work / "Roundkeeper").glob("roundkeeper*"))]
        for name in ("state", "campaign"):
            (work / name).mkdir()
        settings = work / "state/app.json"
        settings.write_text(json.dumps({"folders": [str(work / "campaign")]}))
        # A browser that does nothing, since we follow the link ourselves.
        environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        environment |= {"ROUNDKEEPER_STATE": str(work / "state"), "BROWSER": "true"}

        def says(text, *arguments):
            done = subprocess.run([*program, *arguments], cwd=work, env=environment, capture_output=True, timeout=180)
            output = (done.stdout + done.stderr).decode(errors="replace")
            check(done.returncode == 0 and text in output, f"`{' '.join(arguments)}` said:\n{output}")
            return output

        print(says("roundkeeper", "--version").strip())
        (work / "party.csv").write_bytes("Name,Role,Body\nZoë,pc,20\nRenée,pc,20\n".encode("cp1252"))
        says("body: 20", "import", "party.csv", "--rules", "fast-r")
        says("Winner", "run", "encounters/cantina", "--seed", "1")
        says("Won by party", "simulate", "encounters/ambush", "-n", "600", "--jobs", "2", "--report", "report.html")
        with subprocess.Popen(program, cwd=work, env=environment, stdin=subprocess.DEVNULL) as app:
            try:
                deadline = time.monotonic() + 120
                while not (link := json.loads(settings.read_bytes()).get("link")):
                    check(time.monotonic() < deadline and app.poll() is None, "it did not start")
                    time.sleep(0.5)
                browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
                check(b"Roundkeeper" in browser.open(link, timeout=60).read(), "it serves no home page")
                # One line only, since a browser that it starts would keep the pipe open.
                with subprocess.Popen(program, cwd=work, env=environment, stdout=subprocess.PIPE) as second:
                    check(b"running already" in second.stdout.readline(), "a second start did not find the first")
                    check(second.wait(60) == 0, "a second start failed")
                if options.browser:
                    play_in_a_browser(link)
                    check(list((work / "campaign").glob("*-game.yaml")), "the fight was not saved")
                browser.open(urljoin(link, "/app"), b'{"quit": true}', timeout=60)
                check(app.wait(60) == 0, "it did not quit")
            finally:
                app.kill()
    print("The app works.")


if __name__ == "__main__":
    main()
