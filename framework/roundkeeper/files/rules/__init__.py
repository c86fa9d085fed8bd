"""Reading rulesets, and telling what is in them."""
