"""The compiled build against the source that it was made from."""

import json
import subprocess
import sys

import pytest

from roundkeeper.common.build import build_name
from support import seeded_fights


@pytest.mark.skipif(build_name() != "compiled", reason="only a compiled install has both builds")
def test_a_seed_gives_the_same_fight_on_both_builds():
    plain = json.loads(subprocess.check_output([sys.executable, "-P", seeded_fights.__file__]))
    assert plain["build"] == "plain Python"
    assert len(plain["fights"]) > 30
    assert plain["fights"] == seeded_fights.seeded_fights()
