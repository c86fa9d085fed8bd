import os
import shutil

import pytest


@pytest.fixture
def program():
    """Gives a program's path. Without that program the test is skipped, but in CI it fails."""

    def find(name):
        if not (path := shutil.which(name)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {name} on the PATH")
        return path

    return find
