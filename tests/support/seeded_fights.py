"""Seeded fights of both games as plain data. Run as a script, it prints those of the plain source as JSON."""

import json
import sys
from importlib.machinery import FileFinder, SourceFileLoader

ENCOUNTERS = {"fast-r": "encounters/ambush", "d6": "encounters/cantina"}


class SourceOnly:
    """A compiled install has each module's source beside it."""

    @staticmethod
    def find_spec(name, path, target=None):
        if name.startswith(("roundkeeper.", "roundkeeper_d6.", "roundkeeper_fastr.")):
            return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)
        return None


def seeded_fights():
    """For each game bare and under each of its layers: one fight told in full, and the figures of a simulation."""
    from roundkeeper import load_encounter, simulate
    from roundkeeper.files import catalog

    fights = {}
    for game, name in ENCOUNTERS.items():
        layers = [each for each in catalog.shipped() if each.startswith(game)]
        for seed, layer in enumerate(layers):
            encounter = load_encounter(name, rules=[layer])
            fight = encounter.start(seed)
            fight.finish()
            fights[layer] = [fight.log(explain=True), json.dumps(simulate(encounter, 10, seed=seed).as_dict())]
    return fights


if __name__ == "__main__":
    sys.meta_path.insert(0, SourceOnly)
    from roundkeeper.common.build import build_name

    json.dump({"build": build_name(), "fights": seeded_fights()}, sys.stdout)
