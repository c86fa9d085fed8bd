"""Combat rules for tabletop games."""
