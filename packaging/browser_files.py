"""Which of NiceGUI's files for the browser go into the app, and whose work each is.

NiceGUI brings charts, maps, Tailwind and much else that our pages never load. It has no licence texts for any of it, so
those of what we keep are in browser-licences/, as the libraries' packages on npm have them.
"""

import json
import re
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path

NICEGUI = Path(find_spec("nicegui").origin).parent
TEXTS = Path(__file__).resolve().parent / "browser-licences"

# Its own small scripts and styles, which its own licence covers.
OF_NICEGUI = [
    "templates/*",
    "static/nicegui.*",
    "static/favicon.ico",
    "static/fonts.css",
    "static/headwind.css",
    "static/sad_face.svg",
    "static/utils/*.js",
    "elements/*.js",
]
EDITOR = NICEGUI / "elements/codemirror"
# The editor fetches a language only when it is asked to colour that one, and ours colours YAML by itself.
LANGUAGES = re.compile(r"@codemirror/(lang-|legacy-modes)|@lezer/(?!common$|highlight$|lr$)")


def libraries():
    """Each library's name, with its licence and its files."""
    found = {
        "Vue": ("MIT", matching("static/vue.esm-browser.prod.js")),
        "Quasar": ("MIT", matching("static/quasar.*.prod.*", "static/lang/en-US.umd.prod.js")),
        "Socket.IO": ("MIT", matching("static/socket.io.min.js")),
        "DOMPurify": ("Apache-2.0", matching("static/dompurify.mjs")),
        "CodeMirror": ("MIT", with_its_imports(EDITOR / "dist/index.js")),
        "Roboto": ("OFL-1.1", font_files("Roboto")),
        "Material Icons": ("Apache-2.0", font_files("Material Icons")),
    }
    if missing := [name for name, (_, files) in found.items() if not files]:
        raise SystemExit(f"This NiceGUI has moved {', '.join(missing)}. Bring {Path(__file__).name} up to date.")
    if unlicensed := editor_packages_without_a_text():
        raise SystemExit(f"This NiceGUI's editor has {', '.join(unlicensed)}. Add each licence to CodeMirror.txt.")
    return found


def kept_files():
    return {*matching(*OF_NICEGUI), *(file for _, files in libraries().values() for file in files)}


def matching(*patterns):
    return [file for pattern in patterns for file in NICEGUI.glob(pattern) if file.suffix != ".map"]


def with_its_imports(module):
    """Imports that are made as it loads, and not those that wait for a call of `import()`."""
    names = set(re.findall(r"""(?:from|import)\s*["']\./([\w.-]+)["']""", module.read_text(encoding="utf-8")))
    return [module, *(file for name in sorted(names) for file in with_its_imports(module.parent / name))]


def font_files(family):
    styles = (NICEGUI / "static/fonts.css").read_text(encoding="utf-8")
    return [NICEGUI / "static" / name for name in re.findall(rf'font-family: "{family}";[^}}]*url\((.*?)\)', styles)]


def editor_packages_without_a_text():
    locked = json.loads((EDITOR / "package-lock.json").read_bytes())["packages"]
    names = [path.rpartition("node_modules/")[2] for path, about in locked.items() if path and not about.get("dev")]
    covered = re.findall(r"^[@\w][\w/*.-]*$", (TEXTS / "CodeMirror.txt").read_text(encoding="utf-8"), re.MULTILINE)
    return [name for name in names if not LANGUAGES.match(name) and not any(fnmatchcase(name, it) for it in covered)]
