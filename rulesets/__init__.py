"""The shipped rulesets and encounters."""
