"""With ROUNDKEEPER_COMPILE=1, mypyc compiles the modules that a simulation spends its time in."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build import build
from setuptools.errors import CCompilerError, ExecError, PlatformError

# docs/architecture.md says what a module must keep to, to be listed here.
COMPILED = [
    "common/build",
    "dice/sources",
    "dice/stream",
    "dice/throws",
    "engine/combat/attacks",
    "engine/combat/casualties",
    "engine/combat/checks",
    "engine/combat/conditions",
    "engine/combat/core_actions",
    "engine/combat/effects",
    "engine/combat/moves",
    "engine/combat/reach",
    "engine/combat/rolling",
    "engine/combat/timing/acting",
    "engine/combat/timing/initiative",
    "engine/combat/timing/rounds",
    "engine/combat/timing/several_attacks",
    "engine/combat/timing/turns",
    "engine/combat/uses",
    "engine/data/combatant",
    "engine/data/records",
    "engine/data/streams",
    "engine/data/tally",
    "engine/hooks/manager",
    "engine/state/core",
    "engine/state/ground",
    "engine/state/lineup",
    "engine/state/progress",
    "engine/tactics/attempts",
    "engine/tactics/choices",
    "engine/tactics/positions",
    "engine/tactics/targets",
    "engine/tactics/turns",
    "engine/tactics/weapons",
    "engine/tactics/weighing/attacking",
    "engine/tactics/weighing/cures",
    "engine/tactics/weighing/healing",
    "engine/tactics/weighing/repertoire",
    "engine/tactics/zone_turns",
    "houserules/context",
    "houserules/triggers/trigger",
]
COMPILED_PLUGINS = [
    *(f"roundkeeper_d6/{name}" for name in ("dodging", "pools", "rolls", "status", "turns", "wound_levels", "wounds")),
    *(f"roundkeeper_fastr/{name}" for name in ("body", "combat", "recovery")),
]
# What compiled code does differs between releases of mypyc, so only the tested one is used.
MYPYC = "mypy>=2.5,<2.6"
# Without it the type of `hookimpl` is unknown, and mypyc refuses the games' hooks.
PLUGGY = "pluggy>=1.7,<2"
NO_COMPILER = """\
error: ROUNDKEEPER_COMPILE=1 needs a C compiler and Python's headers, and this computer has none that works:
    {error}
Without ROUNDKEEPER_COMPILE, Roundkeeper needs neither, and only simulates more slowly. To compile it, first install
    on Windows, Microsoft's "Build Tools for Visual Studio", with "Desktop development with C++";
    on macOS, the command line tools: xcode-select --install;
    on Debian or Ubuntu: sudo apt install gcc python3-dev"""


class CompiledDistribution(Distribution):
    def has_ext_modules(self):
        return True


class CompilingBuild(build):
    """mypyc runs only here, since pip reads this file before it has installed mypyc."""

    def run(self):
        self.check_compiler()
        from mypyc.build import mypycify

        # The project's other dependencies are not installed while it is built, so their types are unknown.
        options = ["--ignore-missing-imports", "--follow-imports=silent", "--no-warn-unused-ignores"]
        sources = [f"framework/roundkeeper/{name}.py" for name in COMPILED]
        sources += [f"plugins/{name}.py" for name in COMPILED_PLUGINS]
        self.distribution.ext_modules = mypycify(
            [*options, f"--cache-dir={os.devnull}", *sources],
            opt_level="2",
            debug_level="0",
            target_dir=self.build_temp,
            group_name="roundkeeper._engine",
        )
        if sys.platform == "linux":
            # The modules then call each other, and Python, without a detour through the dynamic linker's tables.
            for extension in self.distribution.ext_modules:
                extension.extra_compile_args = [*extension.extra_compile_args, "-fvisibility=hidden", "-fno-plt"]
        self.reinitialize_command("build_ext")
        super().run()

    def check_compiler(self):
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "trial.c")
            source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return NULL; }\n")
            trial = Distribution({"ext_modules": [Extension("trial", [str(source)])]}).get_command_obj("build_ext")
            trial.build_lib = trial.build_temp = folder
            trial.ensure_finalized()
            try:
                trial.run()
            except (CCompilerError, ExecError, PlatformError, OSError) as error:
                raise SystemExit(NO_COMPILER.format(error=error)) from None


if os.environ.get("ROUNDKEEPER_COMPILE", "").strip() == "1":
    setup(setup_requires=[MYPYC, PLUGGY], distclass=CompiledDistribution, cmdclass={"build": CompilingBuild})
else:
    setup()
