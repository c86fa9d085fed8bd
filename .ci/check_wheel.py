"""Fails if a tracked file of the packages is missing from the wheel, or if the wheel has a stray top-level name."""

import subprocess
import sys
import zipfile
from pathlib import Path

HOMES = {"framework/": "", "plugins/": "", "rulesets/": "roundkeeper/rulesets/", "schemas/": "roundkeeper/schemas/"}
TOP_LEVEL = {"roundkeeper", "roundkeeper_fastr", "roundkeeper_d6", "roundkeeper_5e", "pytest_roundkeeper"}

shipped = {name for name in zipfile.ZipFile(sys.argv[1]).namelist() if ".dist-info/" not in name}
tracked = subprocess.check_output(["git", "ls-files", *HOMES], text=True).splitlines()
wanted = {
    home + file.removeprefix(folder) for folder, home in HOMES.items() for file in tracked if file.startswith(folder)
}
wanted |= {f"roundkeeper/{file.as_posix()}" for ending in ("md", "png") for file in Path("docs").glob(f"*.{ending}")}
problems = [f"missing from the wheel: {name}" for name in sorted(wanted - shipped)]
problems += [f"stray in the wheel: {name}" for name in sorted(shipped) if name.split("/")[0] not in TOP_LEVEL]
sys.exit("\n".join(problems) or None)
