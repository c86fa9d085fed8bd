# PyInstaller's recipe for the app. packaging/build.py runs it, with our unpacked wheel on PYTHONPATH.
import ast
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
from browser_files import NICEGUI, kept_files

ours = Path(os.environ["PYTHONPATH"])
files = [path for top in ours.glob("roundkeeper*") for path in top.rglob("*") if path.is_file()]
sources = [path for path in files if path.suffix == ".py"]
compiled = [path for path in files if path.suffix in (".so", ".pyd")]


def module_of(path):
    parts = [*path.relative_to(ours).parent.parts, path.name.partition(".")[0]]
    return ".".join(part for part in parts if part not in ("__init__", "__main__"))


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


# Commands and games are imported by name, and PyInstaller cannot see what a compiled module imports.
hidden = set(map(module_of, [*sources, *compiled]))
hidden |= {name for path in sources if module_of(path) in map(module_of, compiled) for name in imports_of(path)}
hidden |= {*collect_submodules("anyascii"), *collect_submodules("chardet"), *collect_submodules("nicegui.elements")}
# Our metadata is among these files. The games are found through its entry points.
data = [(str(path), str(path.parent.relative_to(ours))) for path in files if path not in (*sources, *compiled)]
data += collect_data_files("nicegui") + collect_data_files("anyascii") + collect_data_files("chardet")
# Libraries use these only if they are installed, as they are beside our tests.
unwanted = "IPython PIL altair dask distributed hypothesis matplotlib mypy numpy pandas playwright pytest setuptools tkinter"
# The terminal has prompt_toolkit, and GNU Readline would bring the GPL with it.
unwanted += " readline"

analysis = Analysis(
    [str(ours / "roundkeeper" / "app" / "__main__.py")],
    pathex=[str(ours)],
    hiddenimports=sorted(hidden),
    datas=data,
    excludes=unwanted.split(),
)
# PyInstaller's own hook for NiceGUI takes all of its files, so those that our pages never load are taken out here.
unused = set(NICEGUI.rglob("*")) - kept_files()
analysis.datas = [each for each in analysis.datas if Path(each[1]) not in unused]
bundled = [source for _, source, _ in (*analysis.pure, *analysis.binaries, *analysis.datas) if source]
Path(workpath).parent.joinpath("bundled.txt").write_text("\n".join(bundled), encoding="utf-8")
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="roundkeeper", console=True)
COLLECT(program, analysis.binaries, analysis.datas, name="Roundkeeper")
