import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]


def test_every_package_is_listed_for_the_wheel():
    found = {
        ".".join([name, *init.parent.relative_to(ROOT / folder).parts])
        for name, folder in SETUPTOOLS["package-dir"].items()
        for init in (ROOT / folder).rglob("__init__.py")
        if folder != "docs"
    }
    # The manual is shipped as plain files, without the example plugin that is in its folder.
    assert found | {"roundkeeper.docs"} == set(SETUPTOOLS["packages"])


def test_every_top_level_package_has_a_place():
    folders = {init.parent for top in ("framework", "plugins") for init in (ROOT / top).glob("*/__init__.py")}
    assert folders <= {ROOT / folder for folder in SETUPTOOLS["package-dir"].values()}


def test_the_packages_say_that_they_are_typed():
    for package in ("roundkeeper", "roundkeeper_fastr", "roundkeeper_d6", "roundkeeper_5e"):
        assert (ROOT / SETUPTOOLS["package-dir"][package] / "py.typed").is_file()
