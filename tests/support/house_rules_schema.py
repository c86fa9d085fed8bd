"""The parts of schemas/house-rules.json that come from the records of moments and effects. Run it to write them."""

import json
from pathlib import Path

from roundkeeper.common.names import listing
from roundkeeper.houserules.effects.catalog import DETAILS, EFFECTS, GOES_WITH
from roundkeeper.houserules.moments import MOMENTS

PATH = Path(__file__).parents[2] / "schemas" / "house-rules.json"
# A key that goes with more effects than this does not list them.
FEW = 4


def up_to_date():
    schema = json.loads(PATH.read_text(encoding="utf-8"))
    keys = {name: {"description": each.help, **each.takes.schema} for name, each in EFFECTS.items()}
    for name, each in DETAILS.items():
        goes_with = f" It goes with {listing(GOES_WITH[name])}." if len(GOES_WITH[name]) <= FEW else ""
        keys[name] = {"description": each.help + goes_with, **each.takes.schema}
    schema["definitions"]["effect"]["properties"] = keys
    schema["definitions"]["moment"]["enum"] = list(MOMENTS)
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    PATH.write_text(up_to_date(), encoding="utf-8")
