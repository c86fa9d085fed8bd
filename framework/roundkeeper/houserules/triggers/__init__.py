"""Triggers: whether each fires, in which order, and for whom."""
