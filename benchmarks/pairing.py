"""The share of the fights that `compare` needs, against two unpaired runs, for an interval of the same width."""

from pathlib import Path

from roundkeeper import compare, load_encounter

ENCOUNTERS = Path(__file__).parent / "encounters"


def width(estimate):
    return estimate.high - estimate.low


def report(encounter, *rulesets):
    comparison = compare(load_encounter(encounter), *rulesets, fights=10_000, seed=1, jobs=None)
    baseline = comparison.baseline
    side = next(iter(baseline.wins))
    for variant in comparison.variants:
        before, after = baseline.wins[side], variant.wins[side]
        share = width(variant.change.wins[side]) ** 2 / (width(before) ** 2 + width(after) ** 2)
        print(f"{variant.name}: {side} {before.value:.1%} to {after.value:.1%}, with {share:.2f} of the fights")


if __name__ == "__main__":
    report(ENCOUNTERS / "skirmish.yaml", ENCOUNTERS / "thin-armor.yaml", "fast-r/critical-hits")
