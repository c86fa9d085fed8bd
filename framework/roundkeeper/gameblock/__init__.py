"""A game in YAML: the `game` block of a ruleset, as one more plugin."""
