"""Gathers the licences of all that is bundled in the app."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import browser_files

A_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
A_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
HEADING = "Roundkeeper carries the software and the fonts below. Each folder here has that part's own licence.\n"


def write_licences(folder, bundled):
    """`bundled` are the paths that the app's files were taken from."""
    bundled = set(map(os.path.normcase, map(os.path.normpath, bundled)))
    parts = [*python_itself(), *packages(bundled), *browser_libraries(), *system_libraries(bundled)]
    for name, _, files in parts:
        (folder / name).mkdir(parents=True, exist_ok=True)
        for at, file in enumerate(files):
            shutil.copy(
                file, folder / name / (f"{at}-{file.name}" if (folder / name / file.name).exists() else file.name)
            )
    index = "".join(f"{name}: {licence}\n" for name, licence, _ in sorted(parts, key=lambda part: part[0].lower()))
    (folder / "INDEX.txt").write_text(f"{HEADING}\n{index}", encoding="utf-8")


def python_itself():
    homes = [Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))]
    yield "Python", "PSF-2.0", [file for home in homes for file in home.glob("LICENSE*") if file.is_file()][:1]


def packages(bundled):
    for package in metadata.distributions():
        files = [Path(os.path.normpath(file.locate())) for file in package.files or ()]
        # PyInstaller's own part is the program that starts the rest.
        is_in = package.name.lower() == "pyinstaller" or not bundled.isdisjoint(map(os.path.normcase, files))
        if is_in and package.name != "roundkeeper":
            about = package.metadata
            classified = [each.rpartition(":: ")[2] for each in about.get_all("Classifier", ()) if "License ::" in each]
            licence = (
                about.get("License-Expression") or ", ".join(classified) or about.get("License") or "see its files"
            )
            texts = [file for file in files if A_LICENCE.match(file.name) and file.suffix not in (".py", ".pyc")]
            yield package.name, f"{package.version}, {licence.splitlines()[0]}", [*filter(Path.is_file, texts)]


def browser_libraries():
    for name, (licence, _) in browser_files.libraries().items():
        yield name, f"{licence}, as NiceGUI brings it", [browser_files.TEXTS / f"{name}.txt"]


def system_libraries(bundled):
    """On Debian and Ubuntu, those that came from the system's packages, such as OpenSSL."""
    libraries = sorted(Path(path).name for path in bundled if path.startswith(("/usr/lib/", "/lib/")) and ".so" in path)
    if libraries and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "-S", *(f"*/{name}" for name in libraries)], capture_output=True, text=True)
        for name in sorted({line.partition(":")[0] for line in owners.stdout.splitlines()}):
            own = [*Path("/usr/share/doc", name).glob("copyright")]
            # Such a file only refers to the longer licences.
            named = {path for file in own for path in A_COMMON_LICENCE.findall(file.read_text(encoding="utf-8"))}
            yield name, "see its copyright file", [*own, *filter(Path.is_file, map(Path, sorted(named)))]
