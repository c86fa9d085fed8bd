"""How long an attack takes in a game in YAML, beside the same fight under the FAST-R plugin."""

from simulation_speed import SKIRMISH, fights, times_as_fast

from roundkeeper import load_encounter
from roundkeeper.common.build import build_name

if __name__ == "__main__":
    in_python, in_yaml = (
        fights(load_encounter(each), 300) for each in (SKIRMISH, SKIRMISH.with_stem("skirmish-in-yaml"))
    )
    assert in_python() == in_yaml(), "the two do not make the same attacks"
    print(f"{build_name()}: an attack takes {times_as_fast(in_python, in_yaml):.2f} times as long as under the plugin")
