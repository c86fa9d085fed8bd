"""The dice and formula language."""
