"""Makes the app: an archive in dist/ with a `roundkeeper` program that needs no Python.

    pip install ".[app]"
    python packaging/build.py

The engine is compiled if this computer has a C compiler. `--wheel FILE` packs a wheel that is already built.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from licences import write_licences

HERE = Path(__file__).resolve().parent
MOST_MEGABYTES = 80


def built_wheel(work):
    """It is built from a copy, so that no build folder is left in the source."""
    source = work / "source"
    shutil.copytree(HERE.parent, source, ignore=shutil.ignore_patterns(".*", "build", "dist", "tests", "*.egg-info"))
    command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", work / "wheel", source]
    print("Compiling the engine, which takes a few minutes.")
    compiled = subprocess.run(command, env=os.environ | {"ROUNDKEEPER_COMPILE": "1"}, capture_output=True, text=True)
    if compiled.returncode:
        if "needs a C compiler" not in compiled.stdout + compiled.stderr:
            sys.exit(compiled.stdout + compiled.stderr)
        print("There is no C compiler here, so the app gets the plain engine, which simulates more slowly.")
        subprocess.run(command, env=os.environ | {"ROUNDKEEPER_COMPILE": ""}, check=True)
    return next((work / "wheel").glob("*.whl"))


def frozen(wheel, work):
    """Gives the folder with the program, and our version."""
    ours = work / "ours"
    shutil.unpack_archive(wheel, ours, "zip")
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "--noconfirm", HERE / "roundkeeper.spec"]
    command += ["--distpath", work / "frozen", "--workpath", work / "pyinstaller"]
    subprocess.run(command, cwd=work, env=os.environ | {"PYTHONPATH": str(ours)}, check=True)
    return work / "frozen" / "Roundkeeper", next(iter(metadata.distributions(path=[str(ours)]))).version


def main():
    parser = argparse.ArgumentParser(description="Make the app's archive.")
    parser.add_argument("--wheel", type=Path, help="a wheel of Roundkeeper that is already built")
    parser.add_argument("--dist", type=Path, default=HERE.parent / "dist", help="the folder for the archive")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        app, version = frozen(options.wheel or built_wheel(work), work)
        shutil.copy(HERE / "READ ME.txt", app)
        write_licences(
            app / "Licences", (work / "pyinstaller" / "bundled.txt").read_text(encoding="utf-8").splitlines()
        )
        system = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())
        name = options.dist.resolve() / f"roundkeeper-{version}-{system}-{platform.machine().lower() or 'x86_64'}"
        archive = Path(shutil.make_archive(str(name), "zip" if system == "windows" else "gztar", app.parent, app.name))
    megabytes = archive.stat().st_size / 1e6
    print(f"Made {archive}: {megabytes:.0f} MB.")
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is past the limit of {MOST_MEGABYTES} MB. Build in a fresh venv, with nothing else installed.")


if __name__ == "__main__":
    main()
